//! What outlasts a visit: unfinished games, the last sessions, results and lessons.
//!
//! The store follows a session and never changes one. Each reply says what changed, and the store
//! writes for that, for a change of the game in front, and for whatever it still owes. A front end
//! hands in a [`Storage`] for the texts, and knows nothing of what they mean.

mod archive;
mod ended_games;
mod export;
mod import;
mod interpreter;
mod log;
mod migration;
mod open_game;
mod open_session;
mod overview;
mod restore;
mod results;
mod storage;
mod stored_game;
mod stored_session;
#[cfg(feature = "web")]
mod tab;

pub use storage::Storage;
pub use stored_session::SessionId;

#[cfg(feature = "web")]
pub(crate) use export::Export;
pub(crate) use interpreter::Effect;
pub(crate) use overview::{DailyState, Overview};
pub(crate) use restore::Wanted;

use std::io;

use self::archive::Archive;
use self::interpreter::ShownList;
use self::open_session::OpenSession;
use self::storage::NoStorage;
use crate::language::{MAX_SCRIPT_BYTES, StoreRefusal};
use crate::model::GameKind;
use crate::session::{self, Change, Content, Host, Reply, Session};

/// More than one typed line can add to a save.
const ROOM_FOR_A_LINE: usize = 64 << 10;

/// One session's use of what is stored.
pub(crate) struct Store {
    archive: Archive,
    open: OpenSession,
    shown: ShownList,
    /// Whether it writes, and does not only read.
    persists: bool,
    /// Whether the last write failed. What that was to write is still owed.
    is_failing: bool,
}

/// The stages of a line. Plan and commit are in `interpreter.rs`.
impl Store {
    /// Makes up for a write that has failed.
    pub(crate) fn retry(&mut self, session: &Session) {
        if self.is_failing {
            self.write(session);
        }
    }

    /// Refuses an `effect` that could make a save too large to load.
    pub(crate) fn check_room(&self, effect: &session::Effect) -> Result<(), StoreRefusal> {
        let bytes: usize = self.open.games.iter().map(|game| game.bytes).sum();
        let is_full = self.persists && bytes + ROOM_FOR_A_LINE > MAX_SCRIPT_BYTES;
        if is_full && effect.lengthens_history() { Err(StoreRefusal::HistoryFull) } else { Ok(()) }
    }

    /// Makes sure that the unfinished games which `effect` replaces are stored, and gives any
    /// that cannot be.
    pub(crate) fn protect(&mut self, effect: &Effect, session: &Session) -> Option<Vec<GameKind>> {
        let Effect::Session(effect) = effect else { return None };
        let is_leaving = |&kind: &GameKind| effect.replaces(kind) && session.is_under_way(kind);
        let mut at_risk: Vec<_> = GameKind::ALL.into_iter().filter(is_leaving).collect();
        if !at_risk.is_empty() && self.persists {
            self.open.verify(session, &mut self.archive);
            self.write(session);
            at_risk.retain(|&kind| !self.open.game(kind).is_stored);
            at_risk
                .iter()
                .for_each(|&it| self.open.note_as_forgotten(it, session, &mut self.archive));
        }
        Some(at_risk).filter(|games| !games.is_empty())
    }

    /// Follows the change that `reply` tells of, and writes for it. While the prompt
    /// `is_opening`, a fresh game is only looked at, and is not written until it is played.
    pub(crate) fn persist(
        &mut self,
        reply: &Reply,
        is_opening: bool,
        session: &Session,
        host: &mut dyn Host,
    ) {
        let (open, archive) = (&mut self.open, &mut self.archive);
        reply.change.iter().for_each(|change| open.follow(change, session, archive));
        if !self.persists {
            return;
        }
        open.is_playing |= match &reply.change {
            None | Some(Change::Dealt(_) | Change::LessonWon(_) | Change::HelpedWith(_)) => false,
            Some(Change::Opened(_)) => !is_opening,
            Some(Change::Adopted(games)) => is_opening || !games.is_empty(),
            Some(Change::Advanced(_) | Change::Ended(_) | Change::Loaded) => true,
        };
        let has_counted_help = match reply.change {
            Some(Change::HelpedWith(puzzle)) => archive.count_hint_in(puzzle, host),
            Some(Change::Advanced(_)) => session.replay().is_some(),
            _ => false,
        };
        if has_counted_help {
            let warning = "that counts as a hint in your own unfinished game of this puzzle.";
            archive.warnings.untold.push(warning.to_owned());
        }
        if let &Content::Resumed(kind) = reply.content() {
            // To be written again makes it the newest.
            open.games[kind as usize].is_stored = false;
        }
        if let Some(Change::Ended(kind)) = reply.change {
            open.end(kind, session, host.today(), archive.storage.now());
        }
        session.puzzle_seen_by_cheat().into_iter().for_each(|puzzle| archive.note_cheat(puzzle));
        self.write(session);
        let unwritten = match reply.change {
            Some(Change::Ended(_)) if !self.archive.results.owed().is_empty() => "result",
            Some(Change::LessonWon(_)) if self.archive.owes() => "lesson",
            _ => return,
        };
        let warning =
            "is not recorded yet. Once the store works again, any command or `quit` records it";
        self.archive.warnings.untold.push(format!("this {unwritten} {warning}."));
    }

    pub(crate) fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.archive.warnings.untold)
    }

    /// Writes all that is owed, and warns if that begins to fail.
    fn write(&mut self, session: &Session) {
        let written = self.try_to_write(session);
        let was_failing = std::mem::replace(&mut self.is_failing, written.is_err());
        if let Some(error) = written.err().filter(|_| !was_failing) {
            let warning = format!("cannot autosave: {error}. `save NAME` still works.");
            self.archive.warnings.untold.push(warning);
        }
    }

    /// With nothing owed, it opens no file and takes no lock.
    fn try_to_write(&mut self, session: &Session) -> io::Result<()> {
        let is_session_owed = self.open.owes(session);
        if !self.persists || !is_session_owed && !self.archive.owes() {
            return Ok(());
        }
        let _lock = self.archive.storage.lock();
        self.shown.is_stale |= is_session_owed && self.open.owed_games(session).count() > 0;
        // The games go first. After a crash, the logs are made up from their labels.
        let games =
            if is_session_owed { self.open.write(session, &mut self.archive) } else { Ok(()) };
        games.and(self.archive.write_owed())
    }
}

/// Arriving and leaving.
impl Store {
    pub(crate) fn new(storage: Box<dyn Storage>, id: SessionId, persists: bool) -> Self {
        let (archive, open) = (Archive::new(storage), OpenSession::new(id));
        Self { archive, open, shown: ShownList::default(), persists, is_failing: false }
    }

    /// A store that holds nothing, and writes nothing.
    pub(crate) fn none() -> Self {
        Self::new(Box::new(NoStorage), SessionId::default(), false)
    }

    /// Takes in what an earlier release or a crash has left, and removes what nobody needs.
    pub(crate) fn tidy(&mut self) {
        if self.persists {
            let _lock = self.archive.storage.lock();
            // Whatever fails here is left for the next time, and loses nothing meanwhile.
            let _ = migration::migrate(&mut self.archive);
            let _ = import::finish_interrupted(&self.open.id, &mut self.archive);
            let _ = self.archive.remove_unneeded();
        }
    }

    /// Makes this the last session, and tells whether coming back will find all that it played.
    pub(crate) fn close(&mut self, session: &Session) -> bool {
        self.open.written = None;
        self.open.verify(session, &mut self.archive);
        if let Err(error) = self.try_to_write(session) {
            let warning = format!("cannot autosave: {error}. Your latest play is not saved.");
            self.archive.warnings.untold.push(warning);
            return false;
        }
        if !self.open.is_playing {
            return false;
        }
        self.tidy();
        self.open.games.iter().flat_map(|game| &game.name).all(|it| self.archive.game(it).is_ok())
    }
}
