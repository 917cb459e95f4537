//! What outlasts a visit: unfinished games, the last sessions, results and lessons.
//!
//! Each game has one file, and a session's file says which games it has open. A
//! front end hands in a [`Storage`] for the texts, and knows nothing of what they mean.

mod archive;
mod attempts;
mod calendar;
mod comeback;
mod ended_games;
mod ending;
mod export;
mod format;
mod import;
mod interpreter;
mod kept_game;
mod lessons;
mod migration;
mod open_game;
mod open_session;
mod overview;
mod puzzle;
mod result_line;
mod results;
mod scorecard;
mod shown_list;
mod snapshot;
mod stats;
mod stopwatch;
mod storage;
mod stored_game;
mod stored_session;
mod warnings;

pub use storage::Storage;
pub use stored_session::SessionId;

pub(crate) use calendar::Calendar;
pub(crate) use ending::{Flaw, PuzzleResult, Standing};
#[cfg(feature = "web")]
pub(crate) use export::Export;
pub(crate) use export::Transfer;
pub(crate) use interpreter::{Effect, Forgotten, Reply};
pub(crate) use kept_game::{KeptGame, KeptGames};
pub(crate) use lessons::DoneLessons;
pub(crate) use overview::{Daily, DailyState, Overview};
pub(crate) use puzzle::{Progress, Puzzle, Score, Variety};
pub(crate) use scorecard::Scorecard;
pub(crate) use stats::{Figures, Stats};

use std::io::ErrorKind;

use self::archive::{Archive, Replayed};
use self::comeback::Comeback;
use self::interpreter::unreadable;
use self::open_game::OpenGame;
use self::open_session::{Occasion, OpenSession};
use self::shown_list::ShownList;
use self::stopwatch::Stopwatch;
use self::storage::NoStorage;
use self::stored_game::StoredGame;
use crate::language::{MAX_SCRIPT_BYTES, StoreCommand};
use crate::model::GameKind;
use crate::session::{self, Content, Host, Refusal, Session};

/// More than one typed line can add to a save.
const ROOM_FOR_A_LINE: usize = 64 << 10;

/// One session's use of what is stored.
pub(crate) struct Store {
    archive: Archive,
    open: OpenSession,
    is_read_only: bool,
    shown: ShownList,
}

/// The stages of a line.
impl Store {
    /// What `command` would do.
    pub(crate) fn plan(
        &mut self,
        command: &StoreCommand,
        session: &Session,
        host: &mut dyn Host,
    ) -> Result<Effect, Refusal> {
        interpreter::plan(self, command, session, host)
    }

    /// Makes sure of the games that `is_leaving`, and gives those under way that it cannot keep.
    pub(crate) fn keep(
        &mut self,
        session: &Session,
        is_leaving: impl Fn(GameKind) -> bool,
    ) -> Vec<GameKind> {
        let leaving = GameKind::ALL.into_iter().filter(|&kind| is_leaving(kind));
        let mut at_risk: Vec<_> = leaving.filter(|&kind| session.is_under_way(kind)).collect();
        if !at_risk.is_empty() && !self.is_read_only {
            self.open.verify(&mut self.archive);
            self.follow(session, Occasion::Command);
            at_risk.retain(|&kind| !self.open.game(kind).is_stored);
        }
        at_risk
    }

    /// Makes `effect` happen.
    pub(crate) fn commit(
        &mut self,
        effect: Effect,
        session: &mut Session,
        host: &mut dyn Host,
    ) -> Result<Reply, Refusal> {
        match effect {
            Effect::Resume(replayed) => {
                let Replayed { game, session: replayed } = *replayed;
                let kind = game.kind();
                let open = &mut self.open.games[kind as usize];
                *open = OpenGame::of(&game, replayed.journal(kind).unwrap_or_default(), true);
                // To be written again makes it the newest.
                open.is_stored = false;
                self.open.play(kind);
                session.adopt(replayed, kind);
                session.bring_to_front(kind);
                Ok(Reply::Resumed(kind))
            }
            Effect::Forget(name, forgotten) => {
                self.archive.forget(&name).map_err(|error| {
                    Refusal::CannotWrite(self.archive.storage.describe(&name), error.to_string())
                })?;
                let left = self.kept_games(session).unwrap_or_default();
                self.shown = ShownList::of(&left);
                Ok(Reply::Forgotten(forgotten, left))
            }
            Effect::Export(transfer, text) => match host.write(&transfer.file, &text, false) {
                Ok(()) => Ok(Reply::Exported(transfer)),
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                    Err(Refusal::ExportExists(transfer.file))
                }
                Err(error) => Err(Refusal::CannotWrite(transfer.file, error.to_string())),
            },
            Effect::Import(file, export) => {
                let transfer = import::import(*export, &file, &self.open.id, &mut self.archive)
                    .map_err(|error| {
                        Refusal::CannotWrite(format!("what {file} holds"), error.to_string())
                    })?;
                self.shown.is_stale = true;
                let (archive, open) = (&mut self.archive, &mut self.open.games);
                let mut comeback = Comeback { archive, open, session, host };
                let mut moved_on = GameKind::ALL.to_vec();
                moved_on.retain(|&kind| transfer.games > 0 && comeback.catch_up(kind));
                self.open.is_recording |= !moved_on.is_empty();
                Ok(Reply::Imported { transfer, moved_on })
            }
            Effect::Say(reply) => {
                if let Reply::Saves { kept, .. } = &reply {
                    self.shown = ShownList::of(kept);
                }
                Ok(reply)
            }
        }
    }

    /// Brings the store up to date with `session`, and with the `reply` that it has just given.
    pub(crate) fn record(
        &mut self,
        session: &Session,
        reply: Option<&session::Reply>,
        host: &mut dyn Host,
    ) {
        if self.is_read_only {
            return;
        }
        match reply.map(session::Reply::content) {
            Some(content)
                if let Some(kind) = content.game_played()
                    && session.lesson(kind).is_none() =>
            {
                self.open.play(kind)
            }
            Some(Content::Loaded(_)) => {
                self.open.games = [OpenGame::loaded(), OpenGame::loaded()];
                self.open.is_recording = true;
            }
            _ => {}
        }
        let has_ended = reply.is_some_and(session::Reply::ends_game);
        if let Some(lesson) = session.finished_lesson().filter(|_| has_ended)
            && let Err(error) = self.archive.storage.write(&lessons::file(lesson), lessons::TEXT)
        {
            self.archive.warnings.add(format!("this lesson is not recorded as done: {error}"));
        }
        self.follow(
            session,
            if has_ended { Occasion::Ending(host.today()) } else { Occasion::Command },
        );
    }

    pub(crate) fn take_warnings(&mut self) -> Vec<String> {
        self.archive.warnings.take()
    }

    fn follow(&mut self, session: &Session, occasion: Occasion) {
        if !self.is_read_only && self.open.write(session, occasion, &mut self.archive) {
            self.shown.is_stale = true;
        }
    }
}

/// Arriving and leaving.
impl Store {
    pub(crate) fn new(storage: Box<dyn Storage>, id: SessionId, is_read_only: bool) -> Self {
        let (archive, open) = (Archive::new(storage), OpenSession::new(id));
        Self { archive, open, is_read_only, shown: ShownList::default() }
    }

    /// A store that holds nothing, and keeps nothing.
    pub(crate) fn none() -> Self {
        Self::new(Box::new(NoStorage), SessionId::default(), true)
    }

    /// Takes in what an earlier release left, and what a session that died left half done.
    pub(crate) fn tidy(&mut self) {
        if !self.is_read_only {
            let (_lock, archive) = (self.archive.storage.lock(), &mut self.archive);
            // Whatever fails here is left for the next session, and loses nothing meanwhile.
            let _ = migration::migrate(archive);
            for game in archive.games().unwrap_or_default().0.iter().rev() {
                let _ = archive.report(&game.label);
            }
        }
    }

    /// Opens the session of this `id` in `session`, and tells whether there was one. With no
    /// `id` it is the last session, and a player also gets the newest game of a kind that it lacks.
    pub(crate) fn come_back(
        &mut self,
        id: Option<&SessionId>,
        session: &mut Session,
        host: &mut dyn Host,
    ) -> bool {
        let (archive, open) = (&mut self.archive, &mut self.open.games);
        let mut comeback = Comeback { archive, open, session, host };
        self.open.is_recording = match id {
            Some(id) => comeback.session(id),
            None if self.is_read_only => comeback.last_session(),
            None => comeback.last_games(),
        };
        self.open.is_recording
    }

    /// Notes that the player asked for the game of this kind, though it is not yet played.
    pub(crate) fn choose(&mut self, kind: GameKind) {
        self.open.games[kind as usize].is_chosen = true;
    }

    /// Makes this the last session, and tells whether coming back will find all its games.
    pub(crate) fn close(&mut self, session: &Session) -> bool {
        // This warning is the last word, so it is given even if it was given before.
        self.archive.warnings.rearm();
        self.open.verify(&mut self.archive);
        self.follow(session, Occasion::Leaving);
        let mut names = self.open.games.iter().flat_map(|game| &game.name);
        names.all(|name| self.archive.game(name).is_ok())
            && self.open.is_recording
            && !self.archive.warnings.is_failing()
    }

    /// Carries on for a page's engine that had this id, and whose games `session` has been given.
    #[cfg(feature = "web")]
    pub(crate) fn take_over(&mut self, session: &Session) {
        let own = self.archive.sessions().into_iter().find(|it| it.name == self.open.id.file());
        self.open.is_recording = own.is_some();
        for link in own.into_iter().flat_map(|stored| stored.games) {
            if let Ok(game) = self.archive.game(&link.name)
                && let Some(journal) = session.journal(game.kind())
            {
                self.open.games[game.kind() as usize] = OpenGame::of(&game, journal, link.chosen);
            }
        }
    }

    /// Stores again what another tab has written over, or all if the last writes `are_lost`.
    #[cfg(feature = "web")]
    pub(crate) fn check(&mut self, session: &Session, are_lost: bool) {
        self.open.verify(&mut self.archive);
        self.open.games.iter_mut().for_each(|game| game.is_stored &= !are_lost);
        self.follow(session, Occasion::Command);
    }
}

/// The questions that it answers.
impl Store {
    /// Whether another move could make a save too large to load.
    pub(crate) fn is_full(&self) -> bool {
        let bytes: usize = self.open.games.iter().map(|game| game.journal.len()).sum();
        !self.is_read_only && bytes + ROOM_FOR_A_LINE > MAX_SCRIPT_BYTES
    }

    fn kept_games(&mut self, session: &Session) -> Result<KeptGames, Refusal> {
        KeptGames::read(&mut self.archive, &self.open, session)
            .map_err(unreadable("the kept games"))
    }

    /// The last unfinished try at the puzzle of this kind, other than the one that is open.
    pub(crate) fn earlier_try(&mut self, kind: GameKind, session: &Session) -> Option<KeptGame> {
        let puzzle = session.game(kind).map(Puzzle::of).filter(|puzzle| !puzzle.laid)?;
        let is_another = |game: &StoredGame| game.label.kept && !self.open.has(game, session);
        let game = self.archive.games_of(puzzle).into_iter().find(is_another)?;
        self.listed(&game.name, session)
    }

    /// The unfinished game of `puzzle` that was played last, of those that begin with `journal`.
    pub(crate) fn try_to_continue(
        &mut self,
        puzzle: Puzzle,
        journal: &str,
        session: &Session,
        host: &mut dyn Host,
    ) -> Option<KeptGame> {
        let kind = puzzle.variety.game;
        if let Some(own) = self.open.unstored(kind, session)
            && self.open.game(kind).journal.starts_with(journal)
        {
            return Some(own);
        }
        let mut games = self.archive.games_of(puzzle);
        games.retain(|game| game.label.kept && game.holds(journal));
        let sound = self.archive.first_sound(games, host).ok()??;
        self.listed(&sound.game.name, session)
    }

    /// The game of this name, with its number as the list stands now.
    fn listed(&mut self, name: &str, session: &Session) -> Option<KeptGame> {
        self.shown.is_stale = true;
        let kept = self.kept_games(session).ok()?;
        kept.games.get(kept.names.iter().position(|own| own == name)?).copied()
    }

    pub(crate) fn overview(&mut self, session: &Session, host: &mut dyn Host) -> Overview {
        self.shown.is_stale = true;
        Overview::read(&mut self.archive, &self.open, session, host.today())
    }

    /// The result of the game in front, once it is over.
    pub(crate) fn scorecard(
        &mut self,
        session: &Session,
        host: &mut dyn Host,
    ) -> Option<Scorecard> {
        let game = session.ordinary_game(session.front()).filter(|game| game.status().is_over())?;
        let time = self.open.game(game.kind()).time.filter(|_| !self.is_read_only);
        let seconds = time.map(Stopwatch::seconds);
        Some(Scorecard::read(&mut self.archive, (session, game), seconds, host.today()))
    }

    /// The result that the puzzle in front has already, while its game goes on.
    pub(crate) fn earlier_result(&mut self, session: &Session) -> Option<PuzzleResult> {
        let game = session.game(session.front()).filter(|game| !game.status().is_over())?;
        self.archive.results().ok()?.of(Puzzle::of(game)).filter(|_| !self.is_read_only)
    }

    /// Any that cannot be read count as not done, which costs the player nothing.
    pub(crate) fn done_lessons(&self) -> DoneLessons {
        DoneLessons::read(&*self.archive.storage).unwrap_or_default()
    }

    /// The figures as they stand today.
    fn stats(&mut self, host: &mut dyn Host) -> Result<Stats, Refusal> {
        // A label may hold an ending that the results have yet to hear of.
        let _ = self.archive.games();
        Ok(self.archive.stats().map_err(unreadable("the results"))?.on(host.today()))
    }
}
