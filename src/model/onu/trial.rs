//! Cards that are tried, and not played.

use thiserror::Error;

use super::{Card, Event, Game, Pick, Refusal};

/// Where some plays would lead. The game itself knows nothing of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trial {
    pub(crate) cards: Vec<Card>,
    pub(crate) events: Vec<Event>,
    pub(crate) game: Game,
}

/// A trial as far as it went, and why its next card could not be played.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{}", self.message())]
pub struct BrokenTrial {
    pub(crate) so_far: Trial,
    pub(crate) refusal: Refusal,
}

impl Game {
    /// Plays `picks` on a copy.
    pub(crate) fn trial(&self, picks: &[Pick]) -> Result<Trial, Box<BrokenTrial>> {
        let mut trial = Trial { cards: Vec::new(), events: Vec::new(), game: self.clone() };
        if self.order().is_none() {
            return Err(Box::new(BrokenTrial { so_far: trial, refusal: Refusal::NeedsFaceUp }));
        }
        for &pick in picks {
            match trial.game.play(pick, |event| trial.events.push(event)) {
                Ok(()) => trial.cards.push(trial.game.top()),
                Err(refusal) => return Err(Box::new(BrokenTrial { so_far: trial, refusal })),
            }
        }
        Ok(trial)
    }
}

impl BrokenTrial {
    fn message(&self) -> String {
        match (self.so_far.cards.last(), self.refusal) {
            (None, refusal) => refusal.to_string(),
            (Some(last), Refusal::GameOver) => format!("the game would be over after {last}"),
            (Some(last), refusal) => format!("after {last}, {refusal}"),
        }
    }
}
