//! Works out what a command for the store would do. Nothing here writes.

use std::io;

use super::Store;
use super::archive::Replayed;
use super::calendar::Calendar;
use super::ending::PuzzleResult;
use super::export::{self, BadExport, Export, Transfer};
use super::format::Unreadable;
use super::kept_game::KeptGames;
use super::lessons::DoneLessons;
use super::puzzle::Progress;
use super::scorecard::Scorecard;
use super::stats::Stats;
use crate::language::{Date, StoreCommand};
use crate::model::{GameKind, Month};
use crate::session::{Host, Refusal, Session};

/// What an accepted command comes to.
pub(crate) enum Effect {
    Resume(Box<Replayed>),
    /// This game goes.
    Forget(String, Forgotten),
    /// A file is written with this text.
    Export(Transfer, String),
    /// What came from the file of this name is merged in.
    Import(String, Box<Export>),
    /// Nothing changes.
    Say(Reply),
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
    Lessons(DoneLessons),
    Calendar(Calendar),
    Exported(Transfer),
    /// The games of these kinds were on the table, and have moved on to the copies that came.
    Imported {
        transfer: Transfer,
        moved_on: Vec<GameKind>,
    },
    /// The game in front, which is over.
    Share(Scorecard),
    /// Results as they were recorded: those of one day, or that of the puzzle in front.
    ShareResults {
        results: Vec<PuzzleResult>,
        streak: usize,
    },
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
            Self::Forget(..) | Self::Export(..) | Self::Import(..) | Self::Say(_) => false,
        }
    }
}

pub(super) fn plan(
    store: &mut Store,
    command: &StoreCommand,
    session: &Session,
    host: &mut dyn Host,
) -> Result<Effect, Refusal> {
    if command.changes_store() && store.is_read_only {
        return Err(Refusal::NeedsKeyboard);
    }
    Ok(match *command {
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
        StoreCommand::Export(ref name) => {
            let export = Export::of(&mut store.archive, &store.open, session)
                .map_err(unreadable("your results and games"))?;
            let text = export.to_text();
            if text.len() > export::MAX_BYTES {
                return Err(Refusal::CannotWrite(name.clone(), BadExport::TooLarge.to_string()));
            }
            Effect::Export(export.summary(name), text)
        }
        StoreCommand::Import(ref name) => {
            Effect::Import(name.clone(), Box::new(read_export(name, host)?))
        }
        StoreCommand::Lessons => Effect::Say(Reply::Lessons(store.done_lessons())),
        StoreCommand::Stats => Effect::Say(Reply::Stats(store.stats(host)?)),
        StoreCommand::Calendar(month) => {
            let today = host.today();
            let month = month.or(today.map(Month::of)).ok_or(Refusal::NoDate)?;
            Effect::Say(Reply::Calendar(Calendar { month, today, stats: store.stats(host)? }))
        }
        StoreCommand::Share(None) if session.lesson(session.front()).is_some() => {
            return Err(Refusal::OnlyALesson);
        }
        StoreCommand::Share(None) => Effect::Say(match store.earlier_result(session) {
            Some(result) => Reply::ShareResults {
                results: vec![result],
                streak: store.stats(host)?.daily_streak,
            },
            None => Reply::Share(store.scorecard(session, host).ok_or(Refusal::NothingToShare)?),
        }),
        StoreCommand::Share(Some(date)) => {
            let day = match date {
                Date::Today => host.today().ok_or(Refusal::NoDate)?,
                Date::On(day) => day,
            };
            let stats = store.stats(host)?;
            let results: Vec<_> = stats.results_of(day).collect();
            if results.is_empty() {
                return Err(Refusal::NoResultOn(day));
            }
            Effect::Say(Reply::ShareResults { results, streak: stats.daily_streak })
        }
    })
}

fn read_export(name: &str, host: &mut dyn Host) -> Result<Export, Refusal> {
    let export = match host.read(name) {
        Ok(text) => Export::parse(&text),
        Err(error) if error.kind() == io::ErrorKind::FileTooLarge => Err(BadExport::TooLarge),
        Err(error) => return Err(unreadable(name)(error)),
    };
    export.map_err(|fault| Refusal::BadExport(name.to_owned(), fault.to_string()))
}

/// The newest sound game that is under way, and not open here.
fn newest_other(
    store: &mut Store,
    session: &Session,
    host: &mut dyn Host,
) -> Result<Replayed, Refusal> {
    let (mut games, _) = store.archive.games().map_err(unreadable("the kept games"))?;
    games.retain(|game| game.label.kept && !store.open.has(game, session));
    store.archive.first_sound(games, host)?.ok_or(Refusal::NothingToResume(None))
}

pub(super) fn unreadable(what: &str) -> impl Fn(io::Error) -> Refusal {
    move |error| Refusal::CannotRead(what.to_owned(), error.to_string())
}
