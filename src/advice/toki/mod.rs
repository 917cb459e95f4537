//! Hints for Tokimon Finder: proofs under sense rules, exact risks under classic.

mod adviser;
mod classic;
mod groups;
mod hint;
mod outlook;
mod placements;
mod proof;
mod review;
mod sense;

pub use adviser::hint;
pub use hint::{Clue, Hint, Reason};
pub use proof::Step;
pub use review::{Guess, Missed, Review};

pub(crate) use adviser::check_hint;
pub(crate) use proof::{Argument, Count, Facts};
pub(crate) use review::{is_guess, review};
