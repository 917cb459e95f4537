//! What the player has seen of a game.

use super::lock::{Picture, Situation};
use super::route::nearest;
use super::{Cell, CellSet, Depth, Facts, Knowledge, Prover, Rules, SpellKind};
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
    pub(crate) living_fokimons: Option<usize>,
    pub(crate) visited: CellSet,
    /// Revealed and not yet collected.
    pub(crate) revealed: CellSet,
    pub(crate) killed: CellSet,
    /// The player's own marks, which prove nothing.
    pub(crate) flags: CellSet,
    /// Each visited cell with its count; empty under classic rules.
    pub(crate) clues: Vec<(Cell, usize)>,
    /// The rest is empty unless the game is a quest.
    pub(crate) sightings: Vec<(Cell, usize)>,
    /// The cells that a reveal has told of, and those of them that hide a Fokimon.
    pub(crate) probed: CellSet,
    pub(crate) exposed: CellSet,
    /// Only a lock has one.
    pub(crate) picture: Option<Picture>,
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

    /// How many Fokimons are alive. A lock has no total, and gives 0.
    pub fn living_fokimons(&self) -> usize {
        self.living_fokimons.unwrap_or(0)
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
        self.hidden().iter()
    }

    /// [`Self::unknown`] as a set. A lock's numbered cells are not in it.
    pub(crate) fn hidden(&self) -> CellSet {
        self.area() - self.known() - self.picture.map_or(CellSet::EMPTY, |it| it.numbered())
    }

    fn area(&self) -> CellSet {
        self.picture.map_or(CellSet::ALL, |picture| picture.area())
    }

    /// If it is a lock, its picture and how it stands.
    pub(crate) fn lock(&self) -> Option<(Picture, Situation)> {
        let (picture, fokimons) = (self.picture?, self.exposed | self.killed);
        let safe = (self.visited | self.probed) - fokimons - picture.numbered();
        Some((picture, Situation { ground: self.visited, facts: Facts { safe, fokimons } }))
    }

    /// The cells that `spell` can be aimed at, but for flags.
    pub(crate) fn range(&self, spell: SpellKind) -> CellSet {
        match spell {
            SpellKind::Jump => (self.visited.two_away() - self.visited) & self.area(),
            SpellKind::Kill => self.visited.grown() & self.hidden(),
            SpellKind::Reveal => self.hidden() - self.probed,
        }
    }

    /// Each visited cell, in order, with the number of living Fokimons around
    /// it. There are none under classic rules.
    pub fn clues(&self) -> impl Iterator<Item = (Cell, usize)> + Clone {
        self.clues.iter().copied()
    }

    /// Whether a `goto` to `cell` would be accepted.
    pub fn can_reach(&self, cell: Cell) -> bool {
        let here = self.position.filter(|_| !self.status.is_over());
        here.is_some_and(|here| here != cell && (self.reach() - self.barred()).contains(cell))
    }

    /// In a quest, each Tokimon that is not yet caught, in order, with its count.
    pub fn sightings(&self) -> impl Iterator<Item = (Cell, usize)> + Clone {
        self.sightings.iter().copied()
    }

    /// In a quest, each cell that a reveal has told of, in order, and whether a Fokimon hides there.
    pub fn answers(&self) -> impl Iterator<Item = (Cell, bool)> + Clone + use<> {
        let exposed = self.exposed;
        self.probed.iter().map(move |cell| (cell, exposed.contains(cell)))
    }

    /// In a quest, the cells that `spell` would be accepted at now, in order.
    pub fn targets(&self, spell: SpellKind) -> impl Iterator<Item = Cell> + Clone + use<> {
        let range = self.range(spell);
        let can_aim = self.rules.casts_need_targets() && self.status == Status::Playing;
        match spell {
            _ if !can_aim || self.spells == 0 => CellSet::EMPTY,
            SpellKind::Jump => range - self.barred(),
            SpellKind::Kill | SpellKind::Reveal => range,
        }
        .iter()
    }

    /// Whether it is a quest under way, in which the rule of proof finds no safe cell beside the ground.
    pub fn is_locked(&self) -> bool {
        self.rules.catches_earn_spells()
            && self.status == Status::Playing
            && self.knowledge().is_lock()
    }

    /// Whether it is at a lock, with a spell to cast.
    pub(crate) fn wants_spell(&self) -> bool {
        self.spells > 0 && self.is_locked()
    }

    /// All that the rule of proof makes of it.
    pub(crate) fn knowledge(&self) -> Knowledge {
        let safe = self.known() | (self.probed - self.exposed);
        let mut prover = Prover::knowing(Depth::TwoCounts, safe, self.exposed);
        prover.read(self.counts());
        Knowledge { ground: self.visited, uncaught: self.revealed, prover }
    }

    /// Every count that is shown.
    pub(crate) fn counts(&self) -> impl Iterator<Item = (Cell, usize)> {
        self.clues().chain(self.sightings())
    }

    /// The cells that a `goto` can end on, but for flags.
    pub(crate) fn reach(&self) -> CellSet {
        let reach = |here| (self.rules.table().reach)(here, self.visited, self.known());
        self.position.map(reach).unwrap_or_default() & self.area()
    }

    /// The nearest of `cells` that a `goto` can end on. In a quest, no route need lead there.
    pub(crate) fn nearest(&self, cells: CellSet) -> Option<Cell> {
        let here = self.position.filter(|_| !cells.is_empty())?;
        nearest(here, self.known(), cells).or_else(|| (cells & self.reach()).first())
    }

    fn barred(&self) -> CellSet {
        self.flags | self.exposed
    }

    /// The cells that are visited, revealed or killed.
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
