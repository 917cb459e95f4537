//! The odds of each playable card.

use super::cache::Cache;
use super::face_up::winning_line;
use super::position::Position;
use super::solver::Solver;
use crate::advice::Refusal;
use crate::advice::watcher::Watcher;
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
pub struct Hint {
    odds: Vec<Odds>,
    /// Whether the order of the deck was known, so that each chance is 1 or 0.
    pub(crate) face_up: bool,
}

impl Hint {
    /// The card to play.
    pub(crate) fn best(&self) -> Odds {
        self.odds[0]
    }

    /// All the playable cards, best first.
    pub(crate) fn odds(&self) -> &[Odds] {
        &self.odds
    }
}

/// The exact odds of each playable card, by what `view` shows of the deck.
pub fn hint(view: &View, watcher: &mut Watcher) -> Result<Hint, Refusal> {
    Cache::default().hint(view, watcher)
}

impl Cache {
    /// As [`hint`], but without solving again what the cache holds.
    pub(crate) fn hint(&self, view: &View, watcher: &mut Watcher) -> Result<Hint, Refusal> {
        let (position, mut solver) = (Position::new(view), Solver::best_play(self, watcher));
        let weigh = |card| {
            let next = position.after_playing(card);
            let chance = match view.order() {
                Some(order) => {
                    let arrivals: Vec<_> = view.hand().chain(order.iter().copied()).collect();
                    winning_line(next, &arrivals).map_or(0.0, |_| 1.0)
                }
                None => solver.chance(next)?,
            };
            Ok(Odds { card, chance })
        };
        let mut odds = view.playable().map(weigh).collect::<Result<Vec<_>, _>>()?;
        odds.sort_by(|a, b| b.chance.total_cmp(&a.chance));
        let face_up = view.order().is_some();
        if odds.is_empty() { Err(Refusal::GameOver) } else { Ok(Hint { odds, face_up }) }
    }
}
