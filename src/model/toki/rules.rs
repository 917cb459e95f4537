//! The rule sets, and what each allows.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantNames};

use super::route::reachable;
use super::{Cell, CellSet};
use crate::model::Level;

/// The three rule sets.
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
    /// The same counts, with the Tokimons in sight. The spells are aimed, and are the puzzle.
    Quest,
}

impl Rules {
    /// The rules of a level that names none.
    pub(crate) const OF_LEVELS: Self = Self::Sense;

    /// Whether a visited cell counts the Fokimons round it. Flags, `explore` and proofs need that.
    pub(crate) fn has_counts(self) -> bool {
        match self {
            Self::Classic => false,
            Self::Sense | Self::Quest => true,
        }
    }

    /// Whether every spell has a target, is earned by a catch, and is part of a clean win.
    pub(crate) fn aims_spells(self) -> bool {
        match self {
            Self::Classic | Self::Sense => false,
            Self::Quest => true,
        }
    }

    /// Whether every cast must name a cell.
    pub(crate) fn casts_need_targets(self) -> bool {
        match self {
            Self::Classic | Self::Sense => false,
            Self::Quest => true,
        }
    }

    /// Whether a level is meant to be won without spells, so that a cast spoils a clean win.
    pub(crate) fn spells_spoil_a_level(self) -> bool {
        match self {
            Self::Classic | Self::Sense => true,
            Self::Quest => false,
        }
    }

    /// The cells that a `goto` from `here` can end on, but for flags.
    pub(super) fn reach(self, here: Cell, visited: CellSet, known: CellSet) -> CellSet {
        match self {
            Self::Classic | Self::Sense => reachable(here, known),
            Self::Quest => visited.grown(),
        }
    }

    /// How many spells a game begins with.
    pub(super) fn spells(self) -> u8 {
        if self.aims_spells() { 1 } else { 3 }
    }

    /// The level of a random board that names none, under rules whose random boards are all levels.
    pub(crate) fn needed_level(self) -> Option<Level> {
        match self {
            Self::Classic | Self::Sense => None,
            Self::Quest => Some(Level::Easy),
        }
    }

    /// How many of a creature a random board may hold.
    pub(crate) fn allowed(self, creature: Creature) -> RangeInclusive<usize> {
        match (self, creature) {
            (Self::Classic, _) => 5..=95,
            (Self::Sense, Creature::Tokimon) => 5..=50,
            (Self::Sense, Creature::Fokimon) => 5..=25,
            (Self::Quest, Creature::Tokimon) => 3..=5,
            (Self::Quest, Creature::Fokimon) => 16..=24,
        }
    }

    /// How many of a creature a random board holds unless told otherwise.
    pub(crate) fn usual(self, creature: Creature) -> usize {
        match (self, creature) {
            (Self::Quest, _) => *self.allowed(creature).start(),
            (Self::Classic | Self::Sense, Creature::Tokimon) => 10,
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
