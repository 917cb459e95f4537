//! The state of one game, and what it shows of its grid.

use super::lock::{Lock, Stranding};
use super::notes::Notes;
use super::{Board, Cell, CellSet, Map, Mark, Placement, Rules, Setup, View};
use crate::model::{Level, Random, Seed, Status};

/// One game of Tokimon Finder. Only [`Game::apply`], or giving up, changes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    seed: Seed,
    rules: Rules,
    level: Option<Level>,
    cheat: bool,
    laid_by_hand: bool,
    /// The counts at the outset, which a sense board needs before it is laid.
    pub(super) tokimons: u8,
    pub(super) fokimons: u8,
    /// Empty until it is laid.
    pub(super) board: Board,
    pub(super) random: Random,
    pub(super) status: Status,
    pub(super) position: Option<Cell>,
    pub(super) spells: u8,
    pub(super) visited: CellSet,
    /// The Tokimons that have been shown, which in a quest is all of them.
    pub(super) revealed: CellSet,
    /// In a quest, the cells that a reveal has told of, less any whose Fokimon has been killed.
    pub(super) probed: CellSet,
    /// In a quest, the target of the kill that lost it.
    pub(super) missed: Option<Cell>,
    pub(super) killed: CellSet,
    pub(super) flags: CellSet,
    pub(super) notes: Notes,
    pub(super) lock: Option<Box<Lock>>,
}

impl Game {
    /// A game that waits for its starting cell, and for its board if that is random.
    pub(super) fn waiting(setup: &Setup, seed: Seed) -> Self {
        let (board, tokimons, fokimons) = match setup.placement() {
            Placement::ByHand(board, _) => (board, board.tokimons.len(), board.fokimons.len()),
            Placement::Random { tokimons, fokimons } => (Board::EMPTY, tokimons, fokimons),
            Placement::Picture(_) => (Board::EMPTY, 1, 0),
        };
        Self {
            seed,
            rules: setup.rules(),
            level: setup.level(),
            cheat: setup.cheat(),
            laid_by_hand: !matches!(setup.placement(), Placement::Random { .. }),
            tokimons: tokimons as u8,
            fokimons: fokimons as u8,
            board,
            random: Random::for_game(seed),
            status: Status::Waiting,
            position: None,
            spells: setup.rules().table().spells,
            visited: CellSet::EMPTY,
            revealed: CellSet::EMPTY,
            probed: CellSet::EMPTY,
            missed: None,
            killed: CellSet::EMPTY,
            flags: CellSet::EMPTY,
            notes: Notes::default(),
            lock: None,
        }
    }

    /// The seed it was made with.
    pub(crate) fn seed(&self) -> Seed {
        self.seed
    }

    /// The rule set.
    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    /// The level, if the game is one.
    pub(crate) fn level(&self) -> Option<Level> {
        self.level
    }

    /// Whether cheat mode is on.
    pub(crate) fn cheat(&self) -> bool {
        self.cheat
    }

    /// Whether the board was laid by hand.
    pub(crate) fn laid_by_hand(&self) -> bool {
        self.laid_by_hand
    }

    /// How far the game has come.
    pub fn status(&self) -> Status {
        self.status
    }

    /// Whether the player gave up: the game is lost, and by no move.
    pub(crate) fn resigned(&self) -> bool {
        self.status == Status::Lost && !self.has_gone_wrong() && self.stranding().is_none()
    }

    /// Whether the player has landed on a Fokimon, or a kill has missed.
    fn has_gone_wrong(&self) -> bool {
        !(self.visited & self.board.fokimons).is_empty() || self.missed.is_some()
    }

    pub(crate) fn lock(&self) -> Option<&Lock> {
        self.lock.as_deref()
    }

    /// Why a cast lost this lock, if one did.
    pub(crate) fn stranding(&self) -> Option<Stranding> {
        self.lock()?.stranding
    }

    /// In a quest, whether the rule of proof finds no safe cell beside the ground.
    pub(crate) fn is_locked(&self) -> Option<bool> {
        self.rules.catches_earn_spells().then(|| self.view().is_locked())
    }

    /// The last cell of its grid.
    pub(crate) fn corner(&self) -> Cell {
        self.lock().map_or(Cell::LAST, |lock| lock.picture.corner)
    }

    pub(crate) fn area(&self) -> CellSet {
        CellSet::up_to(self.corner())
    }

    /// The target of the kill that lost the game, if one did.
    pub(crate) fn missed(&self) -> Option<Cell> {
        self.missed
    }

    /// Where the player stands, once started.
    pub(crate) fn position(&self) -> Option<Cell> {
        self.position
    }

    /// How many spells are left.
    pub(crate) fn spells(&self) -> usize {
        self.spells.into()
    }

    pub(crate) fn spells_cast(&self) -> usize {
        let earned = if self.rules.catches_earn_spells() { self.collected() } else { 0 };
        let spells = self.lock().map_or(self.rules.table().spells, |lock| lock.picture.spells);
        usize::from(spells) + earned - self.spells()
    }

    /// How many Tokimons are collected.
    pub fn collected(&self) -> usize {
        (self.board.tokimons & self.visited).len()
    }

    /// How many Tokimons are still to be collected.
    pub(crate) fn remaining(&self) -> usize {
        usize::from(self.tokimons) - self.collected()
    }

    /// How many Fokimons are alive. A lock has no total.
    pub(crate) fn living_fokimons(&self) -> Option<usize> {
        self.rules.has_hidden_board().then(|| usize::from(self.fokimons) - self.killed.len())
    }

    /// Whether setting or clearing flags is all that lies between it and `other`.
    pub(crate) fn differs_only_in_flags(&self, other: &Self) -> bool {
        self.flags != other.flags && Self { flags: other.flags, ..self.clone() } == *other
    }

    /// Whether it has visited a cell that the `earlier` game had not.
    pub(crate) fn has_gained_on(&self, earlier: &Self) -> bool {
        self.visited != earlier.visited
    }

    /// Whether a step may open more cells by itself.
    pub(crate) fn opens_by_itself(&self) -> bool {
        self.level.is_some() || self.rules.table().always_opens
    }

    /// The cells that a route may cross. In a lock, the Tokimon is only ever the end of one.
    pub(super) fn known(&self) -> CellSet {
        if self.lock.is_some() { self.visited } else { self.visited | self.revealed | self.killed }
    }

    /// The cells that have a count to read, less any Tokimon of a quest that is not yet caught.
    pub(super) fn counted(&self) -> CellSet {
        let visited = if self.rules.has_counts() { self.visited } else { CellSet::EMPTY };
        self.lock().map_or(visited, |lock| lock.picture.numbered())
    }

    /// The `~` cells, which can take a flag or a note.
    pub(crate) fn open_to_marks(&self) -> CellSet {
        self.area() - self.known() - self.counted() - self.probed
    }

    /// The cells that a `goto` can end on, but for flags, once the game has started.
    pub(super) fn reach(&self) -> Option<CellSet> {
        Some((self.rules.table().reach)(self.position?, self.visited, self.known()) & self.area())
    }

    /// The Fokimons that a reveal has found. Each acts as a flag.
    pub(crate) fn exposed(&self) -> CellSet {
        self.probed & self.board.fokimons
    }

    /// The cells that no move may land on.
    pub(crate) fn barred(&self) -> CellSet {
        self.flags | self.exposed()
    }

    /// The map as the player sees it: the whole board once the game is over.
    pub(crate) fn map(&self) -> Map {
        let is_whole = self.status.is_over() && self.rules.has_hidden_board();
        if is_whole { self.board.map() } else { self.shown_map() }
    }

    /// What play has shown, also after the end. Its only Fokimon is one that was landed on.
    pub(crate) fn shown_map(&self) -> Map {
        let layers = [
            (self.counted() - self.visited, Mark::Numbered),
            (self.killed, Mark::Killed),
            (self.revealed, Mark::Revealed),
            (self.visited, Mark::Empty),
            (self.visited & self.board.tokimons, Mark::Tokimon),
            (self.visited & self.board.fokimons, Mark::Fokimon),
        ];
        let mut map = Map::painted(Mark::Unvisited, &layers);
        map.corner = self.corner();
        map
    }

    /// Each visited cell, in order, with the number of living Fokimons around
    /// it. There are none under classic rules, and a lock has those of its picture.
    pub(crate) fn clues(&self) -> impl Iterator<Item = (Cell, usize)> + Clone {
        self.board.clues(self.counted())
    }

    /// In a quest, each Tokimon that is not yet caught, in order, with its count.
    pub(crate) fn sightings(&self) -> impl Iterator<Item = (Cell, usize)> + Clone {
        let in_sight = if self.rules().shows_tokimons() { self.revealed } else { CellSet::EMPTY };
        self.board.clues(in_sight - self.counted())
    }

    /// In a quest, each cell that a reveal has told of, in order, and whether a Fokimon hides there.
    pub(crate) fn answers(&self) -> impl Iterator<Item = (Cell, bool)> + Clone {
        self.probed.iter().map(|cell| (cell, self.board.fokimons.contains(cell)))
    }

    /// The count of `cell`, if it is among the clues.
    pub(crate) fn count(&self, cell: Cell) -> Option<usize> {
        self.counted().contains(cell).then(|| self.board.count(cell))
    }

    /// The flagged cells, in order.
    pub(crate) fn flags(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        self.flags.iter()
    }

    /// Whether `cell` has a flag.
    pub(crate) fn is_flagged(&self, cell: Cell) -> bool {
        self.flags.contains(cell)
    }

    /// The whole board, if it is laid and the game is over or in cheat mode. For a lock it is
    /// the layout in which a move has failed.
    pub(crate) fn board(&self) -> Option<&Board> {
        let shown = match self.rules.has_hidden_board() {
            true => self.cheat() || self.status.is_over(),
            false => self.has_gone_wrong(),
        };
        (shown && self.board != Board::EMPTY).then_some(&self.board)
    }

    /// All that play has shown, to hand to a hint. Cheat mode adds nothing to it.
    pub fn view(&self) -> View {
        View {
            rules: self.rules(),
            level: self.level(),
            laid_by_hand: self.laid_by_hand(),
            status: self.status,
            position: self.position,
            spells: self.spells(),
            remaining: self.remaining(),
            living_fokimons: self.living_fokimons(),
            visited: self.visited,
            revealed: self.revealed - self.visited,
            killed: self.killed,
            flags: self.flags,
            clues: self.clues().collect(),
            sightings: self.sightings().collect(),
            probed: self.probed,
            exposed: self.exposed(),
            picture: self.lock().map(|lock| lock.picture),
        }
    }
}
