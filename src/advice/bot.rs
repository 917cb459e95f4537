//! The built-in bots.

use strum::{Display, EnumString, VariantNames};

use super::onu::{Cache, unwatched};
use super::player::Player;
use crate::model::onu::{self, Card};
use crate::model::toki::{self, Action, Cell, Direction};
use crate::model::{Random, Seed};

/// How a bot chooses its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Strategy {
    /// Any playable card; any starting cell, then any step, and never a spell.
    Random,
    /// Whatever the hint says.
    Best,
}

/// A [`Player`] of both games. A game's outcome depends on its seed alone; the
/// bot merely gets faster as it remembers ONU positions, which its clones share.
#[derive(Clone, Debug)]
pub struct Bot {
    strategy: Strategy,
    cache: Cache,
    random: Random,
}

impl Bot {
    /// A bot that plays by `strategy`.
    pub fn new(strategy: Strategy) -> Self {
        Self { strategy, cache: Cache::default(), random: Random::for_bot(0) }
    }

    /// Starts its random choices afresh, from a stream that no game uses.
    pub fn reseed(&mut self, seed: Seed) {
        self.random = Random::for_bot(seed);
    }
}

impl Player<onu::View, Card> for Bot {
    fn choose(&mut self, view: &onu::View) -> Option<Card> {
        let playable = view.choices();
        match self.strategy {
            _ if !playable.has_several() => playable.first(),
            Strategy::Random => playable.iter().nth(self.random.below(playable.len())),
            Strategy::Best => Some(self.cache.odds(view, &mut unwatched).ok()?.first()?.card),
        }
    }
}

impl Player<toki::View, Action> for Bot {
    fn choose(&mut self, view: &toki::View) -> Option<Action> {
        match (self.strategy, view.position) {
            (Strategy::Best, _) => Some(super::toki::hint(view).ok()?.action),
            (Strategy::Random, None) => {
                Cell::all().nth(self.random.below(Cell::COUNT)).map(Action::Start)
            }
            (Strategy::Random, Some(here)) => {
                let mut ways = Direction::ALL.into_iter().filter(|&way| here.step(way).is_some());
                ways.nth(self.random.below(ways.clone().count())).map(Action::Step)
            }
        }
    }
}
