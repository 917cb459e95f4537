//! The odds of each playable card.

use super::position::Position;
use super::solver::{Solver, Watcher};
use crate::advice::Refusal;
use crate::model::onu::{Card, View};

/// A card, with the exact chance of winning by playing it and then playing best.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Odds {
    /// The card.
    pub card: Card,
    /// The chance, from 0 to 1.
    pub chance: f64,
}

/// The odds of every playable card, of which there is at least one.
#[derive(Clone, Debug, PartialEq)]
pub struct Hint(Vec<Odds>);

impl Hint {
    /// The card to play.
    pub fn best(&self) -> Odds {
        self.0[0]
    }

    /// All the playable cards, best first.
    pub fn odds(&self) -> &[Odds] {
        &self.0
    }
}

/// The exact odds of each playable card, with the deck's order unknown.
pub fn hint(view: &View, watcher: &mut Watcher) -> Result<Hint, Refusal> {
    Solver::best_play().hint(view, watcher)
}

impl Solver {
    pub(crate) fn hint(&mut self, view: &View, watcher: &mut Watcher) -> Result<Hint, Refusal> {
        let position = Position::new(*view);
        let weigh =
            |card| Ok(Odds { card, chance: self.chance(position.after_playing(card), watcher)? });
        let mut odds = position.choices().iter().map(weigh).collect::<Result<Vec<_>, _>>()?;
        odds.sort_by(|a, b| b.chance.total_cmp(&a.chance));
        if odds.is_empty() { Err(Refusal::GameOver) } else { Ok(Hint(odds)) }
    }
}
