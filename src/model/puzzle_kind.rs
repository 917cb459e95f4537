//! The three kinds of puzzle. Each has its own levels, its own daily and its own rules to learn.

use serde::Serialize;
use strum::{Display, EnumString, VariantNames};

use super::GameKind;
use super::toki::Rules;

/// A game as its players tell them apart. A quest is a game of Tokimon Finder too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantNames, Serialize)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[serde(rename_all = "lowercase")]
pub enum PuzzleKind {
    /// Tokimon Finder with its Tokimons hidden.
    Toki,
    /// ONU.
    Onu,
    /// Tokimon Finder with its spells as the puzzle.
    Quest,
}

impl PuzzleKind {
    /// The three, in the order in which a day's results are listed.
    pub const ALL: [Self; 3] = [Self::Toki, Self::Onu, Self::Quest];

    /// That of a game of Tokimon Finder under these `rules`, or else of ONU, which has none.
    pub(crate) fn under(rules: Option<Rules>) -> Self {
        match rules {
            Some(Rules::Classic | Rules::Sense) => Self::Toki,
            Some(Rules::Quest) => Self::Quest,
            None => Self::Onu,
        }
    }

    pub(crate) fn game(self) -> GameKind {
        match self {
            Self::Toki | Self::Quest => GameKind::Toki,
            Self::Onu => GameKind::Onu,
        }
    }

    /// The rules of its levels.
    pub(crate) fn rules(self) -> Option<Rules> {
        match self {
            Self::Toki => Some(Rules::OF_LEVELS),
            Self::Quest => Some(Rules::Quest),
            Self::Onu => None,
        }
    }

    /// Its name in a sentence.
    pub fn title(self) -> &'static str {
        match self {
            Self::Toki | Self::Onu => self.game().title(),
            Self::Quest => "Quest",
        }
    }
}

impl From<GameKind> for PuzzleKind {
    fn from(game: GameKind) -> Self {
        match game {
            GameKind::Toki => Self::Toki,
            GameKind::Onu => Self::Onu,
        }
    }
}
