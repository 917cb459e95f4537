//! The session at this prompt, as the store follows it.

use std::io;

use super::archive::Archive;
use super::open_game::OpenGame;
use super::storage::Unreadable;
use super::stored_game::{Relation, Stopwatch, StoredGame};
use super::stored_session::{LATEST, SessionId, StoredSession};
use crate::model::{Day, GameKind};
use crate::results::{Ending, GameLink};
use crate::session::{Change, Session};

pub(super) struct OpenSession {
    pub(super) id: SessionId,
    /// By [`GameKind`].
    pub(super) games: [OpenGame; 2],
    /// Until a game is played or resumed nothing is written, so `--resume` still opens the
    /// session before.
    pub(super) is_playing: bool,
    /// Its own file, as it last wrote it.
    pub(super) written: Option<StoredSession>,
    /// The ending that a move has just made, until the write that follows it.
    ending: Option<(GameKind, Ending)>,
}

impl OpenSession {
    pub(super) fn new(id: SessionId) -> Self {
        Self { id, games: Default::default(), is_playing: false, written: None, ending: None }
    }

    pub(super) fn game(&self, kind: GameKind) -> &OpenGame {
        &self.games[kind as usize]
    }

    /// Takes in a `change` that `session` has just had. It writes nothing.
    pub(super) fn follow(&mut self, change: &Change, session: &Session, archive: &mut Archive) {
        let now = archive.storage.now();
        let fresh = || OpenGame { time: Some(Stopwatch::started(now)), ..OpenGame::default() };
        let loaded = |kind| OpenGame {
            is_chosen: true,
            is_loaded: true,
            // A game that arrives with several moves was played elsewhere, in a time unknown.
            time: fresh().time.filter(|_| session.moves(kind) <= 1),
            ..OpenGame::default()
        };
        match *change {
            Change::Dealt(kind) => self.games[kind as usize] = fresh(),
            Change::Opened(kind) => {
                self.games[kind as usize] = OpenGame { is_chosen: true, ..fresh() };
            }
            Change::Advanced(kind) | Change::Ended(kind) => {
                let game = &mut self.games[kind as usize];
                // A move with no game before it deals one.
                let is_just_dealt = game.bytes == 0 && !game.is_loaded && game.time.is_none();
                game.time =
                    if is_just_dealt { fresh().time } else { game.time.map(|it| it.at(now)) };
                (game.is_stored, game.is_chosen) = (false, true);
                (game.plan, game.is_set_aside) = (None, false);
            }
            Change::Loaded => self.games = GameKind::ALL.map(loaded),
            Change::Adopted(ref games) => {
                for &(kind, ref link) in games {
                    let game = link.as_ref().and_then(|link| {
                        Some(OpenGame::of(&archive.game(&link.name).ok()?, link.chosen, archive))
                    });
                    self.games[kind as usize] = game.unwrap_or_else(|| loaded(kind));
                }
            }
            Change::LessonWon(lesson) => archive.lessons_won.push(lesson),
            Change::HelpedWith(_) => {}
        }
    }

    /// Notes that a move has ended the game of this kind, on this `day`.
    pub(super) fn end(&mut self, kind: GameKind, session: &Session, day: Option<Day>, now: u64) {
        let game = session.game(kind).filter(|game| game.is_fair());
        self.ending =
            game.map(|game| (kind, Ending { day, at: Some(now), ..session.ending(game) }));
    }

    /// Whether `session` has `game` open, and no other session has taken it further.
    pub(super) fn has(&self, game: &StoredGame, session: &Session) -> bool {
        let relation = || game.compared_with(&session.journal(game.kind())?);
        self.game(game.kind()).name.as_ref() == Some(&game.name)
            && matches!(relation(), Some(Relation::Behind | Relation::Same))
    }

    /// The games that are under way in `session`, and that no file holds as they stand.
    pub(super) fn unstored(&self, session: &Session, now: u64) -> Vec<StoredGame> {
        let kinds = self.owed_games(session).filter(|&kind| session.is_under_way(kind));
        kinds
            .filter_map(|kind| Some(self.game(kind).labelled(StoredGame::of(session, kind, now)?)))
            .collect()
    }

    /// Logs the game of this kind as forgotten, just as it stands in `session`. Whatever its file
    /// lacks, such as a hint, then still counts against that try.
    pub(super) fn note_as_forgotten(
        &self,
        kind: GameKind,
        session: &Session,
        archive: &mut Archive,
    ) {
        if let Some(game) = StoredGame::of(session, kind, 0) {
            archive.note_end_of(&self.game(kind).labelled(game), true);
        }
    }

    /// The one in front comes last, so that it is the newest. A lesson is never stored.
    pub(super) fn owed_games(&self, session: &Session) -> impl Iterator<Item = GameKind> {
        let is_owed =
            |&kind: &_| !self.game(kind).is_stored && session.ordinary_game(kind).is_some();
        [session.front().other(), session.front()].into_iter().filter(is_owed)
    }

    /// Whether anything of `session` is still to be written.
    pub(super) fn owes(&self, session: &Session) -> bool {
        self.is_playing && (self.owed_games(session).count() > 0 || !self.is_written(session))
    }

    fn is_written(&self, session: &Session) -> bool {
        self.written
            .as_ref()
            .is_some_and(|it| it.front == session.front() && it.games == self.links())
    }

    fn links(&self) -> Vec<GameLink> {
        self.games.iter().filter_map(OpenGame::link).collect()
    }

    /// Has the next write store again any game that its file no longer holds.
    pub(super) fn verify(&mut self, session: &Session, archive: &mut Archive) {
        let is_own = |&kind: &_| session.game(kind) == session.ordinary_game(kind);
        for kind in GameKind::ALL.into_iter().filter(is_own) {
            self.games[kind as usize].verify(&session.journal(kind).unwrap_or_default(), archive);
        }
    }

    /// Writes the games that have changed, and then its own file, which makes it the last session.
    pub(super) fn write(&mut self, session: &Session, archive: &mut Archive) -> io::Result<()> {
        let (latest, now) = (archive.session(LATEST), archive.storage.now());
        let mut written = Ok(());
        for kind in self.owed_games(session).collect::<Vec<_>>() {
            let ending = self.ending.take_if(|(ended, _)| *ended == kind).map(|(_, it)| it);
            if let Some(game) = StoredGame::of(session, kind, now) {
                written =
                    written.and(self.games[kind as usize].write(game, ending, &self.id, archive));
            }
        }
        let own_rank = self.written.as_ref().map(|own| own.rank);
        if self.is_written(session) && latest.as_ref().ok().map(|it| it.rank) == own_rank {
            return written;
        }
        let own = StoredSession::new(&self.id, archive.next_rank(), session.front(), self.links());
        // The copy goes first, so that no session ever ranks above it.
        if !matches!(latest, Err(Unreadable::LaterFormat(_))) {
            written = written.and(archive.storage.write(LATEST, &own.to_text()));
        }
        let stored = archive.storage.write(&own.name, &own.to_text());
        self.written = stored.is_ok().then_some(own);
        written.and(stored)
    }
}
