//! Brings a stored session back, with each of its games as far as anyone has played it.

use super::archive::Archive;
use super::migration;
use super::open_game::OpenGame;
use super::puzzle::Puzzle;
use super::stored_game::{Relation, StoredGame};
use super::stored_session::{SessionId, StoredSession};
use crate::model::GameKind;
use crate::session::{Host, Session};

/// What a comeback works on.
pub(super) struct Comeback<'a> {
    pub(super) archive: &'a mut Archive,
    pub(super) open: &'a mut [OpenGame; 2],
    pub(super) session: &'a mut Session,
    pub(super) host: &'a mut dyn Host,
}

impl Comeback<'_> {
    /// Opens the session of this id, and tells whether there was one.
    pub(super) fn session(&mut self, id: &SessionId) -> bool {
        let sessions = self.archive.sessions();
        sessions.iter().any(|stored| stored.name == id.file() && self.open_session(stored))
    }

    /// Opens the newest session that has a sound game, and tells whether there was one.
    pub(super) fn last_session(&mut self) -> bool {
        let sessions = self.archive.sessions();
        let newest = sessions.first().map(|newest| newest.rank);
        migration::restore_newer(self.archive, newest, self.session, self.host)
            || sessions.iter().any(|stored| self.open_session(stored))
    }

    /// As [`Self::last_session`], and then opens the newest unfinished game of each kind
    /// that the player had not chosen one of.
    pub(super) fn last_games(&mut self) -> bool {
        let mut is_back = self.last_session();
        for game in self.archive.games().unwrap_or_default().0 {
            let kind = game.kind();
            let is_gap = !self.open[kind as usize].is_chosen && !self.session.is_tried(kind);
            let is_opened = game.label.kept && is_gap && self.open_game(&game, true);
            if is_opened && !is_back {
                self.session.bring_to_front(kind);
                is_back = true;
            }
        }
        is_back
    }

    /// Opens a further copy of the game of this kind, and tells whether there was one.
    pub(super) fn catch_up(&mut self, kind: GameKind) -> bool {
        let Some(game) = self.session.ordinary_game(kind) else {
            return false;
        };
        let (open, is_tried) = (&self.open[kind as usize], self.session.is_tried(kind));
        let is_further = |file: &StoredGame| {
            // Any try is further than a puzzle that has only been looked at.
            let is_own = open.name.as_ref() == Some(&file.name) || !is_tried;
            is_own && file.label.kept && file.compared_with(&open.journal) == Some(Relation::Ahead)
        };
        let further = self.archive.games_of(Puzzle::of(game)).into_iter().find(is_further);
        further.is_some_and(|file| self.open_game(&file, true))
    }

    fn open_session(&mut self, stored: &StoredSession) -> bool {
        let mut is_opened = stored.games.is_empty();
        for link in &stored.games {
            let game = self.archive.game(&link.name);
            is_opened |= game.is_ok_and(|game| self.open_game(&game, link.chosen));
        }
        if is_opened {
            self.session.bring_to_front(stored.front);
        }
        is_opened
    }

    fn open_game(&mut self, game: &StoredGame, is_chosen: bool) -> bool {
        let kind = game.kind();
        match self.archive.replay(game, self.host) {
            Ok(replayed) => self.session.adopt(replayed, kind),
            Err(damage) => {
                self.archive.warnings.about(&game.name, damage);
                return false;
            }
        }
        let journal = self.session.journal(kind).unwrap_or_default();
        self.open[kind as usize] = OpenGame::of(game, journal, is_chosen);
        true
    }
}
