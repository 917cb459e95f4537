//! The state of one game, and the questions it answers.

use super::{Board, Cell, CellSet, Placement, Rules, Setup};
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
}

impl Game {
    /// A game that waits for its starting cell.
    pub(super) fn waiting(setup: &Setup, seed: Seed) -> Self {
        let mut random = Random::for_game(seed);
        let (board, tokimons, fokimons) = match (setup.placement(), setup.rules()) {
            (Placement::ByHand(board), _) => (board, board.tokimons.len(), board.fokimons.len()),
            (Placement::Random { tokimons, fokimons }, Rules::Sense | Rules::Quest) => {
                (Board::EMPTY, tokimons, fokimons)
            }
            (Placement::Random { tokimons, fokimons }, Rules::Classic) => {
                let board = Board::scatter(tokimons, fokimons, CellSet::EMPTY, &mut random);
                (board, tokimons, fokimons)
            }
        };
        Self {
            seed,
            rules: setup.rules(),
            level: setup.level(),
            cheat: setup.cheat(),
            laid_by_hand: matches!(setup.placement(), Placement::ByHand(_)),
            tokimons: tokimons as u8,
            fokimons: fokimons as u8,
            board,
            random,
            status: Status::Waiting,
            position: None,
            spells: setup.rules().spells(),
            visited: CellSet::EMPTY,
            revealed: if setup.rules().aims_spells() { board.tokimons } else { CellSet::EMPTY },
            probed: CellSet::EMPTY,
            missed: None,
            killed: CellSet::EMPTY,
            flags: CellSet::EMPTY,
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

    /// Whether the player gave up: the game is lost, and neither to a Fokimon nor by a kill.
    pub(crate) fn resigned(&self) -> bool {
        self.status == Status::Lost
            && (self.visited & self.board.fokimons).is_empty()
            && self.missed.is_none()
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
        let earned = if self.rules.aims_spells() { self.collected() } else { 0 };
        usize::from(self.rules.spells()) + earned - self.spells()
    }

    /// How many Tokimons are collected.
    pub fn collected(&self) -> usize {
        (self.board.tokimons & self.visited).len()
    }

    /// How many Tokimons are still to be collected.
    pub(crate) fn remaining(&self) -> usize {
        usize::from(self.tokimons) - self.collected()
    }

    /// How many Fokimons are alive.
    pub(crate) fn living_fokimons(&self) -> usize {
        usize::from(self.fokimons) - self.killed.len()
    }

    /// Whether setting or clearing flags is all that lies between it and `other`.
    pub(crate) fn differs_only_in_flags(&self, other: &Self) -> bool {
        self.flags != other.flags && Self { flags: other.flags, ..self.clone() } == *other
    }

    /// Whether it has visited a cell that the `earlier` game had not.
    pub(crate) fn has_gained_on(&self, earlier: &Self) -> bool {
        self.visited != earlier.visited
    }

    /// The cells that a route may cross.
    pub(super) fn known(&self) -> CellSet {
        self.visited | self.revealed | self.killed
    }

    /// The cells that a `goto` can end on, but for flags, once the game has started.
    pub(super) fn reach(&self) -> Option<CellSet> {
        Some(self.rules.reach(self.position?, self.visited, self.known()))
    }

    /// The Fokimons that a reveal has found. Each acts as a flag.
    pub(crate) fn exposed(&self) -> CellSet {
        self.probed & self.board.fokimons
    }

    /// The cells that no move may land on.
    pub(crate) fn barred(&self) -> CellSet {
        self.flags | self.exposed()
    }
}
