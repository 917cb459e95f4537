//! Brings sessions, games and results back from the store.

use std::io;

use super::keeper::Memory;
use super::results::Results;
use super::{autosaves, kept};
use crate::model::GameKind;
use crate::present::kept::KeptGame;
use crate::session::{Flags, Host, Refusal, Session};

impl Memory {
    pub(in crate::repl) fn results(&self) -> io::Result<Results> {
        Results::read(&*self.store)
    }

    /// The kept games, newest first, each with its name in the store.
    pub(in crate::repl) fn kept_games(&self) -> io::Result<Vec<(KeptGame, String)>> {
        let is_here = |name: &String| {
            self.playing.iter().flatten().any(|playing| playing.name.as_ref() == Some(name))
        };
        let listed = (1..).zip(kept::newest_first(&*self.store)?).map(|(number, kept)| {
            let age = self.store.now().saturating_sub(kept.label.played) / 1000;
            (
                KeptGame { number, progress: kept.label.about, age, here: is_here(&kept.name) },
                kept.name,
            )
        });
        Ok(listed.collect())
    }

    /// A session that holds the kept game of this name and kind.
    pub(in crate::repl) fn replay(
        &self,
        name: &str,
        kind: GameKind,
        host: &mut dyn Host,
    ) -> Result<Session, Refusal> {
        let unreadable = |cause: String| Refusal::CannotRead(self.store.describe(name), cause);
        let script = self.store.read(name).map_err(|error| unreadable(error.to_string()))?;
        let mut session = Session::for_script(Flags::default());
        session.restore(&self.store.describe(name), &script, host)?;
        match session.game(kind) {
            Some(_) => Ok(session),
            None => Err(unreadable("it holds no game".to_owned())),
        }
    }

    /// Loads the newest sound autosave into `session`, warning of any that are
    /// not, and tells whether there was one. With `prompt`, only that prompt's will do.
    pub(in crate::repl) fn restore(
        &mut self,
        session: &mut Session,
        prompt: Option<&str>,
        host: &mut dyn Host,
    ) -> bool {
        let mut all = autosaves::newest_first(&*self.store).unwrap_or_default();
        all.retain(|autosave| {
            prompt.is_none_or(|prompt| autosave.name == autosaves::name_for(prompt))
        });
        for autosave in all {
            match autosave.restore(&*self.store, session, host) {
                Err(cause) => self.warnings.push(cause),
                Ok(()) => {
                    self.asked = autosave.asked();
                    self.resumed_from = Some(autosave.name);
                    // This prompt carries on for that one, and may be asked for in its turn.
                    self.has_played = prompt.is_some();
                    return true;
                }
            }
        }
        false
    }

    /// Gives `session` the newest kept game of each kind that it never asked
    /// for, and tells which kind was the newest.
    pub(in crate::repl) fn fill_gaps(
        &mut self,
        session: &mut Session,
        host: &mut dyn Host,
    ) -> Option<GameKind> {
        let mut newest = None;
        for (game, name) in self.kept_games().unwrap_or_default() {
            let kind = game.progress.puzzle.variety.game;
            if self.asked.contains(&kind) || session.moves(kind) > 0 {
                continue;
            }
            match self.replay(&name, kind, host) {
                Err(refusal) => self.warnings.push(refusal.to_string()),
                Ok(kept) => {
                    session.adopt(&kept, kind);
                    newest.get_or_insert(kind);
                }
            }
        }
        newest
    }
}
