//! The rule sets, and the questions that other code may ask of them.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantNames};

use super::moves::Turn;
use super::{Cell, CellSet, Game, Grade, Refusal, Spell, classic, lock, quest, sense};
use crate::model::Level;

/// The four rule sets.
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
    /// Visited cells count the Fokimons around them, and no guess is needed.
    Sense,
    /// The same counts, with the Tokimons in sight. The spells are aimed, and are the puzzle.
    Quest,
    /// A small grid with all its counts in sight, on which only a sure move succeeds.
    Lock,
}

/// All that one rule set settles. Each fills this in, in a module of its own.
pub(super) struct RuleSet {
    // The method of `Rules` that has the same name says what each of these means.
    pub(super) has_counts: bool,
    pub(super) has_hidden_board: bool,
    pub(super) shows_tokimons: bool,
    pub(super) needs_spells: bool,
    pub(super) casts_need_targets: bool,
    pub(super) catches_earn_spells: bool,
    pub(super) needed_level: Option<Level>,
    /// Whether plainly safe cells open by themselves in every game, and not only in a level.
    pub(super) always_opens: bool,
    /// How many spells a game begins with.
    pub(super) spells: u8,
    pub(super) tokimons: Quantity,
    pub(super) fokimons: Quantity,
    /// How many Tokimons and how many Fokimons a level has, if there are levels.
    pub(super) level_creatures: fn(Level) -> Option<(usize, usize)>,
    /// Lays a random board, unless that must wait for the first cell. A level gives its start.
    pub(super) lay: fn(&mut Game) -> Option<Cell>,
    /// The cells that a `goto` can end on but for flags, given the player's cell, the visited
    /// cells and the known ones.
    pub(super) reach: fn(Cell, CellSet, CellSet) -> CellSet,
    /// Visits the cells that open by themselves while the player stands on this one.
    pub(super) open: fn(&mut Turn, Cell),
    /// Casts a spell from this cell.
    pub(super) cast: fn(&mut Turn, Cell, Spell) -> Result<(), Refusal>,
    /// Has the last word on what this cell holds, just before the player lands there.
    pub(super) before_landing: fn(&mut Game, Cell),
    pub(super) after_last_catch: fn(&mut Turn),
    /// Judges a board that is laid by hand, from this start.
    pub(super) grade: fn(&Game, Cell) -> Option<Grade>,
}

/// How many of one creature a random board holds.
pub(super) struct Quantity {
    pub(super) allowed: RangeInclusive<usize>,
    pub(super) usual: usize,
}

impl Rules {
    /// The rules of a level that names none.
    pub(crate) const OF_LEVELS: Self = Self::Sense;

    pub(super) fn table(self) -> &'static RuleSet {
        match self {
            Self::Classic => &classic::RULES,
            Self::Sense => &sense::RULES,
            Self::Quest => &quest::RULES,
            Self::Lock => &lock::RULES,
        }
    }

    /// Whether a visited cell counts the Fokimons around it. Flags, `explore` and proofs need that.
    pub(crate) fn has_counts(self) -> bool {
        self.table().has_counts
    }

    /// Whether the Fokimons have cells before play begins, so that there is a total and a cheat mode.
    pub(crate) fn has_hidden_board(self) -> bool {
        self.table().has_hidden_board
    }

    /// Whether every Tokimon is in sight from the start, with its count.
    pub(crate) fn shows_tokimons(self) -> bool {
        self.table().shows_tokimons
    }

    /// Whether boards are made so that steps alone do not win, and the casts are the puzzle.
    pub(crate) fn needs_spells(self) -> bool {
        self.table().needs_spells
    }

    /// Whether a level is meant to be won without spells, so that a cast spoils a clean win.
    pub(crate) fn spells_spoil_a_level(self) -> bool {
        !self.needs_spells()
    }

    /// Whether every cast must name a cell, within the range of its spell.
    pub(crate) fn casts_need_targets(self) -> bool {
        self.table().casts_need_targets
    }

    /// Whether each catch gives another spell.
    pub(crate) fn catches_earn_spells(self) -> bool {
        self.table().catches_earn_spells
    }

    /// The level of a random board that names none, under rules whose random boards are all levels.
    pub(crate) fn needed_level(self) -> Option<Level> {
        self.table().needed_level
    }

    /// How many of a creature a random board may hold.
    pub(crate) fn allowed(self, creature: Creature) -> RangeInclusive<usize> {
        self.quantity(creature).allowed.clone()
    }

    /// How many of a creature a random board holds unless told otherwise.
    pub(crate) fn usual(self, creature: Creature) -> usize {
        self.quantity(creature).usual
    }

    fn quantity(self, creature: Creature) -> &'static Quantity {
        match creature {
            Creature::Tokimon => &self.table().tokimons,
            Creature::Fokimon => &self.table().fokimons,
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
