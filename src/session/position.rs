//! What a hint is about.

use super::Game;
use crate::model::onu;
use crate::model::toki::{Cell, CellSet, View};

/// All that play has shown of a game. Flags prove nothing, so they are no part of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Position {
    Toki { here: Option<Cell>, spells: usize, marks: [CellSet; 4] },
    Onu(onu::View),
}

impl Position {
    pub(super) fn of(game: &Game) -> Self {
        match game {
            Game::Toki(game) => {
                let View { position, spells, visited, revealed, killed, probed, .. } = game.view();
                Self::Toki { here: position, spells, marks: [visited, revealed, killed, probed] }
            }
            Game::Onu(game) => Self::Onu(*game.view()),
        }
    }
}
