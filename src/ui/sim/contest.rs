//! What is played, who plays it, and what comes of one game.

use super::settings::Simulation;
use crate::model::Seed;
use crate::repl::referee::Referee;
use crate::session::Flags;

pub(super) struct Contest<'a> {
    pub(super) settings: &'a Simulation,
    pub(super) flags: &'a Flags,
}

impl Contest<'_> {
    /// The seed for `game`. A secret one is new each time that it is asked for.
    pub(super) fn seed(&self, game: u64) -> Seed {
        if self.settings.secret {
            rand::random()
        } else {
            self.flags.seed().unwrap_or(0).wrapping_add(game as Seed)
        }
    }

    pub(super) fn referee(&self) -> Referee {
        Referee::new(self.settings.game, self.settings.level, self.flags)
    }

    /// The game that `referee` holds, now that it is over.
    pub(super) fn played(&self, finish: Finish, referee: &Referee) -> PlayedGame {
        let replay = || Replay { moves: referee.moves(), script: referee.script() };
        PlayedGame { finish, replay: self.settings.each.then(replay) }
    }
}

/// A bot that plays its share of the games, one after another.
pub(super) trait Entrant: Send {
    fn play(&mut self, game: u64, seed: Seed) -> PlayedGame;

    /// Hears that there are no more games.
    fn dismiss(&mut self) {}
}

pub(super) struct PlayedGame {
    pub(super) finish: Finish,
    /// Only under `--each`.
    pub(super) replay: Option<Replay>,
}

pub(super) enum Finish {
    Won,
    Lost,
    /// Forfeited by a wrong answer, for this reason.
    Foul(String),
    /// Forfeited, like every game to come, since the program has broken down for this reason.
    Breakdown(String),
}

impl Finish {
    pub(super) fn by_the_rules(is_won: bool) -> Self {
        if is_won { Self::Won } else { Self::Lost }
    }

    pub(super) fn forfeit(&self) -> Option<&str> {
        match self {
            Self::Won | Self::Lost => None,
            Self::Foul(reason) | Self::Breakdown(reason) => Some(reason),
        }
    }
}

pub(super) struct Replay {
    pub(super) moves: usize,
    pub(super) script: String,
}
