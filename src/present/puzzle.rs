//! Which puzzle a game is, and how far it has come, in figures and in words.
//!
//! Results and kept games are stored with these fields: add, but never change.

use serde::{Deserialize, Serialize};

use super::phrase::counted;
use crate::model::toki::Rules;
use crate::model::{Day, GameKind, Level, Seed};
use crate::session::Game;

/// A game with its level or, where it has none, its rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Variety {
    pub(crate) game: GameKind,
    pub(crate) level: Option<Level>,
    /// ONU has only one rule set.
    pub(crate) rules: Option<Rules>,
}

impl Variety {
    /// As in `Tokimon hard`, `Tokimon classic` or `ONU hidden`.
    pub(crate) fn name(self) -> String {
        let setting = self.level.map(<&str>::from).or(self.rules.map(<&str>::from));
        format!("{} {}", self.game.title(), setting.unwrap_or("hidden"))
    }
}

/// A game, its settings and its seed. Cheat mode does not make it another puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Puzzle {
    #[serde(flatten)]
    pub(crate) variety: Variety,
    pub(crate) seed: Seed,
    pub(crate) laid: bool,
    /// The Tokimons and the Fokimons at the outset.
    creatures: Option<[usize; 2]>,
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

    pub(crate) fn title(self) -> String {
        format!("{}, {}", self.variety.name(), self.origin())
    }

    /// What tells it from the others of its variety.
    pub(crate) fn origin(self) -> String {
        match self.day() {
            _ if self.laid => "laid by hand".to_owned(),
            Some(day) => format!("daily {day}"),
            None => format!("seed {}", self.seed),
        }
    }
}

/// How far an unfinished game has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Progress {
    #[serde(flatten)]
    pub(crate) puzzle: Puzzle,
    pub(crate) moves: usize,
    /// The Tokimons still to catch, or the cards in hand.
    left: usize,
}

impl Progress {
    pub(crate) fn of(game: &Game, moves: usize) -> Self {
        let left = match game {
            Game::Toki(game) => game.remaining(),
            Game::Onu(game) => game.hand().count(),
        };
        Self { puzzle: Puzzle::of(game), moves, left }
    }

    /// As in `4 of 10 caught` or `3 cards in hand`.
    pub(crate) fn words(self) -> String {
        match self.puzzle.creatures {
            Some([all, _]) => format!("{} of {all} caught", all.saturating_sub(self.left)),
            None => format!("{} in hand", counted(self.left, "card")),
        }
    }
}
