//! The games, sessions, results and lessons that all sessions share, read and written as values.

use std::cmp::Reverse;
use std::fmt::Display;
use std::io;

use rustc_hash::{FxHashMap, FxHashSet};

use super::ended_games::{EndedGame, EndedGames};
use super::log::{Log, Tally};
use super::results::{Fact, Results};
use super::storage::{Storage, Unreadable, whole_lines};
use super::stored_game::{self, Label, Stopwatch, StoredGame};
use super::stored_session::{self, StoredSession};
use crate::language::{Lesson, MAX_SCRIPT_BYTES, Refusal};
use crate::model::Seed;
use crate::results::{DoneLessons, Puzzle};
use crate::session::{self, Flags, Host, Session};

/// An older session is dropped. Its unfinished games are not.
const MOST_SESSIONS: usize = 50;
/// Each lesson that is done has a file of its own here, so no prompt can lose another's.
const LESSONS: &str = "lessons";

pub(super) struct Archive {
    pub(super) storage: Box<dyn Storage>,
    pub(super) warnings: Warnings,
    pub(super) results: Log<Results>,
    pub(super) ended: Log<EndedGames>,
    /// The lessons that this session has won, and how many of them it has written.
    pub(super) lessons_won: Vec<Lesson>,
    lessons_written: usize,
    /// The puzzle of each game that has been seen, so that a move need not read them all.
    puzzles: FxHashMap<String, Puzzle>,
    highest_rank: u64,
    /// The stopwatch of each game as this session wrote it, while the player has been here.
    pub(super) running_clocks: FxHashMap<String, Option<Stopwatch>>,
}

/// Trouble with the store never stops a game. It is told once.
#[derive(Default)]
pub(super) struct Warnings {
    pub(super) untold: Vec<String>,
    files_named: FxHashSet<String>,
}

impl Warnings {
    /// Adds a warning about `file`, unless it has had one.
    pub(super) fn about(&mut self, file: &str, warning: impl Display) {
        if self.files_named.insert(file.to_owned()) {
            self.untold.push(warning.to_string());
        }
    }
}

/// Games.
impl Archive {
    pub(super) fn new(storage: Box<dyn Storage>) -> Self {
        let (warnings, results, ended, lessons_won, puzzles, running_clocks) = Default::default();
        Self {
            storage,
            warnings,
            results,
            ended,
            lessons_won,
            lessons_written: 0,
            puzzles,
            highest_rank: 0,
            running_clocks,
        }
    }

    /// The game of this name, as it stands now. Any damage is warned of.
    pub(super) fn game(&mut self, name: &str) -> Result<StoredGame, Unreadable> {
        let (mut game, is_cut) = self.read(name, |name, text| {
            Ok((StoredGame::parse(name, text)?, whole_lines(text) != text))
        })?;
        if is_cut {
            self.warn_of_cut(name);
        }
        // It may have ended elsewhere, or while this file could not be written.
        game.label.is_under_way &= !self.ended.tally.closes(&game);
        self.remember(&game);
        Ok(game)
    }

    /// Every game, newest first, and then the names of those that are damaged.
    pub(super) fn games(&mut self) -> io::Result<(Vec<StoredGame>, Vec<String>)> {
        let names = self.storage.list(stored_game::FOLDER)?;
        Ok(self.read_games(names))
    }

    /// The games of the puzzles that have this `seed` and are `wanted`, newest first.
    pub(super) fn games_with(
        &mut self,
        seed: Seed,
        wanted: impl Fn(Puzzle) -> bool,
    ) -> Vec<StoredGame> {
        let is_it = |puzzle: Puzzle| puzzle.seed == seed && wanted(puzzle);
        let mut names = self.storage.list(stored_game::FOLDER).unwrap_or_default();
        names.retain(|name| match self.puzzles.get(name) {
            Some(&puzzle) => is_it(puzzle),
            None => stored_game::seed_in(name).is_none_or(|own| own == seed),
        });
        let (games, _) = self.read_games(names);
        games.into_iter().filter(|game| is_it(game.puzzle())).collect()
    }

    pub(super) fn games_of(&mut self, puzzle: Puzzle) -> Vec<StoredGame> {
        self.games_with(puzzle.seed, |other| other == puzzle)
    }

    /// It also notes whatever these games tell of, and a crash has kept from the logs.
    fn read_games(&mut self, mut names: Vec<String>) -> (Vec<StoredGame>, Vec<String>) {
        let are_logs_read = self.results().is_ok() & self.ended_games().is_ok();
        let (mut games, mut damaged) = (Vec::new(), Vec::new());
        names.retain(|name| name.ends_with(stored_game::EXTENSION));
        names.sort_unstable();
        for name in names {
            match self.game(&name) {
                Ok(game) => games.push(game),
                Err(Unreadable::Damaged(_)) => damaged.push(name),
                Err(Unreadable::Missing | Unreadable::LaterFormat(_)) => {}
            }
        }
        games.sort_by_key(|game| Reverse(game.label.rank));
        games.iter().rev().filter(|_| are_logs_read).for_each(|game| self.note_game(game));
        (games, damaged)
    }

    /// A session that holds `game` alone.
    pub(super) fn session_of(
        &mut self,
        game: &StoredGame,
        host: &mut dyn Host,
    ) -> Result<Session, Refusal> {
        let file = self.storage.describe(&game.name);
        // With its label, so that an error has the number of its line in the file.
        let session = session::run_script(&game.to_text(), Flags::default(), host)
            .map_err(|failure| failure.in_script(&file))?;
        if session.game(game.kind()).is_none_or(|replayed| replayed.puzzle() != game.puzzle()) {
            return Err(Refusal::CannotRead(file, "its label is of another game".to_owned()));
        }
        if session.moves(game.kind()) < game.label.progress.moves {
            self.warn_of_cut(&game.name);
        }
        Ok(session)
    }

    /// Adds a hint to each unfinished game of `puzzle`, and tells whether there was one.
    pub(super) fn count_hint_in(&mut self, puzzle: Puzzle, host: &mut dyn Host) -> bool {
        let (_lock, kind) = (self.storage.lock(), puzzle.variety.game);
        let games = self.games_of(puzzle).into_iter().filter(|game| game.label.is_under_way);
        let count = |game: StoredGame| {
            let mut session = self.session_of(&game, host).ok()?;
            session.count_hint(kind).ok()?;
            let label = Label { time: self.stopwatch_of(&game), ..game.label };
            self.write_game(&StoredGame { script: session.journal(kind)?, label, ..game }).ok()
        };
        games.filter_map(count).count() > 0
    }

    fn warn_of_cut(&mut self, name: &str) {
        let file = self.storage.describe(name);
        self.warnings.about(name, format!("{file} is cut short, and opens at its last whole line"));
    }

    pub(super) fn write_game(&mut self, game: &StoredGame) -> io::Result<()> {
        let text = game.to_text();
        if text.len() > MAX_SCRIPT_BYTES {
            let limit = MAX_SCRIPT_BYTES >> 20;
            return Err(io::Error::other(format!("the game is past the limit of {limit} MiB")));
        }
        self.remember(game);
        self.running_clocks.insert(game.name.clone(), game.label.time);
        self.storage.write(&game.name, &text)
    }

    /// The stopwatch to go on with for `game`. Unless its last command was given here, the
    /// player has been away since, and that time is left out.
    pub(super) fn stopwatch_of(&self, game: &StoredGame) -> Option<Stopwatch> {
        let has_run_on = self.running_clocks.get(&game.name) == Some(&game.label.time);
        game.label.time.map(|time| if has_run_on { time } else { time.resumed(self.storage.now()) })
    }

    pub(super) fn remember(&mut self, game: &StoredGame) {
        self.puzzles.insert(game.name.clone(), game.puzzle());
        self.highest_rank = self.highest_rank.max(game.label.rank);
    }

    /// Removes a game that is still under way, and notes it as ended, or else as `forgotten`.
    pub(super) fn drop_game(&mut self, game: &StoredGame, forgotten: bool) -> io::Result<()> {
        let removed = self.storage.remove(&game.name);
        // A game that is to be forgotten, and cannot be, must be left as it was.
        if removed.is_ok() || !forgotten {
            self.note_end_of(game, forgotten);
        }
        removed
    }

    /// The rank for something played now. Clocks can be wrong, so it is above all that were seen.
    pub(super) fn next_rank(&self) -> u64 {
        self.storage.now().max(self.highest_rank.saturating_add(1))
    }

    fn read<T>(
        &mut self,
        name: &str,
        parse: impl FnOnce(&str, &str) -> Result<T, Unreadable>,
    ) -> Result<T, Unreadable> {
        let text = self.storage.read(name, 0).map_err(Unreadable::from);
        text.and_then(|text| parse(name, &text)).inspect_err(|fault| {
            if *fault != Unreadable::Missing {
                let file = self.storage.describe(name);
                self.warnings.about(name, format!("cannot read {file}: {fault}"));
            }
        })
    }
}

/// Sessions.
impl Archive {
    pub(super) fn session(&mut self, name: &str) -> Result<StoredSession, Unreadable> {
        let session = self.read(name, StoredSession::parse)?;
        self.highest_rank = self.highest_rank.max(session.rank);
        Ok(session)
    }

    /// Those that can be read, newest first.
    pub(super) fn sessions(&mut self) -> Vec<StoredSession> {
        let names = self.storage.list(stored_session::FOLDER).unwrap_or_default();
        let mut sessions: Vec<_> =
            names.iter().filter_map(|name| self.session(name).ok()).collect();
        sessions.sort_by(|one, other| (other.rank, &other.name).cmp(&(one.rank, &one.name)));
        sessions
    }

    /// Removes the oldest sessions, and then each game that is neither under way nor open.
    pub(super) fn remove_unneeded(&mut self) -> io::Result<()> {
        let (mut sessions, (games, _)) = (self.sessions(), self.games()?);
        // A game goes only once the logs have all that it tells of.
        self.results()?;
        self.ended_games()?;
        self.write_owed()?;
        for old in sessions.split_off(sessions.len().min(MOST_SESSIONS)) {
            self.storage.remove(&old.name)?;
        }
        let open: FxHashSet<_> =
            sessions.iter().flat_map(|session| &session.games).map(|link| &link.name).collect();
        let mut spent =
            games.iter().filter(|game| !game.label.is_under_way && !open.contains(&game.name));
        spent.try_for_each(|game| self.storage.remove(&game.name))
    }
}

/// The logs and the lessons. What is noted in them counts at once, and is owed until it is written.
impl Archive {
    /// The results as they stand now.
    pub(super) fn results(&mut self) -> io::Result<&Results> {
        caught_up(&mut self.results, &*self.storage, &mut self.warnings)
    }

    pub(super) fn ended_games(&mut self) -> io::Result<&EndedGames> {
        caught_up(&mut self.ended, &*self.storage, &mut self.warnings)
    }

    /// The number of the last try at the puzzle of `game`, whose `files` have just been read.
    pub(super) fn last_try(&self, game: &StoredGame, files: &[StoredGame]) -> usize {
        let stored = files.iter().filter(|file| file.is_tried()).map(StoredGame::try_number);
        let ended = self.ended.tally.continuing(game.origin()).map(|ended| ended.try_number);
        stored.chain(ended).fold(self.results.tally.attempts(game.puzzle()).tries, usize::max)
    }

    /// Notes the try, the ending and the end of `game`, unless the logs have them.
    pub(super) fn note_game(&mut self, game: &StoredGame) {
        let (puzzle, label) = (game.puzzle(), &game.label);
        let known = self.results.tally.attempts(puzzle);
        if known.tries < label.try_number && !puzzle.laid {
            self.results.note(Fact::Tried { number: Some(label.try_number) }.line(puzzle));
        }
        if let Some(ending) = label.ending.filter(|_| known.first.is_none()) {
            self.results.note(Fact::Ended(ending).line(puzzle));
        }
        if !label.is_under_way && game.is_tried() && !self.ended.tally.closes(game) {
            self.note_end_of(game, false);
        }
    }

    /// Notes `game` as ended, or else as `forgotten`.
    pub(super) fn note_end_of(&mut self, game: &StoredGame, forgotten: bool) {
        if let Some(ended) = EndedGame::of(game) {
            self.note_ended(EndedGame { forgotten, ..ended });
        }
    }

    pub(super) fn note_ended(&mut self, game: EndedGame) {
        if !self.ended.tally.0.contains(&game) {
            self.ended.note(game.line());
        }
    }

    /// Notes that the board of `puzzle` is on show in cheat mode.
    pub(super) fn note_cheat(&mut self, puzzle: Puzzle) {
        if !self.results.tally.attempts(puzzle).seen {
            self.results.note(Fact::Seen.line(puzzle));
        }
    }

    pub(super) fn done_lessons(&self) -> io::Result<DoneLessons> {
        let files = self.storage.list(LESSONS)?;
        let is_done =
            |it: &Lesson| self.lessons_won.contains(it) || files.contains(&lesson_file(*it).0);
        Ok(DoneLessons(Lesson::all().filter(is_done).collect()))
    }

    pub(super) fn owes(&self) -> bool {
        self.results.owed().len() + self.ended.owed().len() > 0
            || self.lessons_written < self.lessons_won.len()
    }

    pub(super) fn write_owed(&mut self) -> io::Result<()> {
        append(&mut *self.storage, self.results.owed(), self.ended.owed())?;
        self.results.written += self.results.owed().len();
        self.ended.written += self.ended.owed().len();
        let lessons = self.lessons_won[self.lessons_written..].iter().copied().map(lesson_file);
        self.storage.write_all(&lessons.collect::<Vec<_>>())?;
        self.lessons_written = self.lessons_won.len();
        Ok(())
    }

    /// For a storage that took some writes, and then lost them.
    #[cfg(feature = "web")]
    pub(super) fn owe_all_again(&mut self) {
        (self.results.written, self.ended.written, self.lessons_written) = (0, 0, 0);
    }
}

/// Adds these lines to the two logs: all of them, or none.
pub(super) fn append(
    storage: &mut dyn Storage,
    results: &[String],
    ended: &[String],
) -> io::Result<()> {
    let mut additions =
        vec![(Results::FILE, results.join("\n")), (EndedGames::FILE, ended.join("\n"))];
    additions.retain(|(_, lines)| !lines.is_empty());
    if additions.is_empty() { Ok(()) } else { storage.append(&additions) }
}

/// The name and the text of the file of a lesson that is done. Only that it is there counts.
pub(super) fn lesson_file(lesson: Lesson) -> (String, String) {
    (format!("{LESSONS}/{lesson}"), "{\"format\":1}\n".to_owned())
}

fn caught_up<'a, T: Tally>(
    log: &'a mut Log<T>,
    storage: &dyn Storage,
    warnings: &mut Warnings,
) -> io::Result<&'a T> {
    let (read, file) = (log.catch_up(storage), storage.describe(T::FILE));
    match &read {
        Ok(None) => {}
        Ok(Some((number, fault))) => {
            warnings.about(T::FILE, format!("line {number} of {file} is not counted: {fault}"));
        }
        Err(error) => warnings.about(T::FILE, format!("cannot read {file}: {error}")),
    }
    read.map(|_| &log.tally)
}
