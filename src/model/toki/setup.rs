//! The settings that a game is made from, checked once.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantNames};
use thiserror::Error;

use super::{Board, Cell, CellSet};
use crate::model::Level;

/// The two rule sets.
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
    IntoStaticStr,
    VariantNames,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Rules {
    /// No clues: a game of luck.
    #[default]
    Classic,
    /// Visited cells count the Fokimons round them, and no guess is needed.
    Sense,
}

impl Rules {
    /// The rules of a level that names none.
    pub(crate) const OF_LEVELS: Self = Self::Sense;

    /// Whether a visited cell counts the Fokimons round it. Flags, `explore` and proofs need that.
    pub(crate) fn has_counts(self) -> bool {
        match self {
            Self::Classic => false,
            Self::Sense => true,
        }
    }

    /// How many of a creature a random board may hold.
    pub(crate) fn allowed(self, creature: Creature) -> RangeInclusive<usize> {
        match (self, creature) {
            (Self::Classic, _) => 5..=95,
            (Self::Sense, Creature::Tokimon) => 5..=50,
            (Self::Sense, Creature::Fokimon) => 5..=25,
        }
    }

    /// How many of a creature a random board holds unless told otherwise.
    pub(crate) fn usual(self, creature: Creature) -> usize {
        match (self, creature) {
            (_, Creature::Tokimon) => 10,
            (Self::Classic, Creature::Fokimon) => 5,
            (Self::Sense, Creature::Fokimon) => 15,
        }
    }
}

/// What may hide in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
pub enum Creature {
    /// To be collected.
    Tokimon,
    /// To be avoided.
    Fokimon,
}

/// How the creatures get their cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub(crate) enum Placement {
    /// At random, from the seed.
    Random {
        /// How many Tokimons.
        tokimons: usize,
        /// How many Fokimons.
        fokimons: usize,
    },
    /// As someone chose.
    ByHand(Board),
}

/// Everything about a new game but its seed. A `Setup` is always playable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    rules: Rules,
    placement: Placement,
    level: Option<Level>,
    cheat: bool,
}

impl Setup {
    /// A random board with the usual counts for `rules`.
    pub(crate) fn usual(rules: Rules) -> Self {
        let placement = Placement::Random {
            tokimons: rules.usual(Creature::Tokimon),
            fokimons: rules.usual(Creature::Fokimon),
        };
        Self { rules, placement, level: None, cheat: false }
    }

    /// A puzzle of `level`, if `rules` have levels. The seed chooses its start.
    pub fn for_level(rules: Rules, level: Level) -> Result<Self, SetupError> {
        let placement = match rules {
            Rules::Classic => return Err(SetupError::NoLevels(rules)),
            Rules::Sense => Placement::Random { tokimons: 10, fokimons: level_fokimons(level) },
        };
        Ok(Self { rules, placement, level: Some(level), cheat: false })
    }

    /// A random board with these counts, if `rules` allow them.
    pub fn random(rules: Rules, tokimons: usize, fokimons: usize) -> Result<Self, SetupError> {
        for (creature, count) in [(Creature::Tokimon, tokimons), (Creature::Fokimon, fokimons)] {
            if !rules.allowed(creature).contains(&count) {
                return Err(SetupError::CountOutOfRange(rules, creature));
            }
        }
        if tokimons + fokimons > Cell::COUNT {
            return Err(SetupError::TooManyCreatures(tokimons, fokimons));
        }
        let placement = Placement::Random { tokimons, fokimons };
        Ok(Self { rules, placement, level: None, cheat: false })
    }

    /// A board laid by hand: at least one of each creature, and no cell twice.
    pub fn by_hand(rules: Rules, tokimons: &[Cell], fokimons: &[Cell]) -> Result<Self, SetupError> {
        if tokimons.is_empty() || fokimons.is_empty() {
            return Err(SetupError::CreatureMissing);
        }
        CellSet::distinct(tokimons.iter().chain(fokimons).copied())
            .map_err(SetupError::CellTwice)?;
        let board = Board {
            tokimons: tokimons.iter().copied().collect(),
            fokimons: fokimons.iter().copied().collect(),
        };
        Ok(Self { rules, placement: Placement::ByHand(board), level: None, cheat: false })
    }

    /// The same setup with cheat mode on or off.
    #[must_use]
    pub(crate) fn with_cheat(self, cheat: bool) -> Self {
        Self { cheat, ..self }
    }

    /// The rule set.
    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    /// How the creatures get their cells.
    pub(crate) fn placement(&self) -> Placement {
        self.placement
    }

    /// The level, if it is one.
    pub(crate) fn level(&self) -> Option<Level> {
        self.level
    }

    /// Whether the player may see the whole board.
    pub(crate) fn cheat(&self) -> bool {
        self.cheat
    }
}

pub(super) fn level_fokimons(level: Level) -> usize {
    match level {
        Level::Easy => 12,
        Level::Medium => 15,
        Level::Hard => 18,
        Level::Expert => 20,
    }
}

impl Default for Setup {
    fn default() -> Self {
        Self::usual(Rules::default())
    }
}

/// Why there can be no such board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum SetupError {
    /// These rules do not allow that many of this creature.
    #[error(
        "a {0} board holds {least} to {most} {1}s",
        least = .0.allowed(*.1).start(),
        most = .0.allowed(*.1).end()
    )]
    CountOutOfRange(Rules, Creature),
    /// So many Tokimons and Fokimons do not fit together.
    #[error("{0} Tokimons and {1} Fokimons do not fit: the grid holds at most 100 together")]
    TooManyCreatures(usize, usize),
    /// A board laid by hand names this cell twice.
    #[error("{0} is named twice, and a cell holds one creature")]
    CellTwice(Cell),
    /// A board laid by hand has no Tokimon or no Fokimon.
    #[error("a board needs at least one Tokimon and one Fokimon")]
    CreatureMissing,
    /// A level was asked of rules that have none.
    #[error("the {0} rules have no levels")]
    NoLevels(Rules),
}
