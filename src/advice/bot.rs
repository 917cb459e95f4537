//! Bots, and the referee that lets them play a game from its seed.

use strum::{Display, EnumString, VariantNames};

use super::onu::{Solver, unwatched};
use crate::model::onu::{self, Card, Pick};
use crate::model::toki::{self, Action, Cell, Direction};
use crate::model::{Random, Seed, Status};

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

/// A player for both games. A game's outcome depends on its seed alone; the bot
/// merely gets faster as it remembers ONU positions.
#[derive(Debug)]
pub struct Bot {
    strategy: Strategy,
    solver: Solver,
}

impl Bot {
    /// A bot that plays by `strategy`.
    pub fn new(strategy: Strategy) -> Self {
        Self { strategy, solver: Solver::best_play() }
    }

    /// Plays the ONU deal for `seed` to its end.
    pub fn play_onu(&mut self, seed: Seed) -> Status {
        let mut game = onu::Game::deal(seed, drop);
        let mut random = Random::for_bot(seed);
        while let Some(card) = self.choose_card(game.view(), &mut random)
            && game.play(Pick::Card(card), drop).is_ok()
        {}
        game.status()
    }

    /// Plays the Tokimon board for `seed` until it ends or the bot is trapped.
    pub fn play_toki(&self, setup: &toki::Setup, seed: Seed) -> Status {
        let mut game = toki::Game::new(setup, seed);
        let mut random = Random::for_bot(seed);
        while let Some(action) = self.choose_action(&game.view(), &mut random)
            && game.apply(&action, drop).is_ok()
        {}
        game.status()
    }

    fn choose_card(&mut self, view: onu::View, random: &mut Random) -> Option<Card> {
        let playable = view.playable();
        match self.strategy {
            _ if !playable.has_several() => playable.first(),
            Strategy::Random => playable.nth(random.below(playable.len())),
            Strategy::Best => Some(self.solver.hint(&view, &mut unwatched).ok()?.best().card),
        }
    }

    fn choose_action(&self, view: &toki::View, random: &mut Random) -> Option<Action> {
        match (self.strategy, view.position) {
            (Strategy::Best, _) => Some(super::toki::hint(view).ok()?.action),
            (Strategy::Random, None) => {
                Cell::all().nth(random.below(Cell::COUNT)).map(Action::Start)
            }
            (Strategy::Random, Some(here)) => {
                let mut ways = Direction::ALL.into_iter().filter(|&way| here.step(way).is_some());
                ways.nth(random.below(ways.clone().count())).map(Action::Step)
            }
        }
    }
}
