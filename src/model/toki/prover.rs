//! The rule of proof for sense boards.
//!
//! It decides which random boards are offered, and so which board a seed gives.
//! What it can prove must therefore never change.

use super::{Cell, CellSet};

/// What has been proved about the grid so far.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Prover {
    safe: CellSet,
    fokimons: CellSet,
}

/// A visited cell's count, set against what is proved already.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Constraint {
    pub(crate) cell: Cell,
    pub(crate) count: usize,
    pub(crate) undecided: CellSet,
    /// How many Fokimons the undecided neighbours hide.
    pub(crate) hidden: usize,
}

/// One step of a proof.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Deduction {
    /// The count whose neighbours are decided.
    pub(crate) clue: Constraint,
    /// A second count, which forces `clue`'s Fokimons into the cells they share.
    pub(crate) partner: Option<Constraint>,
    pub(crate) safe: CellSet,
    pub(crate) fokimons: CellSet,
}

impl Prover {
    pub(crate) fn knowing_safe(safe: CellSet) -> Self {
        Self { safe, fokimons: CellSet::EMPTY }
    }

    pub(crate) fn safe(&self) -> CellSet {
        self.safe
    }

    pub(crate) fn fokimons(&self) -> CellSet {
        self.fokimons
    }

    /// What follows in one step from `clues`: from single counts if anything
    /// does, else from pairs. Every deduction decides at least one new cell.
    pub(crate) fn deductions(&self, clues: impl Iterator<Item = (Cell, usize)>) -> Vec<Deduction> {
        let constraints = self.constraints(clues);
        let simple: Vec<_> = constraints.iter().filter_map(Constraint::alone).collect();
        if !simple.is_empty() {
            return simple;
        }
        constraints
            .iter()
            .flat_map(|clue| constraints.iter().filter_map(|partner| clue.beside(partner)))
            .collect()
    }

    pub(crate) fn learn(&mut self, deductions: &[Deduction]) {
        for deduction in deductions {
            self.safe = self.safe | deduction.safe;
            self.fokimons = self.fokimons | deduction.fokimons;
        }
    }

    /// The clues that still have undecided neighbours.
    pub(crate) fn constraints(
        &self,
        clues: impl Iterator<Item = (Cell, usize)>,
    ) -> Vec<Constraint> {
        clues
            .map(|(cell, count)| Constraint {
                cell,
                count,
                undecided: cell.ring() - self.safe - self.fokimons,
                hidden: count - (cell.ring() & self.fokimons).len(),
            })
            .filter(|constraint| !constraint.undecided.is_empty())
            .collect()
    }
}

impl Constraint {
    fn alone(&self) -> Option<Deduction> {
        let (safe, fokimons) = if self.hidden == 0 {
            (self.undecided, CellSet::EMPTY)
        } else if self.hidden == self.undecided.len() {
            (CellSet::EMPTY, self.undecided)
        } else {
            return None;
        };
        Some(Deduction { clue: *self, partner: None, safe, fokimons })
    }

    fn beside(&self, partner: &Self) -> Option<Deduction> {
        let fokimons = partner.undecided - self.undecided;
        let applies =
            self.undecided != partner.undecided && partner.hidden == self.hidden + fokimons.len();
        applies.then(|| Deduction {
            clue: *self,
            partner: Some(*partner),
            safe: self.undecided - partner.undecided,
            fokimons,
        })
    }
}
