//! The unfinished games, as a player is told of them.

use std::io;

use serde::Serialize;

use super::archive::Archive;
use super::open_session::OpenSession;
use super::puzzle::Progress;
use super::stored_game::StoredGame;
use crate::language::{Command, Order, StoreCommand, Verb};
use crate::session::Session;

/// All that `saves` lists.
#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct KeptGames {
    /// Newest first.
    #[serde(rename = "saves")]
    pub(crate) games: Vec<KeptGame>,
    pub(crate) damaged: Vec<DamagedGame>,
    /// What the store calls each, in the order of their numbers.
    #[serde(skip)]
    pub(super) names: Vec<String>,
}

impl KeptGames {
    /// The games as they stand now, seen from `session`.
    pub(super) fn read(
        archive: &mut Archive,
        open: &OpenSession,
        session: &Session,
    ) -> io::Result<Self> {
        let (mut games, damaged) = archive.games()?;
        games.retain(|game| game.label.kept);
        let now = archive.storage.now();
        let kept = |(number, game): (_, &StoredGame)| KeptGame {
            number,
            progress: game.label.progress,
            age: now.saturating_sub(game.label.played) / 1000,
            here: open.has(game, session),
        };
        let named = |(number, name): (_, &String)| DamagedGame {
            number,
            file: archive.storage.describe(name),
        };
        Ok(Self {
            games: (1..).zip(&games).map(kept).collect(),
            damaged: (games.len() + 1..).zip(&damaged).map(named).collect(),
            names: games.into_iter().map(|game| game.name).chain(damaged).collect(),
        })
    }
}

#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct KeptGame {
    /// What follows `resume` or `forget`; 0 for one of this session's that could not be stored.
    pub(crate) number: usize,
    #[serde(flatten)]
    pub(crate) progress: Progress,
    /// The seconds since it was played or picked up.
    pub(crate) age: u64,
    /// Whether this session has it open, just as it is stored.
    pub(crate) here: bool,
}

impl KeptGame {
    /// The command that puts it in front of the player.
    pub(crate) fn command(&self) -> Command {
        if self.here {
            let prefix = Some(self.progress.puzzle.variety.game);
            Command::Game(Order { prefix, verb: Verb::Show })
        } else {
            Command::Store(StoreCommand::Resume(Some(self.number as i64)))
        }
    }
}

/// A file that cannot be read as a game. It is numbered after the others, for `forget`.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct DamagedGame {
    pub(crate) number: usize,
    pub(crate) file: String,
}
