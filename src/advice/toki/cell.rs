//! What the counts say of one cell that the player asks about.

use super::proof::{Reasoner, Step};
use crate::model::toki::{Action, Cell, CellSet, Facts, View};

/// The answer to `hint C7`.
#[derive(Clone, Debug, PartialEq)]
pub struct CellHint {
    pub(crate) cell: Cell,
    /// None if it cannot be decided yet.
    pub(crate) is_fokimon: Option<bool>,
    /// There are none for a cell that play has shown.
    pub(crate) steps: Vec<Step>,
    /// The move that acts on the verdict, if there is one.
    pub(crate) action: Option<Action>,
    /// The flag of another cell, if one is proved wrong.
    pub(crate) wrong_flag: Option<Cell>,
}

impl CellHint {
    pub(crate) fn of(view: &View, cell: Cell) -> Self {
        let (mut reasoner, only) = (Reasoner::new(view), CellSet::of(cell));
        let is_fokimon = match view.hidden().contains(cell) {
            true => {
                reasoner.prove_any(Facts { safe: only, fokimons: only });
                reasoner.facts().is_fokimon(cell)
            }
            false => Some(false),
        };
        let action = match (is_fokimon, view.flags.contains(cell)) {
            (Some(false), true) => Some(Action::Unflag(vec![cell])),
            (Some(false), false) if view.can_reach(cell) && !view.visited.contains(cell) => {
                Some(Action::Goto(cell))
            }
            (Some(true), false) if !view.probed.contains(cell) => Some(Action::Flag(vec![cell])),
            _ => None,
        };
        let wrong_flag = wrong_flag(view, view.flags.without(cell));
        Self { cell, is_fokimon, steps: reasoner.proof(only), action, wrong_flag }
    }
}

/// Of those `flags` that stand on a cell which is sure to be safe, the simplest to prove.
pub(super) fn wrong_flag(view: &View, flags: CellSet) -> Option<Cell> {
    flags.first()?;
    Reasoner::new(view).prove_any(Facts::safe(flags)).first()
}
