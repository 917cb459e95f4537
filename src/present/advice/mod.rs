//! Nudges, hints and reviews, in a player's words. Each sentence can also be had as a
//! string, for a front end that draws the rest itself.

pub(super) mod grade;
pub(crate) mod hint;
pub(crate) mod nudge;
pub(crate) mod onu_review;
pub(crate) mod proof;
pub(crate) mod refutation;
pub(crate) mod toki_review;
