//! One step of a proof.

use crate::model::toki::{Cell, CellSet, Facts};

/// Cells that follow from a few counts, and from the steps before.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// The cells whose counts it uses.
    pub(crate) from: CellSet,
    pub(crate) proves: Facts,
    /// What it takes from earlier steps.
    pub(crate) needs: Facts,
    pub(crate) argument: Argument,
}

impl Step {
    /// Whether it uses the number of living Fokimons.
    pub(crate) fn total(&self) -> bool {
        match self.argument {
            Argument::Total { .. } => true,
            Argument::Exhaustion { living, .. } => living.is_some(),
            Argument::Met(_)
            | Argument::Full(_)
            | Argument::Overlap { .. }
            | Argument::Supposition { .. } => false,
        }
    }

    /// How hard it is to follow, against 1 for a single count.
    pub(in crate::advice) fn weight(&self) -> usize {
        match &self.argument {
            Argument::Met(_) | Argument::Full(_) => 1,
            Argument::Overlap { .. } => 3,
            Argument::Supposition { links, .. } => {
                4 + links.iter().map(Self::weight).sum::<usize>()
            }
            Argument::Total { .. } => 4 + self.from.len(),
            Argument::Exhaustion { .. } => 8 + 2 * self.from.len(),
        }
    }
}

/// Why a step holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Argument {
    /// The Fokimons that the step needs make up the whole count.
    Met(Count),
    /// Without the safe cells that the step needs, the count has just room enough.
    Full(Count),
    /// `pressing` needs `hidden` Fokimons at least in the cells that both touch,
    /// and `filled` allows that many at most.
    Overlap { pressing: Count, filled: Count, hidden: usize },
    /// From the opposite of what the step proves, `links` follow. Then `broken`
    /// has too many Fokimons around it, or too little room: `round` are those cells. Or else it needs
    /// more Fokimons in `round` than the count that it is set `against` allows.
    Supposition { links: Vec<Step>, broken: Count, against: Option<Count>, round: CellSet },
    /// Counts that share no undecided cell, and the Fokimons that the step needs,
    /// account for all that live.
    Total { living: usize, counts: Vec<Count> },
    /// Every way to meet the counts agrees, with this many Fokimons in all if given.
    Exhaustion { living: Option<usize>, counts: Vec<Count> },
}

/// The count of a visited cell, or of a Tokimon in sight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Count {
    pub(crate) cell: Cell,
    pub(crate) count: usize,
    /// The `~` cells around it.
    pub(crate) unknown: CellSet,
}

impl Count {
    pub(super) fn undecided(self, facts: Facts) -> CellSet {
        self.unknown - facts.cells()
    }

    /// How many Fokimons its undecided cells hide.
    pub(crate) fn hidden(self, facts: Facts) -> usize {
        self.count - (self.unknown & facts.fokimons).len()
    }
}
