//! A move that a lesson takes back.

use super::Game;
use super::journal::Note;
use crate::advice::{self, onu::Refutation};
use crate::model::GameKind;

/// Why a move in a lesson was not kept.
#[derive(Clone, Debug, PartialEq)]
pub struct Correction(pub(crate) Mistake);

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Mistake {
    Toki(advice::toki::Mistake),
    Onu(Refutation),
    Resigned(GameKind),
}

impl Correction {
    /// What is wrong with the move in `note`, which leads from `game` to `next`, if anything is.
    pub(super) fn of(game: &Game, note: &Note, next: &Game) -> Option<Self> {
        Some(Self(match (game, note, next) {
            (_, Note::Resign, _) => Mistake::Resigned(game.kind()),
            (Game::Toki(game), Note::Toki(action), Game::Toki(next)) => {
                Mistake::Toki(advice::toki::Mistake::of(game, action, next)?)
            }
            (Game::Onu(game), &Note::Play(card), _) => {
                let hint = advice::onu::hint(game.view(), &mut advice::unwatched).ok()?;
                Mistake::Onu(hint.refutations().iter().find(|it| it.card == card)?.clone())
            }
            _ => return None,
        }))
    }

    pub(crate) fn game(&self) -> GameKind {
        match self.0 {
            Mistake::Toki(_) => GameKind::Toki,
            Mistake::Onu(_) => GameKind::Onu,
            Mistake::Resigned(kind) => kind,
        }
    }
}
