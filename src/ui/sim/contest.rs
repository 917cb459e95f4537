//! What is played, what comes of one game, and how a built-in bot plays it.

use std::sync::{Arc, OnceLock};

use super::forfeit::Forfeit;
use super::{Simulation, TURN_SECONDS};
use crate::advice::{Bot, Player, play_onu, play_toki};
use crate::language::Verb;
use crate::model::onu::{self, Pick};
use crate::model::toki::{self, Placement, Setup};
use crate::model::{GameKind, Seed, Status};
use crate::repl::referee::Referee;
use crate::session::{Flags, Game};

pub(super) struct Contest<'a> {
    pub(super) settings: &'a Simulation,
    pub(super) flags: &'a Flags,
    /// Set to the reason when the remaining games are cancelled.
    pub(super) cancelled: OnceLock<String>,
}

/// A game's number, from 0, and its seed.
#[derive(Clone, Copy)]
pub(super) struct Deal {
    pub(super) game: u64,
    pub(super) seed: Seed,
}

impl Contest<'_> {
    /// Whether each seed is drawn afresh. A program that knows a seed can work out its board.
    fn is_secret(&self) -> bool {
        self.settings.secret || (self.settings.has_program() && self.flags.seed().is_none())
    }

    /// Whether a bot could know the boards in advance. The book of quests is public.
    pub(super) fn is_foreseeable(&self) -> bool {
        self.settings.quest || !self.is_secret()
    }

    /// A secret seed is new each time that it is asked for.
    pub(super) fn deal(&self, game: u64) -> Deal {
        let seed = match self.is_secret() {
            true => rand::random(),
            false => self.flags.seed().unwrap_or(0).wrapping_add(game as Seed),
        };
        Deal { game, seed }
    }

    /// The shell command that lets the same program play some `games` of this contest from `seed`.
    pub(super) fn command_to_replay(&self, seed: Seed, games: u64) -> String {
        let Simulation { game, quest, turn_limit, program, .. } = self.settings;
        let setup = self.flags.setup().with_cheat(false);
        let board = match setup.placement() {
            Placement::Random { tokimons, fokimons } if setup != Setup::default() => {
                let sense = if setup.rules().has_counts() { " --sense" } else { "" };
                Some(format!("{sense} --numToki={tokimons} --numFoki={fokimons}"))
            }
            Placement::Random { .. } | Placement::ByHand(..) | Placement::Picture(_) => None,
        };
        let seconds = turn_limit.as_secs_f64();
        let flags = [
            quest.then(|| " --quest".to_owned()),
            self.settings.level().map(|level| format!(" --level {level}")),
            board,
            (seconds != f64::from(TURN_SECONDS)).then(|| format!(" --turn-seconds {seconds}")),
        ];
        let flags: String = flags.into_iter().flatten().collect();
        let words: Vec<_> = program.iter().map(|word| word.to_string_lossy()).collect();
        // Only a NUL cannot be quoted, and no argument holds one.
        let program = shlex::try_join(words.iter().map(AsRef::as_ref)).unwrap_or_default();
        format!("tokimon sim {game}{flags} --seed {seed} --games {games} -- {program}")
    }
}

/// A bot that plays its share of the games, one after another.
pub(super) trait Entrant: Send {
    /// Plays one game. Under `--each`, the lane's `referee` holds it afterwards.
    fn play(&mut self, deal: Deal, referee: &mut Referee) -> Finish;

    /// Called after its last game.
    fn dismiss(&mut self) {}
}

#[cfg_attr(not(unix), allow(dead_code, reason = "only Unix referees a program"))]
pub(super) enum Finish {
    Won,
    Lost,
    Forfeited(Arc<Forfeit>),
    /// Forfeited, since the contest was cancelled.
    Unplayed,
}

impl Finish {
    pub(super) fn by_the_rules(is_won: bool) -> Self {
        if is_won { Self::Won } else { Self::Lost }
    }
}

/// A built-in bot as an entrant.
pub(super) struct BuiltIn<'a> {
    pub(super) bot: Bot,
    pub(super) contest: &'a Contest<'a>,
}

impl Entrant for BuiltIn<'_> {
    fn play(&mut self, Deal { seed, .. }: Deal, referee: &mut Referee) -> Finish {
        self.bot.reseed(seed);
        Finish::by_the_rules(if self.contest.settings.each {
            self.play_refereed(seed, referee);
            referee.is_won()
        } else {
            self.play_on_model(seed) == Status::Won
        })
    }
}

impl BuiltIn<'_> {
    /// On the models alone, which is many times faster than in a session.
    fn play_on_model(&mut self, seed: Seed) -> Status {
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

    fn play_refereed(&mut self, seed: Seed, referee: &mut Referee) {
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
    }
}
