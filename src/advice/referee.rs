//! Whole games for a bot. The game stays here; only its view goes to the bot's choices.

use super::Bot;
use super::onu::Position;
use crate::model::onu::{self, Pick};
use crate::model::{Random, Seed, Status, toki};

impl Bot {
    /// Plays the ONU deal for `seed` until its outcome is certain.
    #[inline(never)]
    pub fn play_onu(&mut self, seed: Seed) -> Status {
        let mut game = onu::Game::deal(seed, drop);
        let mut random = Random::for_bot(seed);
        while let Some(card) = self.choose_card(game.view(), &mut random)
            && game.play(Pick::Card(card), drop).is_ok()
        {
            if Position::new(*game.view()).is_doomed() {
                return Status::Lost;
            }
        }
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
}
