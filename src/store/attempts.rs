//! All that has come of one puzzle.

use serde::{Deserialize, Serialize};

use super::ending::Ending;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Attempts {
    pub(super) tries: usize,
    /// Whether its board was shown in cheat mode.
    pub(super) seen: bool,
    /// The ending that counts.
    pub(super) first: Option<Ending>,
}

impl Attempts {
    /// These, and what another store knows. Its tries may be the very same ones.
    pub(super) fn merged_with(self, other: Self) -> Self {
        let first = match (self.first, other.first) {
            (Some(own), Some(theirs)) if theirs.day.is_some() && theirs.day < own.day => {
                Some(theirs)
            }
            (own, theirs) => own.or(theirs),
        };
        Self { tries: self.tries.max(other.tries), seen: self.seen || other.seen, first }
    }

    /// Whether one has a win for its ending, and the other a loss.
    pub(super) fn disputes(self, other: Self) -> bool {
        self.first.zip(other.first).is_some_and(|(own, theirs)| own.score.won != theirs.score.won)
    }
}
