//! What a rule set's grader finds in a board that was laid by hand.

use super::{Cell, CellSet, Game};
use crate::model::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Grade {
    /// The level that it is like. Only a fair board is like any.
    pub(crate) level: Option<Level>,
    /// Where a player is stuck, unless it is fair.
    pub(crate) impasse: Option<Impasse>,
    pub(crate) work: Work,
}

/// What it takes to get through, or as far as the impasse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Work {
    /// The rounds of each kind of reasoning, and the Tokimons that come before the first.
    Sense { singles: usize, pairs: usize, chains: usize, free_tokimons: usize },
    /// How many Tokimons the first walk leaves.
    Quest { locked_away: usize, needs_two_counts: bool },
    /// The fewest spells, unless two are too few, and the first casts that win with so many.
    Lock { spells: Option<usize>, casts: usize },
}

/// How far sure moves get, and the cells beside that which bar the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Impasse {
    pub(crate) reach: CellSet,
    /// Those that are sure to be Fokimons.
    pub(crate) fokimons: CellSet,
    pub(crate) unsure: CellSet,
}

impl Impasse {
    /// That of a player with this `reach` in an `area`, who has proved these `fokimons`.
    pub(super) fn of(reach: CellSet, fokimons: CellSet, area: CellSet) -> Self {
        let bars = (reach.grown() - reach) & area;
        Self { reach, fokimons: bars & fokimons, unsure: bars - fokimons }
    }
}

impl Game {
    /// The grade of this game, which has had no move but its `start`, if its rules have a grader.
    pub(crate) fn grade(&self, start: Cell) -> Option<Grade> {
        (self.rules().table().grade)(self, start)
    }
}
