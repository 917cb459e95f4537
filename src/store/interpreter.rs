//! The commands for the store: what each would do, and doing it.

use std::io::{self, ErrorKind};

use super::Store;
use super::export::{self, BadExport, Export};
use super::import::import;
use super::restore::resumption;
use super::storage::Unreadable;
use super::stored_game::StoredGame;
use crate::language::{Date, Refusal, StoreCommand, StoreRefusal};
use crate::model::{GameKind, Month};
use crate::results::{Calendar, Forgotten, Stats, Transfer, UnfinishedGames};
use crate::session::{self, AdoptedGame, Adoption, Content, Host, Session};

/// What an accepted command comes to. The store does its part first, and then the session.
pub(crate) enum Effect {
    /// The store has no part in it.
    Session(session::Effect),
    /// The file of this name goes.
    Forget(String, Box<Forgotten>),
    /// A file is written with this text.
    Export(Box<Transfer>, String),
    /// What came from the file of this name is merged in.
    Import(String, Box<Export>),
}

/// The names of the games in the last list that the player saw, which give numbers their meaning.
#[derive(Default)]
pub(super) struct ShownList {
    names: Vec<String>,
    /// Whether the player has since played, or been shown a number from a newer list.
    pub(super) is_stale: bool,
}

impl Store {
    /// What `command` would do.
    pub(crate) fn plan(
        &mut self,
        command: &StoreCommand,
        session: &Session,
        host: &mut dyn Host,
    ) -> Result<Effect, Refusal> {
        let content = match *command {
            StoreCommand::Forget(_) | StoreCommand::Import(_) if !self.persists => {
                return Err(StoreRefusal::NeedsKeyboard.into());
            }
            StoreCommand::Resume(number) => {
                let adoption = resumption(self.game_to_resume(number, session, host)?);
                return Ok(Effect::Session(session::Effect::Adopt(Box::new(adoption))));
            }
            StoreCommand::Forget(number) => return self.plan_forget(number, session),
            StoreCommand::Export(ref name) => return self.plan_export(name, session),
            StoreCommand::Import(ref name) => {
                let (own, _) = self.archive.games().unwrap_or_default();
                return Ok(Effect::Import(name.clone(), Box::new(read_export(name, &own, host)?)));
            }
            StoreCommand::Saves { all } => Content::Saves(self.list_to_show(session)?, all),
            StoreCommand::Lessons => Content::Lessons(self.done_lessons()),
            StoreCommand::Stats => Content::Stats(Box::new(self.stats(host)?)),
            StoreCommand::Calendar(month) => {
                let today = host.today();
                let month = month.or(today.map(Month::of)).ok_or(Refusal::NoDate)?;
                Content::Calendar(Box::new(Calendar { month, today, stats: self.stats(host)? }))
            }
            StoreCommand::Share(date) => self.share(date, session, host)?,
        };
        Ok(Effect::Session(session::Effect::Say(content)))
    }

    /// Does the store's part of `effect`, and gives what is left for the session.
    pub(crate) fn commit(
        &mut self,
        effect: Effect,
        session: &Session,
        host: &mut dyn Host,
    ) -> Result<session::Effect, Refusal> {
        Ok(session::Effect::Say(match effect {
            Effect::Session(effect) => return Ok(effect),
            Effect::Forget(name, forgotten) => {
                let (_lock, archive) = (self.archive.storage.lock(), &mut self.archive);
                match archive.game(&name) {
                    Ok(game) => archive.drop_game(&game, true),
                    Err(_) => archive.storage.remove(&name),
                }
                .map_err(unwritable(archive.storage.describe(&name)))?;
                if let Forgotten::Game { progress, is_here: true } = *forgotten {
                    // The table may be further on than the file was, and that is forgotten too.
                    let kind = progress.puzzle.variety.game;
                    self.open.note_as_forgotten(kind, session, archive);
                    self.open.games[kind as usize].is_stored = true;
                }
                // If that fails it is owed, and is tried again at once.
                let _ = archive.write_owed();
                Content::Forgotten(forgotten, self.list_to_show(session).unwrap_or_default())
            }
            Effect::Export(transfer, text) => match host.write(&transfer.file, &text, false) {
                Ok(()) => Content::Exported(transfer),
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                    return Err(StoreRefusal::ExportExists(transfer.file).into());
                }
                Err(error) => return Err(unwritable(transfer.file)(error)),
            },
            Effect::Import(file, export) => {
                let _lock = self.archive.storage.lock();
                let (transfer, arrived) = import(*export, &file, &self.open.id, &mut self.archive)
                    .map_err(unwritable(format!("what {file} holds")))?;
                self.shown.is_stale = true;
                let further = |kind| self.further_copy(kind, &arrived, session, host);
                let games = GameKind::ALL.into_iter().filter_map(further).collect();
                let (front, content) = (session.front(), Content::Imported(Box::new(transfer)));
                return Ok(session::Effect::Adopt(Box::new(Adoption { games, front, content })));
            }
        }))
    }

    /// The game of this `number`, or else the newest sound one that is not open here.
    fn game_to_resume(
        &mut self,
        number: Option<i64>,
        session: &Session,
        host: &mut dyn Host,
    ) -> Result<AdoptedGame, Refusal> {
        let Some(number) = number else {
            let (mut games, _) =
                self.archive.games().map_err(unreadable("the unfinished games"))?;
            games.retain(|game| game.label.is_under_way && !self.open.has(game, session));
            let game = self.archive.first_that_replays(&games, host)?;
            return game.ok_or(StoreRefusal::NothingToResume(None).into());
        };
        let names = self.unfinished(session)?.names;
        // Other sessions do not change a list under the player's eyes.
        let seen = numbered(&self.shown.names, number).filter(|_| !self.shown.is_stale);
        let name = seen.or(numbered(&names, number));
        let name = name.ok_or(StoreRefusal::NothingToResume(last_number(&names)))?;
        match self.archive.game(name) {
            Ok(game) if game.label.is_under_way => self.archive.adoptable(&game, host),
            Ok(_) | Err(Unreadable::Missing) => Err(StoreRefusal::NoLongerKept(number).into()),
            Err(fault) => {
                Err(Refusal::CannotRead(self.archive.storage.describe(name), fault.to_string()))
            }
        }
    }

    fn plan_forget(&mut self, number: i64, session: &Session) -> Result<Effect, Refusal> {
        let names = self.unfinished(session)?.names;
        let name = match (numbered(&self.shown.names, number), numbered(&names, number)) {
            // Where the number could mean two games, it does not guess.
            (Some(seen), now) if self.shown.is_stale && now != Some(seen) => {
                Err(StoreRefusal::Renumbered)
            }
            (seen, now) => seen.or(now).ok_or(StoreRefusal::NothingToForget(last_number(&names))),
        }?;
        let forgotten = match self.archive.game(name) {
            Ok(game) if game.label.is_under_way => Forgotten::Game {
                progress: game.label.progress,
                is_here: self.open.has(&game, session),
            },
            Err(Unreadable::Damaged(_)) => Forgotten::File(self.archive.storage.describe(name)),
            Ok(_) | Err(_) => return Err(StoreRefusal::NoLongerKept(number).into()),
        };
        Ok(Effect::Forget(name.clone(), Box::new(forgotten)))
    }

    fn plan_export(&mut self, name: &str, session: &Session) -> Result<Effect, Refusal> {
        let export = Export::of(&mut self.archive, &self.open, session)
            .map_err(unreadable("your results and games"))?;
        let text = export.to_text();
        if text.len() > export::MAX_BYTES {
            return Err(Refusal::CannotWrite(name.to_owned(), BadExport::TooLarge.to_string()));
        }
        Ok(Effect::Export(Box::new(export.summary(name)), text))
    }

    fn share(
        &mut self,
        date: Option<Date>,
        session: &Session,
        host: &mut dyn Host,
    ) -> Result<Content, Refusal> {
        let day = match date {
            Some(Date::Today) => host.today().ok_or(Refusal::NoDate)?,
            Some(Date::On(day)) => day,
            None if session.guide(session.front()).is_some() => {
                return Err(StoreRefusal::OnlyALesson.into());
            }
            None if let Some(result) = self.earlier_result(session) => {
                return Ok(Content::ShareResults([result].into(), self.stats(host)?.daily_streak));
            }
            None => {
                session.game(session.front()).ok_or(StoreRefusal::NothingToShare)?;
                let scorecard = self.scorecard(session, host).map(Box::new);
                return Ok(scorecard.map_or(Content::SharePuzzle, Content::Share));
            }
        };
        let stats = self.stats(host)?;
        let results: Box<[_]> = stats.results_of(day).collect();
        if results.is_empty() {
            return Err(StoreRefusal::NoResultOn(day).into());
        }
        Ok(Content::ShareResults(results, stats.daily_streak))
    }

    /// The unfinished games, by whose numbers the player will go from now on.
    fn list_to_show(&mut self, session: &Session) -> Result<Box<UnfinishedGames>, Refusal> {
        let list = self.unfinished(session)?;
        self.shown = ShownList { names: list.names.clone(), is_stale: false };
        Ok(Box::new(list))
    }

    /// The figures as they stand today.
    fn stats(&mut self, host: &mut dyn Host) -> Result<Stats, Refusal> {
        // After a crash, a game may hold an ending that the results lack.
        let _ = self.archive.games();
        Ok(self.archive.results().map_err(unreadable("the results"))?.stats().on(host.today()))
    }
}

/// The export in the file of this `name`, if it is fit to take the place of any `own` game.
fn read_export(name: &str, own: &[StoredGame], host: &mut dyn Host) -> Result<Export, Refusal> {
    let export = match host.read(name) {
        Ok(text) => Export::parse(&text).and_then(|export| export.checked_against(own)),
        Err(error) if error.kind() == ErrorKind::FileTooLarge => Err(BadExport::TooLarge),
        Err(error) => return Err(unreadable(name)(error)),
    };
    export.map_err(|fault| StoreRefusal::BadExport(name.to_owned(), fault.to_string()).into())
}

fn numbered(names: &[String], number: i64) -> Option<&String> {
    names.get(usize::try_from(number).ok()?.checked_sub(1)?)
}

fn last_number(names: &[String]) -> Option<usize> {
    Some(names.len()).filter(|&count| count > 0)
}

pub(super) fn unreadable(what: &str) -> impl Fn(io::Error) -> Refusal {
    move |error| Refusal::CannotRead(what.to_owned(), error.to_string())
}

fn unwritable(what: String) -> impl FnOnce(io::Error) -> Refusal {
    move |error| Refusal::CannotWrite(what, error.to_string())
}
