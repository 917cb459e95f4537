//! Follows a session, and keeps the store up to date with it.

use std::io;

use super::kept::{self, Snapshot};
use super::{autosaves, import, results};
use crate::language::MAX_SCRIPT_BYTES;
use crate::model::{Day, GameKind};
use crate::present::puzzle::Puzzle;
use crate::present::scorecard::Score;
use crate::repl::store::Store;
use crate::session::Session;

/// More than one typed line can add to a save.
const ROOM_FOR_A_LINE: usize = 64 << 10;

/// How the games came to stand as they do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::repl) enum Arrival {
    /// By a command that changed no game, but for counting a hint.
    Looked,
    /// By a command that changed this game.
    Played(GameKind),
    Loaded,
    /// By `resume`.
    Resumed,
    /// With the prompt itself, which may have been opened on a game of the player's choice.
    Opened(Option<GameKind>),
}

/// One prompt's use of a store.
pub(in crate::repl) struct Memory {
    pub(super) store: Box<dyn Store>,
    /// By [`GameKind`].
    pub(super) playing: [Option<Playing>; 2],
    /// The games that the player chose, and was not merely shown.
    pub(super) asked: Vec<GameKind>,
    /// The autosave that this prompt opened, while it has none of its own.
    pub(super) resumed_from: Option<String>,
    /// Looking displaces no autosave, so there is none until a game changes.
    pub(super) has_played: bool,
    is_failing: bool,
    script_bytes: usize,
    pub(super) warnings: Vec<String>,
}

/// A game that this prompt is playing.
pub(super) struct Playing {
    game: Snapshot,
    /// Its name among the kept games.
    pub(super) name: Option<String>,
    is_stored: bool,
}

impl Memory {
    pub(in crate::repl) fn new(store: Box<dyn Store>) -> Self {
        Self {
            store,
            playing: [None, None],
            asked: Vec::new(),
            resumed_from: None,
            has_played: false,
            is_failing: false,
            script_bytes: 0,
            warnings: Vec::new(),
        }
    }

    pub(in crate::repl) fn import(&mut self) {
        // What is left out is tried again by the next prompt.
        let _ = import::unlabelled_games(&mut *self.store);
    }

    /// Brings the store up to date with `session`.
    pub(in crate::repl) fn follow(
        &mut self,
        session: &Session,
        arrival: Arrival,
        today: Option<Day>,
    ) {
        match arrival {
            Arrival::Played(kind) | Arrival::Opened(Some(kind)) if !self.asked.contains(&kind) => {
                self.asked.push(kind)
            }
            Arrival::Loaded => self.asked = GameKind::ALL.to_vec(),
            Arrival::Played(_) | Arrival::Looked | Arrival::Resumed | Arrival::Opened(_) => {}
        }
        self.asked.retain(|&kind| session.game(kind).is_some());
        self.has_played |=
            matches!(arrival, Arrival::Played(_) | Arrival::Loaded | Arrival::Resumed);
        let [behind, front] = [session.front().other(), session.front()]
            .map(|kind| self.follow_game(session, kind, arrival, today));
        let autosaved = self.autosave(session);
        self.note(behind.and(front).and(autosaved));
    }

    /// Whether these games are safe in the store, so that they can be replaced.
    pub(in crate::repl) fn secure(&mut self, games: &[GameKind]) -> bool {
        let stored = games.iter().try_for_each(|&kind| self.store_game(kind));
        self.note(stored)
    }

    /// Puts the games aside, and tells whether `--resume` will bring them back.
    pub(in crate::repl) fn close(&mut self, session: &Session) -> bool {
        let [behind, front] =
            [session.front().other(), session.front()].map(|kind| self.put_aside(kind));
        let newest = autosaves::newest_first(&*self.store).unwrap_or_default().into_iter().next();
        // A session that was resumed and only looked at may have been overtaken since.
        self.has_played |=
            self.resumed_from.is_some() && newest.map(|newest| newest.name) != self.resumed_from;
        let autosaved = self.autosave(session);
        // This warning is the last word, so it is given even if it was given before.
        self.is_failing = false;
        self.note(behind.and(front).and(autosaved))
            && (self.has_played || self.resumed_from.is_some())
    }

    /// Whether another move could make the autosave too large to load.
    pub(in crate::repl) fn is_full(&self) -> bool {
        self.script_bytes + ROOM_FOR_A_LINE > MAX_SCRIPT_BYTES
    }

    pub(in crate::repl) fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }

    fn follow_game(
        &mut self,
        session: &Session,
        kind: GameKind,
        arrival: Arrival,
        today: Option<Day>,
    ) -> io::Result<()> {
        let (now, before) = (Snapshot::of(session, kind), self.playing[kind as usize].as_ref());
        if before.is_some_and(|before| before.is_stored && now.as_ref() == Some(&before.game)) {
            return Ok(());
        }
        let goes_on =
            now.as_ref().zip(before).is_some_and(|(now, before)| now.continues(&before.game));
        let put_aside = if goes_on { Ok(()) } else { self.put_aside(kind) };
        let Some(game) = now else { return put_aside };
        let before = self.playing[kind as usize].take();
        let (moves_before, was_tried) = (before.as_ref())
            .map_or((0, false), |before| (before.game.progress.moves, before.game.is_tried()));
        let is_another_try = game.is_tried()
            && !was_tried
            && match arrival {
                Arrival::Looked | Arrival::Played(_) => true,
                Arrival::Loaded => game.forerunners(&*self.store).is_ok_and(|kept| kept.is_empty()),
                Arrival::Resumed | Arrival::Opened(_) => false,
            };
        if is_another_try {
            // If the results cannot be written, the ending says so.
            let _ = results::note_try(&mut *self.store, game.progress.puzzle);
        }
        if arrival == Arrival::Played(kind) && game.is_over && game.progress.moves > moves_before {
            self.record(session, kind, today);
        }
        let name = before.and_then(|before| before.name);
        self.playing[kind as usize] = Some(Playing { game, name, is_stored: false });
        put_aside.and(self.store_game(kind))
    }

    fn record(&mut self, session: &Session, kind: GameKind, today: Option<Day>) {
        let Some(game) = session.game(kind).filter(|game| game.is_fair()) else { return };
        let (puzzle, score) = (Puzzle::of(game), Score::of(session, game));
        if let Err(error) = results::note_ending(&mut *self.store, puzzle, score, today) {
            self.warnings.push(format!("this result is not recorded: {error}"));
        }
    }

    fn store_game(&mut self, kind: GameKind) -> io::Result<()> {
        let Some(playing) = &mut self.playing[kind as usize] else { return Ok(()) };
        let (now, prompt) = (self.store.now(), self.store.prompt());
        playing.name = playing.game.keep(&mut *self.store, now, Some(prompt))?;
        playing.is_stored = true;
        Ok(())
    }

    fn put_aside(&mut self, kind: GameKind) -> io::Result<()> {
        let playing = self.playing[kind as usize].take();
        let Some(playing) = playing.filter(|playing| playing.game.is_worth_keeping()) else {
            return Ok(());
        };
        let now = self.store.now();
        playing.game.keep(&mut *self.store, now, None)?;
        kept::prune(&mut *self.store)
    }

    fn autosave(&mut self, session: &Session) -> io::Result<()> {
        let script = session.to_script();
        self.script_bytes = script.len();
        if !self.has_played {
            return Ok(());
        }
        autosaves::write(&mut *self.store, &script, self.asked.clone())
    }

    /// Warns when writing begins to fail, and tells whether it worked.
    fn note(&mut self, written: io::Result<()>) -> bool {
        let was_failing = std::mem::replace(&mut self.is_failing, written.is_err());
        if let Err(error) = written
            && !was_failing
        {
            self.warnings.push(format!("cannot autosave: {error}. `save NAME` still works."));
        }
        !self.is_failing
    }
}
