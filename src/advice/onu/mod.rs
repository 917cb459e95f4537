//! ONU, solved: exact odds, hints with their reasons, and reviews.

mod book;
#[cfg_attr(not(feature = "cli"), allow(dead_code))]
mod deals;
mod hint;
mod position;
mod refutation;
mod review;
mod solver;
mod symmetry;

pub use hint::{Hint, Odds, hint};
pub use review::{Choice, Review};

#[cfg(feature = "cli")]
pub(crate) use deals::solve;
pub(crate) use hint::{Blunder, Danger, Nudge, Reasons};
pub(super) use position::Position;
pub(crate) use refutation::{DeadEnd, Line, Refutation};
pub(crate) use solver::Cache;
