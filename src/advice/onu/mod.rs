//! ONU, solved: exact odds, hints with their reasons, and reviews.

mod book;
mod cache;
mod dead_end;
#[cfg_attr(not(feature = "cli"), allow(dead_code))]
mod deals;
mod face_up;
mod hint;
mod nudge;
mod position;
mod refutation;
mod review;
mod solver;
mod symmetry;

pub use hint::{Hint, Odds, hint};
pub use review::{Choice, Review};

pub use super::watcher::{Watcher, unwatched};

pub(crate) use cache::Cache;
pub(crate) use dead_end::DeadEnd;
#[cfg(feature = "cli")]
pub(crate) use deals::solve;
pub(crate) use hint::{Blunder, Reasons};
pub(crate) use nudge::{Danger, Nudge};
pub(super) use position::Position;
pub(crate) use refutation::{Line, Refutation};
