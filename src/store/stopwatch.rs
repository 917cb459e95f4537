//! The time that a game has taken.

use serde::{Deserialize, Serialize};

/// A longer pause is taken for a break.
const LONGEST_GAP_MS: u64 = 5 * 60 * 1000;

/// Adds up the gaps between a game's commands. Its times are in milliseconds.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Stopwatch {
    elapsed: u64,
    /// When the last command came.
    last: u64,
}

impl Stopwatch {
    pub(super) fn started(now: u64) -> Self {
        Self { elapsed: 0, last: now }
    }

    /// The same, after a command that came `now`.
    pub(super) fn at(self, now: u64) -> Self {
        let gap = now.saturating_sub(self.last).min(LONGEST_GAP_MS);
        Self { elapsed: self.elapsed.saturating_add(gap), last: now }
    }

    pub(super) fn seconds(self) -> u64 {
        self.elapsed / 1000
    }
}
