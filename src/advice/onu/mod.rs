//! ONU, solved: exact odds, hints and reviews.

mod book;
mod deals;
mod hint;
mod position;
mod review;
mod solver;
mod symmetry;

pub use deals::{Solution, solve};
pub use hint::{Hint, Odds, hint};
pub use review::{Choice, Review, review};
pub use solver::{Watcher, unwatched};

pub(super) use solver::Solver;
