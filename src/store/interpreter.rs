//! Works out what a command for the store would do. Nothing here writes.

use std::io;

use super::Store;
use super::ending::Scorecard;
use super::format::Unreadable;
use super::kept_game::KeptGames;
use super::puzzle::Progress;
use super::stats::Stats;
use super::stored_game::StoredGame;
use crate::language::StoreCommand;
use crate::model::GameKind;
use crate::session::{Host, Refusal, Session};

/// What an accepted command comes to.
pub(crate) enum Effect {
    Resume(Box<Replayed>),
    /// This game goes.
    Forget(String, Forgotten),
    /// Nothing changes.
    Say(Reply),
}

/// A stored game, and a session that holds it.
pub(crate) struct Replayed {
    pub(super) game: StoredGame,
    pub(super) session: Session,
}

/// What an accepted command gives back.
#[derive(Clone, Debug)]
pub(crate) enum Reply {
    /// This game is now in front.
    Resumed(GameKind),
    /// That is gone, and these are left.
    Forgotten(Forgotten, KeptGames),
    Saves {
        kept: KeptGames,
        all: bool,
    },
    Stats(Stats),
    Share(Scorecard),
}

#[derive(Clone, Debug)]
pub(crate) enum Forgotten {
    /// A game, which may still be on this session's table.
    Game { progress: Progress, is_here: bool },
    /// The file of this name, which could not be read.
    File(String),
}

impl Effect {
    /// Whether it takes the game of this kind off the table.
    pub(crate) fn replaces(&self, kind: GameKind) -> bool {
        match self {
            Self::Resume(replayed) => replayed.game.kind() == kind,
            Self::Forget(..) | Self::Say(_) => false,
        }
    }
}

pub(super) fn plan(
    store: &mut Store,
    command: StoreCommand,
    session: &Session,
    host: &mut dyn Host,
) -> Result<Effect, Refusal> {
    if command.changes_store() && store.is_read_only {
        return Err(Refusal::NeedsKeyboard);
    }
    Ok(match command {
        StoreCommand::Resume(None) => Effect::Resume(Box::new(newest_other(store, session, host)?)),
        StoreCommand::Resume(Some(number)) => {
            let now = store.kept_games(session)?;
            let name = store.shown.to_resume(number, &now)?;
            let game = match store.archive.game(&name) {
                Ok(game) if game.label.kept => game,
                Ok(_) | Err(Unreadable::Missing) => return Err(Refusal::NoLongerKept(number)),
                Err(fault) => {
                    let file = store.archive.storage.describe(&name);
                    return Err(Refusal::CannotRead(file, fault.to_string()));
                }
            };
            Effect::Resume(Box::new(Replayed { session: store.archive.replay(&game, host)?, game }))
        }
        StoreCommand::Forget(number) => {
            let now = store.kept_games(session)?;
            let name = store.shown.to_forget(number, &now)?;
            let forgotten = match store.archive.game(&name) {
                Ok(game) if game.label.kept => Forgotten::Game {
                    progress: game.label.progress,
                    is_here: store.open.has(&game, session),
                },
                Err(Unreadable::Damaged(_)) => {
                    Forgotten::File(store.archive.storage.describe(&name))
                }
                Ok(_) | Err(_) => return Err(Refusal::NoLongerKept(number)),
            };
            Effect::Forget(name, forgotten)
        }
        StoreCommand::Saves { all } => {
            Effect::Say(Reply::Saves { kept: store.kept_games(session)?, all })
        }
        StoreCommand::Stats => {
            // A label may hold an ending that the results have yet to hear of.
            let _ = store.archive.games();
            let stats = store.archive.stats().map_err(unreadable("the results"))?;
            Effect::Say(Reply::Stats(stats.on(host.today())))
        }
        StoreCommand::Share => {
            let scorecard = store.scorecard(session, host).ok_or(Refusal::NothingToShare)?;
            Effect::Say(Reply::Share(scorecard))
        }
    })
}

/// The newest sound game that is under way, and not open here.
fn newest_other(
    store: &mut Store,
    session: &Session,
    host: &mut dyn Host,
) -> Result<Replayed, Refusal> {
    let (mut games, _) = store.archive.games().map_err(unreadable("the kept games"))?;
    games.retain(|game| game.label.kept && !store.open.has(game, session));
    for game in games {
        match store.archive.replay(&game, host) {
            Ok(session) => return Ok(Replayed { game, session }),
            Err(refusal) if refusal.is_interruption() => return Err(refusal),
            Err(damage) => store.archive.warnings.about(&game.name, damage),
        }
    }
    Err(Refusal::NothingToResume(None))
}

pub(super) fn unreadable(what: &str) -> impl Fn(io::Error) -> Refusal {
    move |error| Refusal::CannotRead(what.to_owned(), error.to_string())
}
