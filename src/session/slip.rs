//! A move that a lesson takes back.

use super::Game;
use super::journal::Note;
use crate::advice::{self, onu::Refutation};
use crate::model::GameKind;

/// Why a move in a lesson was not kept.
#[derive(Clone, Debug, PartialEq)]
pub struct Slip(pub(crate) Slipped);

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Slipped {
    Toki(advice::toki::Slip),
    Onu(Refutation),
    Resigned(GameKind),
}

impl Slip {
    /// What is wrong with the move in `note`, which leads from `game` to `next`, if anything is.
    pub(super) fn of(game: &Game, note: &Note, next: &Game) -> Option<Self> {
        Some(Self(match (game, note, next) {
            (_, Note::Resign, _) => Slipped::Resigned(game.kind()),
            (Game::Toki(game), Note::Toki(action), Game::Toki(next)) => {
                Slipped::Toki(advice::toki::Slip::of(game, action, next)?)
            }
            (Game::Onu(game), &Note::Play(card), _) => {
                let hint = advice::onu::hint(game.view(), &mut advice::onu::unwatched).ok()?;
                Slipped::Onu(hint.refutations().iter().find(|it| it.card == card)?.clone())
            }
            _ => return None,
        }))
    }

    pub(crate) fn game(&self) -> GameKind {
        match self.0 {
            Slipped::Toki(_) => GameKind::Toki,
            Slipped::Onu(_) => GameKind::Onu,
            Slipped::Resigned(kind) => kind,
        }
    }
}
