//! Where the player can get to.

use crate::model::toki::{Cell, CellSet, View, nearest};

/// A game under way, as seen from the player's cell.
pub(super) struct Outlook<'a> {
    pub(super) view: &'a View,
    here: Cell,
    /// The cells that `goto` accepts.
    pub(super) reachable: CellSet,
}

impl<'a> Outlook<'a> {
    pub(super) fn new(view: &'a View, here: Cell) -> Self {
        Self { view, here, reachable: view.reach() }
    }

    /// The nearest of `cells` that `goto` accepts. In a quest, no route need lead there.
    pub(super) fn nearest(&self, cells: CellSet) -> Option<Cell> {
        nearest(self.here, self.view.known(), cells).or_else(|| (cells & self.reachable).first())
    }
}
