//! A finished game, judged choice by choice.

use super::cache::Cache;
use super::face_up::winning_line;
use super::hint::{Hint, Odds};
use super::position::Position;
use crate::advice::Refusal;
use crate::advice::watcher::Watcher;
use crate::model::Status;
use crate::model::onu::{Card, FinishedGame, Pick};

/// The verdict on a finished game.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// Each turn on which more than one card was playable.
    pub choices: Vec<Choice>,
    /// Plays that win this very deck, if any do: the player's own if they won.
    pub winning_line: Option<Vec<Card>>,
    /// If the player resigned, the best card that they could have played instead.
    pub resigned: Option<Odds>,
}

/// A turn on which the player had a choice.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Choice {
    /// Which play it was, from 1.
    pub turn: usize,
    /// The top card at the time.
    pub top: Card,
    /// What the player chose.
    pub played: Odds,
    /// The best card: the one played, if none was better.
    pub best: Odds,
    /// Whether some card was better than another.
    pub mattered: bool,
}

impl Choice {
    fn new(turn: usize, top: Card, card: Card, hint: &Hint) -> Option<Self> {
        let &played = hint.odds().iter().find(|odds| odds.card == card)?;
        let best = if played.chance < hint.best().chance { hint.best() } else { played };
        let mattered = hint.odds().iter().any(|odds| odds.chance < best.chance);
        Some(Self { turn, top, played, best, mattered })
    }

    /// How much of the chance of winning the choice gave away.
    pub(crate) fn given_away(&self) -> f64 {
        self.best.chance - self.played.chance
    }
}

impl Cache {
    /// Judges each choice by what the player knew, and the deal with the deck face up.
    pub(crate) fn review(
        &self,
        finished: &FinishedGame,
        watcher: &mut Watcher,
    ) -> Result<Review, Refusal> {
        let mut game = finished.opening.clone();
        let mut choices = Vec::new();
        for (turn, &card) in (1..).zip(&finished.plays) {
            if game.view().choices().has_several() {
                choices.extend(Choice::new(
                    turn,
                    game.top(),
                    card,
                    &self.hint(game.view(), watcher)?,
                ));
            }
            game.play(Pick::Card(card), drop).map_err(|_| Refusal::GameOver)?;
        }
        let winning_line = match game.status() {
            Status::Won => Some(finished.plays.clone()),
            Status::Waiting | Status::Playing | Status::Lost => {
                winning_line(Position::new(finished.opening.view()), &finished.arrivals)
            }
        };
        let resigned = finished.resigned().then(|| self.hint(game.view(), watcher)).transpose()?;
        Ok(Review { choices, winning_line, resigned: resigned.map(|hint| hint.best()) })
    }
}
