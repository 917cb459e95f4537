//! Hints and reviews, in a player's words. Each sentence can also be had as a
//! string, for a front end that draws the rest itself.

pub(crate) mod hint;
mod onu_hint;
pub(crate) mod onu_review;
pub(crate) mod proof;
mod toki_hint;
pub(crate) mod toki_review;
