//! The state of one game, and the questions it answers.

use super::{Board, Cell, CellSet, Placement, Rules, Setup};
use crate::model::{Level, Random, Seed, Status};

const SPELLS: u8 = 3;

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
    pub(super) revealed: CellSet,
    pub(super) killed: CellSet,
    pub(super) flags: CellSet,
}

impl Game {
    /// A game that waits for its starting cell.
    pub(super) fn waiting(setup: &Setup, seed: Seed) -> Self {
        let mut random = Random::for_game(seed);
        let (board, tokimons, fokimons) = match (setup.placement(), setup.rules()) {
            (Placement::ByHand(board), _) => (board, board.tokimons.len(), board.fokimons.len()),
            (Placement::Random { tokimons, fokimons }, Rules::Sense) => {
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
            spells: SPELLS,
            visited: CellSet::EMPTY,
            revealed: CellSet::EMPTY,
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

    /// Whether the player gave up: the game is lost, and not to a Fokimon.
    pub(crate) fn resigned(&self) -> bool {
        self.status == Status::Lost && (self.visited & self.board.fokimons).is_empty()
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
        (SPELLS - self.spells).into()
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
}
