//! How a try at a puzzle ended, and how that stands among the results.

use serde::{Deserialize, Serialize};

use super::puzzle::{Puzzle, Score};
use crate::model::Day;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Ending {
    /// The player's own date at the time.
    pub(super) day: Option<Day>,
    #[serde(flatten)]
    pub(super) score: Score,
    pub(super) clean: bool,
}

impl Ending {
    /// The ending of a game of `puzzle`, at which there have been so many `tries` in all.
    pub(super) fn new(puzzle: Puzzle, score: Score, tries: usize, day: Option<Day>) -> Self {
        let spells = if puzzle.variety.level.is_some() { score.spells } else { 0 };
        let clean = score.won && score.hints + score.undos + spells == 0 && tries <= 1;
        Self { day, score, clean }
    }
}

/// How an ending stands in the results.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    /// The first ending, and a win with no help.
    Clean,
    /// The first ending.
    Counted,
    /// The same puzzle had ended before.
    Repeated,
    /// It is laid by hand, in cheat mode, or was ended elsewhere.
    Unrecorded,
}

/// A finished game, and what the results say of it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Scorecard {
    pub(crate) puzzle: Puzzle,
    pub(crate) score: Score,
    pub(crate) standing: Standing,
    pub(crate) daily_streak: usize,
}
