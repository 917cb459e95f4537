//! ONU, solved: exact odds, hints and reviews.

mod book;
mod cache;
#[cfg_attr(not(feature = "cli"), allow(dead_code))]
mod deals;
mod face_up;
mod hint;
mod position;
mod review;
mod solver;
mod symmetry;

pub use hint::{Hint, Odds, hint};
pub use review::{Choice, Review};

pub use super::watcher::{Watcher, unwatched};

pub(crate) use cache::Cache;
#[cfg(feature = "cli")]
pub(crate) use deals::solve;
pub(super) use position::Position;
