//! What the player has seen of a game.

use super::{Cell, CellSet, Rules};
use crate::model::Status;

/// A game as its player knows it. It holds no seed and no hidden cell, so
/// whatever is given only a `View` cannot peek.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub(crate) rules: Rules,
    pub(crate) laid_by_hand: bool,
    pub(crate) status: Status,
    pub(crate) position: Option<Cell>,
    pub(crate) spells: usize,
    pub(crate) remaining: usize,
    pub(crate) living_fokimons: usize,
    pub(crate) visited: CellSet,
    /// Revealed and not yet collected.
    pub(crate) revealed: CellSet,
    pub(crate) killed: CellSet,
    /// Each visited cell with its count; empty under classic rules.
    pub(crate) clues: Vec<(Cell, usize)>,
}

impl View {
    /// The cells that a route may cross.
    pub(crate) fn known(&self) -> CellSet {
        self.visited | self.revealed | self.killed
    }

    /// The unvisited cells next to a count of 0.
    pub(crate) fn touching_zero(&self) -> CellSet {
        let zeros = self.clues.iter().filter(|&&(_, count)| count == 0);
        zeros.fold(CellSet::EMPTY, |cells, (zero, _)| cells | zero.ring()) - self.visited
    }

    /// How many Tokimons are neither collected nor revealed.
    pub(crate) fn hidden_tokimons(&self) -> usize {
        self.remaining - self.revealed.len()
    }
}
