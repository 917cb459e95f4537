//! Bots: they choose moves from the player's view alone.

use strum::{Display, EnumString, VariantNames};

use super::onu::{Solver, unwatched};
use crate::model::Random;
use crate::model::onu::{self, Card};
use crate::model::toki::{self, Action, Cell, Direction};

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

    #[inline]
    pub(super) fn choose_card(&mut self, view: &onu::View, random: &mut Random) -> Option<Card> {
        let playable = view.playable();
        match self.strategy {
            _ if !playable.has_several() => playable.first(),
            Strategy::Random => playable.nth_follower(random.below(playable.len())),
            Strategy::Best => self.best_card(*view),
        }
    }

    /// Out of line, so that random play can keep its game in registers.
    #[inline(never)]
    fn best_card(&mut self, view: onu::View) -> Option<Card> {
        Some(self.solver.hint(&view, &mut unwatched).ok()?.best().card)
    }

    pub(super) fn choose_action(&self, view: &toki::View, random: &mut Random) -> Option<Action> {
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
