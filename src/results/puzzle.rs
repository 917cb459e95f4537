//! Which puzzle a game is, and how far it has come.
//!
//! Results and games are stored with these fields: add, but never change.

use serde::{Deserialize, Serialize};

use crate::model::toki::Rules;
use crate::model::{Day, GameKind, Level, PuzzleKind, Seed};

/// A game, its level and its rules. Results are added up by these, in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct Variety {
    pub(crate) game: GameKind,
    pub(crate) level: Option<Level>,
    /// ONU has only one rule set.
    pub(crate) rules: Option<Rules>,
}

impl Variety {
    pub(crate) fn kind(self) -> PuzzleKind {
        PuzzleKind::under(self.rules)
    }

    /// Whether a spell spoils a win, as it does in a level that needs none.
    pub(crate) fn forbids_spells(self) -> bool {
        self.level.is_some() && self.rules.is_some_and(Rules::spells_spoil_a_level)
    }

    /// Whether a guess spoils a win, as it does in a level of Tokimon Finder.
    pub(crate) fn forbids_guesses(self) -> bool {
        self.level.is_some() && self.rules.is_some()
    }
}

/// A variety, its settings and its seed. Cheat mode does not make it another puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct Puzzle {
    #[serde(flatten)]
    pub(crate) variety: Variety,
    pub(crate) seed: Seed,
    /// Whether it is laid by hand, in which case these fields do not tell it from another.
    pub(crate) laid: bool,
    /// The Tokimons and the Fokimons at the outset. ONU has none, and a lock no total.
    pub(crate) creatures: Option<[usize; 2]>,
}

impl Puzzle {
    /// The day whose own puzzle this is, if it is any day's.
    pub(crate) fn day(self) -> Option<Day> {
        self.variety.kind().day_of(self.variety.level?, self.seed)
    }

    /// Whether `daily` begins it on `day`. An earlier release gave some days other quests.
    pub(crate) fn is_daily_of(self, day: Day) -> bool {
        self.variety.level == Some(day.level()) && self.seed == self.variety.kind().daily_seed(day)
    }
}

/// How far a game has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    #[serde(flatten)]
    pub(crate) puzzle: Puzzle,
    pub(crate) moves: usize,
    /// The Tokimons still to catch, or the cards in hand.
    pub(crate) left: usize,
}
