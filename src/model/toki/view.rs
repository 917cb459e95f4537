//! What the player has seen of a game.

use super::route::reachable;
use super::{Cell, CellSet, Rules};
use crate::model::{Level, Status};

/// A game as its player knows it. It holds no seed and no hidden cell, so
/// whatever is given only a `View` cannot peek.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub(crate) rules: Rules,
    pub(crate) level: Option<Level>,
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
    /// The player's own marks, which prove nothing.
    pub(crate) flags: CellSet,
    /// Each visited cell with its count; empty under classic rules.
    pub(crate) clues: Vec<(Cell, usize)>,
}

impl View {
    /// The rule set.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The level, if the game is one.
    pub fn level(&self) -> Option<Level> {
        self.level
    }

    /// Whether the board was laid by hand, and so carries no promise of fairness.
    pub fn laid_by_hand(&self) -> bool {
        self.laid_by_hand
    }

    /// How far the game has come.
    pub fn status(&self) -> Status {
        self.status
    }

    /// Where the player stands, once started.
    pub fn position(&self) -> Option<Cell> {
        self.position
    }

    /// How many spells are left.
    pub fn spells(&self) -> usize {
        self.spells
    }

    /// How many Tokimons are still to be collected.
    pub fn remaining(&self) -> usize {
        self.remaining
    }

    /// How many Fokimons are alive.
    pub fn living_fokimons(&self) -> usize {
        self.living_fokimons
    }

    /// The visited cells, in order.
    pub fn visited(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        self.visited.iter()
    }

    /// The Tokimons that are revealed and not yet collected, in order.
    pub fn revealed(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        self.revealed.iter()
    }

    /// The cells of the killed Fokimons, in order.
    pub fn killed(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        self.killed.iter()
    }

    /// The flagged cells, in order.
    pub fn flags(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        self.flags.iter()
    }

    /// The cells that are neither visited, revealed nor killed, in order.
    pub fn unknown(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        (CellSet::ALL - self.known()).iter()
    }

    /// Each visited cell, in order, with the number of living Fokimons round
    /// it. There are none under classic rules.
    pub fn clues(&self) -> impl Iterator<Item = (Cell, usize)> + Clone {
        self.clues.iter().copied()
    }

    /// Whether a `goto` to `cell` would be accepted.
    pub fn can_reach(&self, cell: Cell) -> bool {
        let here = self.position.filter(|_| !self.status.is_over());
        here.is_some_and(|here| {
            (reachable(here, self.known()).without(here) - self.flags).contains(cell)
        })
    }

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
