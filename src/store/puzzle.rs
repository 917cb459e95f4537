//! Which puzzle a game is, and how far it has come.
//!
//! Results and games are stored with these fields: add, but never change.

use serde::{Deserialize, Serialize};

use crate::model::toki::{self, Rules};
use crate::model::{Day, GameKind, Level, PuzzleKind, Seed, Status};
use crate::session::{Game, Session};

/// A game, its level and its rules. Results are added up by these, in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct Variety {
    pub(crate) game: GameKind,
    pub(crate) level: Option<Level>,
    /// ONU has only one rule set.
    pub(crate) rules: Option<Rules>,
}

impl Variety {
    /// That of the puzzle of this `kind` which `daily` begins on `day`.
    pub(super) fn daily(kind: PuzzleKind, day: Day) -> Self {
        Self { game: kind.game(), level: Some(day.level()), rules: kind.rules() }
    }

    pub(crate) fn kind(self) -> PuzzleKind {
        PuzzleKind::under(self.rules)
    }

    /// Whether a spell spoils a win, as it does in a level that needs none.
    pub(super) fn forbids_spells(self) -> bool {
        self.level.is_some() && self.rules.is_some_and(Rules::spells_spoil_a_level)
    }
}

/// A variety, its settings and its seed. Cheat mode does not make it another puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Puzzle {
    #[serde(flatten)]
    pub(crate) variety: Variety,
    pub(crate) seed: Seed,
    /// Whether it is laid by hand, in which case these fields do not tell it from another.
    pub(crate) laid: bool,
    /// The Tokimons and the Fokimons at the outset.
    pub(crate) creatures: Option<[usize; 2]>,
}

impl Puzzle {
    pub(crate) fn of(game: &Game) -> Self {
        let rules = game.toki().map(|game| game.rules());
        let creatures = game.toki().map(|game| {
            let killed = game.view().killed().count();
            [game.collected() + game.remaining(), game.living_fokimons() + killed]
        });
        let variety = Variety { game: game.kind(), level: game.level(), rules };
        Self { variety, seed: game.seed(), laid: game.laid_by_hand(), creatures }
    }

    /// The day whose own puzzle this is, if it is any day's.
    pub(crate) fn day(self) -> Option<Day> {
        Day::of_puzzle(self.variety.level?, self.seed)
    }
}

/// How far a game has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Progress {
    #[serde(flatten)]
    pub(crate) puzzle: Puzzle,
    pub(crate) moves: usize,
    /// The Tokimons still to catch, or the cards in hand.
    pub(crate) left: usize,
}

impl Progress {
    pub(super) fn of(session: &Session, game: &Game) -> Self {
        let left = match game {
            Game::Toki(game) => game.remaining(),
            Game::Onu(game) => game.hand().count(),
        };
        Self { puzzle: Puzzle::of(game), moves: session.moves(game.kind()), left }
    }
}

/// What a finished game took.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Score {
    pub(crate) won: bool,
    pub(crate) moves: usize,
    pub(crate) hints: usize,
    pub(crate) undos: usize,
    pub(crate) spells: usize,
}

impl Score {
    /// Whether both could be of one game. Hints are left out, since format 1 counted repeats.
    pub(super) fn matches(self, other: Self) -> bool {
        Self { hints: other.hints, ..self } == other
    }

    pub(super) fn of(session: &Session, game: &Game) -> Self {
        let kind = game.kind();
        Self {
            won: game.status() == Status::Won,
            moves: session.moves(kind),
            hints: session.hints(kind),
            undos: session.undos(kind),
            spells: game.toki().map_or(0, toki::Game::spells_cast),
        }
    }
}
