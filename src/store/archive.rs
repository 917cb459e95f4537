//! The games, sessions and results that all sessions share, read and written as values.

use std::cmp::Reverse;
use std::io;

use rustc_hash::{FxHashMap, FxHashSet};

use super::ended_games::EndedGames;
use super::ending::{Ending, PuzzleResult};
use super::format::{Unreadable, whole_lines};
use super::puzzle::Puzzle;
use super::result_line::{Fact, ResultLine};
use super::results::{self, Results};
use super::stats::Stats;
use super::storage::Storage;
use super::stored_game::{self, Label, StoredGame};
use super::stored_session::{self, StoredSession};
use super::warnings::Warnings;
use crate::language::MAX_SCRIPT_BYTES;
use crate::session::{self, Flags, Host, Refusal, Session};

/// An older session is dropped. Its unfinished games are not.
const MOST_SESSIONS: usize = 50;

pub(super) struct Archive {
    pub(super) storage: Box<dyn Storage>,
    pub(super) warnings: Warnings,
    /// Each game's label as it was last seen, so that a move need not read them all.
    labels: FxHashMap<String, Label>,
    results: Results,
}

/// A stored game, and a session that holds it.
pub(crate) struct Replayed {
    pub(super) game: StoredGame,
    pub(super) session: Session,
}

/// Games.
impl Archive {
    pub(super) fn new(storage: Box<dyn Storage>) -> Self {
        let (warnings, labels, results) = Default::default();
        Self { storage, warnings, labels, results }
    }

    /// The game of this name, as it stands now. Any damage is warned of.
    pub(super) fn game(&mut self, name: &str) -> Result<StoredGame, Unreadable> {
        self.labels.remove(name);
        let (game, is_cut) = self.read(name, |name, text| {
            Ok((StoredGame::parse(name, text)?, whole_lines(text) != text))
        })?;
        if is_cut {
            self.warn_of_cut(name);
        }
        self.labels.insert(name.to_owned(), game.label);
        Ok(game)
    }

    /// Every game, newest first, and then the names of those that are damaged.
    pub(super) fn games(&mut self) -> io::Result<(Vec<StoredGame>, Vec<String>)> {
        let (mut games, mut damaged) = (Vec::new(), Vec::new());
        self.labels.clear();
        for name in self.game_names()? {
            match self.game(&name) {
                Ok(game) => games.push(game),
                Err(Unreadable::Damaged(_)) => damaged.push(name),
                Err(Unreadable::Missing | Unreadable::LaterFormat(_)) => {}
            }
        }
        games.sort_by_key(|game| Reverse(game.label.rank));
        Ok((games, damaged))
    }

    /// The games of one puzzle, newest first.
    pub(super) fn games_of(&mut self, puzzle: Puzzle) -> Vec<StoredGame> {
        let is_of_it = |label: &Label| label.progress.puzzle == puzzle;
        let mut names = self.game_names().unwrap_or_default();
        // A game never changes its puzzle, so what was once seen of that still holds.
        names.retain(|name| self.labels.get(name).is_none_or(is_of_it));
        let mut games: Vec<_> = names.iter().filter_map(|name| self.game(name).ok()).collect();
        games.retain(|game| is_of_it(&game.label));
        games.sort_by_key(|game| Reverse(game.label.rank));
        games
    }

    fn game_names(&self) -> io::Result<Vec<String>> {
        let mut names = self.storage.list(stored_game::FOLDER)?;
        names.retain(|name| name.ends_with(stored_game::EXTENSION));
        names.sort_unstable();
        Ok(names)
    }

    /// A session that holds `game` alone.
    pub(super) fn replay(
        &mut self,
        game: &StoredGame,
        host: &mut dyn Host,
    ) -> Result<Session, Refusal> {
        let file = self.storage.describe(&game.name);
        // With its label, so that an error has the number of its line in the file.
        let session = session::replay(&game.to_text(), Flags::default(), host)
            .map_err(|failure| failure.in_script(&file))?;
        if session.game(game.kind()).map(Puzzle::of) != Some(game.label.progress.puzzle) {
            return Err(Refusal::CannotRead(file, "its label is of another game".to_owned()));
        }
        if session.moves(game.kind()) < game.label.progress.moves {
            self.warn_of_cut(&game.name);
        }
        Ok(session)
    }

    /// The first of `games` that replays. Each that does not is warned of.
    pub(super) fn first_sound(
        &mut self,
        games: Vec<StoredGame>,
        host: &mut dyn Host,
    ) -> Result<Option<Replayed>, Refusal> {
        for game in games {
            match self.replay(&game, host) {
                Ok(session) => return Ok(Some(Replayed { game, session })),
                Err(refusal) if refusal.is_interruption() => return Err(refusal),
                Err(damage) => self.warnings.about(&game.name, damage),
            }
        }
        Ok(None)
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
        self.storage.write(&game.name, &text)?;
        self.labels.insert(game.name.clone(), game.label);
        Ok(())
    }

    pub(super) fn remove_game(&mut self, name: &str) -> io::Result<()> {
        self.labels.remove(name);
        self.storage.remove(name)
    }

    /// Removes the unfinished tries at `puzzle`, which has been won.
    pub(super) fn drop_tries(&mut self, puzzle: Puzzle) {
        for game in self.games_of(puzzle).iter().filter(|game| game.label.kept) {
            // One that stays does no harm.
            let _ = self.remove_game(&game.name);
        }
    }

    /// Removes a game for good. Its try still counts.
    pub(super) fn forget(&mut self, name: &str) -> io::Result<()> {
        let _lock = self.storage.lock();
        if let Ok(game) = self.game(name) {
            // If the results cannot be written, it goes all the same.
            let _ = self.report(&game.label);
        }
        self.remove_game(name)
    }

    /// The rank for something played now, given the newest session's.
    pub(super) fn next_rank(&self, newest_session: Option<u64>) -> u64 {
        let highest = self.labels.values().map(|label| label.rank).chain(newest_session).max();
        self.storage.now().max(highest.map_or(0, |rank| rank.saturating_add(1)))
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
    /// Those that can be read, newest first.
    pub(super) fn sessions(&mut self) -> Vec<StoredSession> {
        let names = self.storage.list(stored_session::FOLDER).unwrap_or_default();
        let mut sessions: Vec<_> =
            names.iter().filter_map(|name| self.read(name, StoredSession::parse).ok()).collect();
        sessions.sort_by(|one, other| (other.rank, &other.name).cmp(&(one.rank, &one.name)));
        sessions
    }

    pub(super) fn write_session(&mut self, session: &StoredSession) -> io::Result<()> {
        self.storage.write(&session.name, &session.to_text())
    }

    /// Removes the oldest sessions, and then each game that is neither under way nor open.
    pub(super) fn sweep(&mut self) -> io::Result<()> {
        let mut sessions = self.sessions();
        for old in sessions.split_off(sessions.len().min(MOST_SESSIONS)) {
            self.storage.remove(&old.name)?;
        }
        let open: FxHashSet<_> =
            sessions.iter().flat_map(|session| &session.games).map(|link| &link.name).collect();
        let spent = self.labels.iter().filter(|&(name, label)| !label.kept && !open.contains(name));
        for name in spent.map(|(name, _)| name.clone()).collect::<Vec<_>>() {
            // Another session may have played it since its label was seen.
            if let Some(game) = self.game(&name).ok().filter(|game| !game.label.kept) {
                self.report(&game.label)?;
                // A recorded win stands for every try before it.
                let is_won = game.label.ending.is_some_and(|ending| ending.score.won);
                if game.is_tried() && !is_won {
                    EndedGames::add(&game, &mut *self.storage)?;
                }
                self.remove_game(&name)?;
            }
        }
        Ok(())
    }
}

/// Results.
impl Archive {
    /// The results as they stand now.
    pub(super) fn results(&mut self) -> io::Result<&Results> {
        let (read, file) =
            (self.results.catch_up(&*self.storage), self.storage.describe(results::NAME));
        match &read {
            Ok(None) => {}
            Ok(Some((number, fault))) => {
                let warning = format!("line {number} of {file} is not counted: {fault}");
                self.warnings.about(results::NAME, warning);
            }
            Err(error) => {
                self.warnings.about(results::NAME, format!("cannot read {file}: {error}"))
            }
        }
        read.map(|_| &self.results)
    }

    /// The figures, with any ending that is so far only in a label that has been seen.
    pub(super) fn stats(&mut self) -> io::Result<Stats> {
        let mut stats = self.results()?.stats().clone();
        let mut unreported: Vec<_> =
            self.labels.values().filter_map(|it| Some((it, self.unreported_ending(it)?))).collect();
        unreported.sort_by_key(|(label, _)| label.rank);
        let mut counted = FxHashSet::default();
        for (label, ending) in unreported {
            if counted.insert(label.progress.puzzle) {
                stats.count(PuzzleResult { puzzle: label.progress.puzzle, ending });
            }
        }
        Ok(stats)
    }

    /// Adds to the results the try and the ending in `label`, unless they are there.
    pub(super) fn report(&mut self, label: &Label) -> io::Result<()> {
        let puzzle = label.progress.puzzle;
        if self.is_reported(label) {
            return Ok(());
        }
        // One line is all that a death can hold back, and a damaged label may ask for any number.
        if self.results()?.tries(puzzle) < label.try_number {
            self.add_result(puzzle, Fact::Tried)?;
        }
        match self.unreported_ending(label) {
            Some(ending) => self.add_result(puzzle, Fact::Ended(ending)),
            None => Ok(()),
        }
    }

    pub(super) fn add_result(&mut self, puzzle: Puzzle, fact: Fact) -> io::Result<()> {
        self.storage.append(results::NAME, &ResultLine { puzzle, fact }.to_json())
    }

    /// Notes that the board of `puzzle` is on show in cheat mode.
    pub(super) fn note_cheat(&mut self, puzzle: Puzzle) -> io::Result<()> {
        if self.results()?.attempts(puzzle).seen {
            Ok(())
        } else {
            self.add_result(puzzle, Fact::Seen)
        }
    }

    /// Whether the results, as they were last read, have all that `label` tells of.
    fn is_reported(&self, label: &Label) -> bool {
        self.results.tries(label.progress.puzzle) >= label.try_number
            && self.unreported_ending(label).is_none()
    }

    fn unreported_ending(&self, label: &Label) -> Option<Ending> {
        label.ending.filter(|_| !self.results.has_ended(label.progress.puzzle))
    }
}
