//! A built-in bot as an entrant.

use super::contest::{Contest, Deal, Entrant, Finish, PlayedGame};
use crate::advice::{Bot, Player, play_onu, play_toki};
use crate::language::Verb;
use crate::model::onu::{self, Pick};
use crate::model::toki::{self, Setup};
use crate::model::{GameKind, Seed, Status};
use crate::session::Game;

pub(super) struct BuiltIn<'a> {
    pub(super) bot: Bot,
    pub(super) contest: &'a Contest<'a>,
}

impl Entrant for BuiltIn<'_> {
    fn play(&mut self, Deal { seed, .. }: Deal) -> PlayedGame {
        self.bot.reseed(seed);
        if self.contest.settings.each {
            return self.play_on_record(seed);
        }
        PlayedGame {
            finish: Finish::by_the_rules(self.play_bare(seed) == Status::Won),
            replay: None,
        }
    }
}

impl BuiltIn<'_> {
    /// On the models alone, which is many times faster than in a session.
    fn play_bare(&mut self, seed: Seed) -> Status {
        let (bot, Contest { settings, flags, .. }) = (&mut self.bot, self.contest);
        match (settings.game, settings.level()) {
            (GameKind::Toki, level) => {
                let level = level.zip(settings.kind().rules());
                let level = level.and_then(|(level, rules)| Setup::for_level(rules, level).ok());
                play_toki(bot, toki::Game::new(level.as_ref().unwrap_or(flags.setup()), seed))
            }
            (GameKind::Onu, Some(level)) => play_onu(bot, onu::Game::deal_level(level, seed, drop)),
            (GameKind::Onu, None) => play_onu(bot, onu::Game::deal(seed, drop)),
        }
    }

    fn play_on_record(&mut self, seed: Seed) -> PlayedGame {
        let mut referee = self.contest.referee();
        referee.deal(seed);
        while let Some(game) = referee.game_under_way() {
            let choice = match game {
                Game::Toki(game) => self.bot.choose(&game.view()).map(Verb::Toki),
                Game::Onu(game) => self.bot.choose(game.view()).map(Pick::Card).map(Verb::Play),
            };
            if referee.obey(choice.unwrap_or(Verb::Resign)).is_err() {
                break;
            }
        }
        self.contest.played(Finish::by_the_rules(referee.is_won()), &referee)
    }
}
