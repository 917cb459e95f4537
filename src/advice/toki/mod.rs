//! Hints for Tokimon Finder: proofs under sense rules, exact risks under classic.

mod classic;
mod hint;
mod sense;

pub use hint::{Clue, Hint, Reason, hint};
