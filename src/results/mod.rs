//! What is known of a player's games beyond one session, as plain values: puzzles, endings,
//! figures and lists. The store reads and writes them, and a session's replies carry them.

mod ending;
mod lists;
mod puzzle;
mod stats;

pub use ending::{PuzzleResult, Scorecard};
pub use lists::{DoneLessons, Forgotten, Transfer, UnfinishedGames};
pub use puzzle::Progress;
pub use stats::{Calendar, Stats};

pub(crate) use ending::{Ending, Flaw, Score, Square, Standing, Strip};
pub(crate) use lists::{DamagedGame, GameLink, UnfinishedGame};
pub(crate) use puzzle::{Puzzle, Variety};
pub(crate) use stats::Figures;
