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
#[derive(Clone, Copy)]
struct Constraint {
    undecided: CellSet,
    /// How many Fokimons the undecided neighbours hide.
    hidden: usize,
}

/// Cells that are newly decided, of which there is at least one.
struct Deduction {
    safe: CellSet,
    fokimons: CellSet,
}

impl Prover {
    pub(crate) fn knowing_safe(safe: CellSet) -> Self {
        Self { safe, fokimons: CellSet::EMPTY }
    }

    pub(super) fn safe(&self) -> CellSet {
        self.safe
    }

    pub(crate) fn fokimons(&self) -> CellSet {
        self.fokimons
    }

    /// Learns what follows in one step from `clues`: from single counts if
    /// anything does, else from pairs. Says whether anything did.
    pub(crate) fn advance(&mut self, clues: impl Iterator<Item = (Cell, usize)>) -> bool {
        let constraints = self.constraints(clues);
        let mut deductions: Vec<_> = constraints.iter().filter_map(Constraint::alone).collect();
        if deductions.is_empty() {
            for clue in &constraints {
                deductions.extend(constraints.iter().filter_map(|partner| clue.beside(partner)));
            }
        }
        for deduction in &deductions {
            self.safe = self.safe | deduction.safe;
            self.fokimons = self.fokimons | deduction.fokimons;
        }
        !deductions.is_empty()
    }

    /// The clues that still have undecided neighbours.
    fn constraints(&self, clues: impl Iterator<Item = (Cell, usize)>) -> Vec<Constraint> {
        clues
            .map(|(cell, count)| Constraint {
                undecided: cell.ring() - self.safe - self.fokimons,
                hidden: count - (cell.ring() & self.fokimons).len(),
            })
            .filter(|constraint| !constraint.undecided.is_empty())
            .collect()
    }
}

impl Constraint {
    fn alone(&self) -> Option<Deduction> {
        if self.hidden == 0 {
            Some(Deduction { safe: self.undecided, fokimons: CellSet::EMPTY })
        } else if self.hidden == self.undecided.len() {
            Some(Deduction { safe: CellSet::EMPTY, fokimons: self.undecided })
        } else {
            None
        }
    }

    /// What follows if `partner` forces all this count's Fokimons into the cells they share.
    fn beside(&self, partner: &Self) -> Option<Deduction> {
        let fokimons = partner.undecided - self.undecided;
        let applies =
            self.undecided != partner.undecided && partner.hidden == self.hidden + fokimons.len();
        applies.then(|| Deduction { safe: self.undecided - partner.undecided, fokimons })
    }
}
