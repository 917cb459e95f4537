//! What is played, who plays it, and what comes of one game.

use std::sync::{Arc, OnceLock};

use super::forfeit::Forfeit;
use super::settings::{Simulation, TURN_SECONDS};
use crate::model::Seed;
use crate::model::toki::{Placement, Setup};
use crate::repl::referee::Referee;
use crate::session::Flags;

pub(super) struct Contest<'a> {
    pub(super) settings: &'a Simulation,
    pub(super) flags: &'a Flags,
    /// Why the games that are left will not be played, once that is so.
    pub(super) called_off: OnceLock<String>,
}

/// A game's number, from 0, and its seed.
#[derive(Clone, Copy)]
pub(super) struct Deal {
    pub(super) game: u64,
    pub(super) seed: Seed,
}

impl Contest<'_> {
    /// Whether each seed is drawn afresh. A program could lay the board of any other for itself.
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

    pub(super) fn referee(&self) -> Referee {
        Referee::new(self.settings.kind(), self.settings.level(), self.flags)
    }

    /// The game that `referee` holds, now that it is over.
    pub(super) fn played(&self, finish: Finish, referee: &Referee) -> PlayedGame {
        let replay = || Replay { moves: referee.moves(), script: referee.script() };
        PlayedGame { finish, replay: self.settings.each.then(replay) }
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
            Placement::Random { .. } | Placement::ByHand(_) => None,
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
    fn play(&mut self, deal: Deal) -> PlayedGame;

    /// Hears that there are no more games.
    fn dismiss(&mut self) {}
}

pub(super) struct PlayedGame {
    pub(super) finish: Finish,
    /// Only under `--each`.
    pub(super) replay: Option<Replay>,
}

#[cfg_attr(not(unix), allow(dead_code, reason = "only Unix referees a program"))]
pub(super) enum Finish {
    Won,
    Lost,
    Forfeited(Arc<Forfeit>),
    /// Forfeited, since the contest is called off.
    Unplayed,
}

impl Finish {
    pub(super) fn by_the_rules(is_won: bool) -> Self {
        if is_won { Self::Won } else { Self::Lost }
    }
}

pub(super) struct Replay {
    pub(super) moves: usize,
    pub(super) script: String,
}
