//! The rules of both games: pure, seeded, and free of I/O.

mod bit_set;
mod day;
pub mod onu;
mod puzzle_kind;
mod random;
pub mod toki;

pub use day::{Day, DayError, Month};
pub use puzzle_kind::PuzzleKind;

pub(crate) use random::Random;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantNames};

/// The number that decides everything random in one game.
pub type Seed = u32;

/// Which of the two games is meant.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Display,
    EnumString,
    VariantNames,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[serde(rename_all = "lowercase")]
pub enum GameKind {
    /// Tokimon Finder.
    #[default]
    Toki,
    /// ONU.
    Onu,
}

impl GameKind {
    /// Both games.
    pub const ALL: [Self; 2] = [Self::Toki, Self::Onu];

    /// The one that this is not.
    pub(crate) fn other(self) -> Self {
        match self {
            Self::Toki => Self::Onu,
            Self::Onu => Self::Toki,
        }
    }

    /// The game's name in a sentence.
    pub fn title(self) -> &'static str {
        match self {
            Self::Toki => "Tokimon",
            Self::Onu => "ONU",
        }
    }
}

/// How far a game has come.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantNames, Serialize,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// No starting cell has been chosen. ONU never waits.
    Waiting,
    /// Under way.
    Playing,
    /// Over, and won.
    Won,
    /// Over, and lost.
    Lost,
}

impl Status {
    /// Whether the game has ended, either way.
    pub fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }
}

/// How much reasoning a puzzle needs. No level needs luck.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Display,
    EnumString,
    IntoStaticStr,
    VariantNames,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// One count at a time is enough; random play wins over 25% of the time.
    Easy,
    /// Two counts must be compared once or twice; random play wins over 5%.
    Medium,
    /// Two counts must be compared again and again; random play wins over 1%.
    Hard,
    /// A supposition must be followed to its end; random play wins at most 1%.
    Expert,
}

impl Level {
    /// The four levels, easiest first.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];
}
