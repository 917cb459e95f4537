//! The session at this prompt, as the store follows it.

use std::io;

use super::archive::Archive;
use super::ending::Ending;
use super::kept_game::KeptGame;
use super::open_game::OpenGame;
use super::puzzle::Progress;
use super::snapshot::Snapshot;
use super::stored_game::{Relation, StoredGame};
use super::stored_session::{GameLink, SessionId, StoredSession};
use crate::model::{Day, GameKind};
use crate::session::Session;

pub(super) struct OpenSession {
    pub(super) id: SessionId,
    /// By [`GameKind`].
    pub(super) games: [OpenGame; 2],
    /// Looking displaces no session, so nothing is written until a game is played or resumed.
    pub(super) is_recording: bool,
}

/// Why a session is being written.
#[derive(Clone, Copy)]
pub(super) enum Occasion {
    Command,
    /// A move has just ended the game in front, on this date.
    Ending(Option<Day>),
    /// The player is leaving, so it is to be the last session.
    Leaving,
}

impl OpenSession {
    pub(super) fn new(id: SessionId) -> Self {
        Self { id, games: Default::default(), is_recording: false }
    }

    pub(super) fn game(&self, kind: GameKind) -> &OpenGame {
        &self.games[kind as usize]
    }

    /// Notes that the player has played the game of this kind.
    pub(super) fn play(&mut self, kind: GameKind) {
        (self.games[kind as usize].is_chosen, self.is_recording) = (true, true);
    }

    /// Whether `session` has `game` open, and no other session has taken it further.
    pub(super) fn has(&self, game: &StoredGame, session: &Session) -> bool {
        let relation = || game.compared_with(&session.journal(game.kind())?);
        self.game(game.kind()).name.as_ref() == Some(&game.name)
            && matches!(relation(), Some(Relation::Behind | Relation::Same))
    }

    /// The game of this kind, if it is under way and could not be stored.
    pub(super) fn unstored(&self, kind: GameKind, session: &Session) -> Option<KeptGame> {
        let progress = Progress::of(session, session.game(kind)?);
        (session.is_under_way(kind) && !self.game(kind).is_stored).then_some(KeptGame {
            number: 0,
            progress,
            age: 0,
            here: true,
        })
    }

    /// Has the next write store again any game that its file no longer holds.
    pub(super) fn verify(&mut self, archive: &mut Archive) {
        self.games.iter_mut().for_each(|game| game.verify(archive));
    }

    /// Writes the games that have changed, and then its own file. Tells whether any game had.
    pub(super) fn write(
        &mut self,
        session: &Session,
        occasion: Occasion,
        archive: &mut Archive,
    ) -> bool {
        let kinds = [session.front().other(), session.front()];
        let games: Vec<_> =
            kinds.into_iter().filter_map(|kind| snapshot(session, kind, occasion)).collect();
        for game in &games {
            let is_news = self.games[game.kind() as usize].follow(game, archive.storage.now());
            if is_news
                && game.is_exposed
                && let Err(error) = archive.note_cheat(game.progress.puzzle)
            {
                archive.warnings.after_writing(&Err(error));
            }
        }
        if !self.is_recording {
            return false;
        }
        let _lock = archive.storage.lock();
        let sessions = archive.sessions();
        let newest = sessions.first().map(|newest| newest.rank);
        let (mut written, mut has_changed) = (Ok(()), false);
        for game in games {
            let open = &mut self.games[game.kind() as usize];
            if !open.is_stored {
                let rank = archive.next_rank(newest);
                written = written.and(open.store(game, (&self.id, rank), archive));
                has_changed = true;
            }
        }
        let must_be_last = has_changed || matches!(occasion, Occasion::Leaving);
        let own =
            StoredSession::new(&self.id, archive.next_rank(newest), session.front(), self.links());
        let place = sessions.iter().position(|stored| stored.says_the_same_as(&own));
        if place.is_none_or(|place| place > 0 && must_be_last) {
            written = written.and(write_session(&own, archive));
        }
        archive.warnings.after_writing(&written);
        has_changed
    }

    fn links(&self) -> Vec<GameLink> {
        let link =
            |game: &OpenGame| Some(GameLink { name: game.name.clone()?, chosen: game.is_chosen });
        self.games.iter().filter_map(link).collect()
    }
}

fn snapshot(session: &Session, kind: GameKind, occasion: Occasion) -> Option<Snapshot> {
    let (game, mut snapshot) = (session.game(kind)?, Snapshot::of(session, kind)?);
    if let Occasion::Ending(day) = occasion
        && kind == session.front()
        && game.is_fair()
        && snapshot.is_tried
    {
        snapshot.ended = Some(Ending::of(session, game, day));
    }
    Some(snapshot)
}

fn write_session(session: &StoredSession, archive: &mut Archive) -> io::Result<()> {
    archive.write_session(session)?;
    // What is left over does no harm.
    let _ = archive.sweep();
    Ok(())
}
