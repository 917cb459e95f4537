//! The state of one game, and the questions it answers.

use super::{Board, Cell, CellSet, Map, Mark, Placement, Rules, Setup, View};
use crate::model::{Random, Seed, Status};

const SPELLS: u8 = 3;

/// One game of Tokimon Finder. [`Game::apply`] is the only way to change it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    seed: Seed,
    rules: Rules,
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
}

impl Game {
    /// A game that waits for its starting cell.
    pub fn new(setup: &Setup, seed: Seed) -> Self {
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
        }
    }

    /// The seed it was made with.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// The rule set.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Whether cheat mode is on.
    pub fn cheat(&self) -> bool {
        self.cheat
    }

    /// Whether the board was laid by hand.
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
        self.spells.into()
    }

    /// How many Tokimons are collected.
    pub fn collected(&self) -> usize {
        (self.board.tokimons & self.visited).len()
    }

    /// How many Tokimons are still to be collected.
    pub fn remaining(&self) -> usize {
        usize::from(self.tokimons) - self.collected()
    }

    /// How many Fokimons are alive.
    pub fn living_fokimons(&self) -> usize {
        usize::from(self.fokimons) - self.killed.len()
    }

    /// The map as the player sees it: the whole board once the game is over.
    pub fn map(&self) -> Map {
        if self.status.is_over() {
            return self.board.map();
        }
        let layers = [
            (self.killed, Mark::Killed),
            (self.revealed, Mark::Revealed),
            (self.visited, Mark::Empty),
            (self.visited & self.board.tokimons, Mark::Tokimon),
        ];
        Map::painted(Mark::Unvisited, &layers)
    }

    /// Each visited cell, in order, with the number of living Fokimons round
    /// it. There are none under classic rules.
    pub fn clues(&self) -> impl Iterator<Item = (Cell, usize)> + Clone {
        let counted = match self.rules {
            Rules::Classic => CellSet::EMPTY,
            Rules::Sense => self.visited,
        };
        counted.iter().map(|cell| (cell, self.board.count(cell)))
    }

    /// The whole board, if it is laid and the game is over or in cheat mode.
    pub fn board(&self) -> Option<&Board> {
        let shown = self.cheat || self.status.is_over();
        (shown && self.board != Board::EMPTY).then_some(&self.board)
    }

    /// All that play has shown, to hand to a hint. Cheat mode adds nothing to it.
    pub fn view(&self) -> View {
        View {
            rules: self.rules,
            laid_by_hand: self.laid_by_hand,
            status: self.status,
            position: self.position,
            spells: self.spells(),
            remaining: self.remaining(),
            living_fokimons: self.living_fokimons(),
            visited: self.visited,
            revealed: self.revealed - self.visited,
            killed: self.killed,
            clues: self.clues().collect(),
        }
    }
}
