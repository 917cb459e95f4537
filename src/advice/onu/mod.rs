//! ONU, solved: exact odds, hints and reviews.

mod book;
#[cfg_attr(not(feature = "cli"), allow(dead_code))]
mod deals;
mod hint;
mod position;
mod review;
mod solver;
mod symmetry;

pub use hint::{Hint, Odds, hint};
pub use review::{Choice, Review, review};
pub use solver::{Watcher, unwatched};

#[cfg(feature = "cli")]
pub(crate) use deals::solve;
pub(super) use position::Position;
pub(super) use solver::Solver;
