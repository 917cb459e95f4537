//! All the tries and endings. Their file only grows, so each line is read once.

use std::io;

use rustc_hash::FxHashMap;

use super::attempts::Attempts;
use super::ending::PuzzleResult;
use super::format::Unreadable;
use super::puzzle::{Puzzle, Score};
use super::result_line::{Fact, ResultLine};
use super::stats::Stats;
use super::storage::Storage;

pub(super) const NAME: &str = "results";

#[derive(Default)]
pub(super) struct Results {
    puzzles: FxHashMap<Puzzle, Entry>,
    stats: Stats,
    needs_recount: bool,
    /// The last line that was read, with its ending, and the bytes and lines read in all.
    last_line: String,
    bytes_read: usize,
    lines_read: usize,
}

#[derive(Default)]
struct Entry {
    attempts: Attempts,
    /// The line of the ending that counts.
    place: usize,
    /// Whether a later ending had the very score of that one.
    is_first_equalled: bool,
}

impl Results {
    /// Reads what has been added since the last time. A line that cannot be
    /// read costs only itself, and the first such is given back with its number.
    pub(super) fn catch_up(
        &mut self,
        storage: &dyn Storage,
    ) -> io::Result<Option<(usize, Unreadable)>> {
        let read = |start| match storage.read(NAME, start) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(String::new()),
            read => read,
        };
        let mut text = read(self.bytes_read - self.last_line.len())?;
        if !text.starts_with(&self.last_line) {
            // Someone has edited or replaced the file.
            (*self, text) = (Self::default(), read(0)?);
        }
        let (mut first_fault, mut last_line) = (None, None);
        for line in text[self.last_line.len()..].split_inclusive('\n') {
            let is_whole = line.ends_with('\n');
            match ResultLine::parse(line) {
                Ok(line) => self.count(line),
                Err(_) if line.trim().is_empty() => {}
                Err(fault) => {
                    first_fault.get_or_insert((self.lines_read + 1, fault));
                    // It may be that another session is writing it now.
                    if !is_whole {
                        break;
                    }
                }
            }
            self.bytes_read += line.len();
            self.lines_read += usize::from(is_whole);
            last_line = Some(line);
        }
        last_line.into_iter().for_each(|line| line.clone_into(&mut self.last_line));
        if std::mem::take(&mut self.needs_recount) {
            self.recount();
        }
        Ok(first_fault)
    }

    fn count(&mut self, ResultLine { puzzle, fact }: ResultLine) {
        let entry = self.puzzles.entry(puzzle).or_default();
        let attempts = &mut entry.attempts;
        let first = attempts.first;
        match (fact, first) {
            (Fact::Tried, _) => attempts.tries = attempts.tries.saturating_add(1),
            (Fact::Seen, _) => attempts.seen = true,
            (Fact::Ended(later), Some(first)) => {
                entry.is_first_equalled |= later.score.matches(first.score);
            }
            (Fact::Ended(ending), None) => {
                attempts.first = Some(ending);
                self.stats.count(PuzzleResult { puzzle, ending });
            }
            (Fact::Imported(theirs), _) => {
                *attempts = attempts.merged_with(theirs);
                self.needs_recount |= attempts.first != first;
            }
        }
        if attempts.first != first {
            (entry.place, entry.is_first_equalled) = (self.lines_read, false);
        }
    }

    /// Imported endings fall among the others by their days, so the runs are added up afresh.
    fn recount(&mut self) {
        let ended = |(puzzle, attempts): (_, Attempts)| {
            Some(PuzzleResult { puzzle, ending: attempts.first? })
        };
        let mut results: Vec<_> = self.all().into_iter().filter_map(ended).collect();
        results.sort_by_key(|result| result.ending.day);
        self.stats = Stats::default();
        results.into_iter().for_each(|result| self.stats.count(result));
    }

    pub(super) fn stats(&self) -> &Stats {
        &self.stats
    }

    /// The size of their file.
    pub(super) fn bytes(&self) -> usize {
        self.bytes_read
    }

    /// Every puzzle that has been met, in the order of the endings that count.
    pub(super) fn all(&self) -> Vec<(Puzzle, Attempts)> {
        let mut entries: Vec<_> = self.puzzles.iter().collect();
        entries.sort_by_key(|(_, entry)| entry.place);
        entries.into_iter().map(|(&puzzle, entry)| (puzzle, entry.attempts)).collect()
    }

    pub(super) fn attempts(&self, puzzle: Puzzle) -> Attempts {
        self.puzzles.get(&puzzle).map(|entry| entry.attempts).unwrap_or_default()
    }

    pub(super) fn tries(&self, puzzle: Puzzle) -> usize {
        self.attempts(puzzle).tries
    }

    pub(super) fn of(&self, puzzle: Puzzle) -> Option<PuzzleResult> {
        Some(PuzzleResult { puzzle, ending: self.attempts(puzzle).first? })
    }

    pub(super) fn has_ended(&self, puzzle: Puzzle) -> bool {
        self.of(puzzle).is_some()
    }

    /// Whether a game of `puzzle` that ended with `score` is the one that counts.
    pub(super) fn is_first(&self, puzzle: Puzzle, score: Score) -> bool {
        self.puzzles.get(&puzzle).is_some_and(|Entry { attempts, is_first_equalled, .. }| {
            // The moves of one try only grow, so there the same score is the same ending.
            attempts.first.is_some_and(|first| first.score.matches(score))
                && !(*is_first_equalled && attempts.tries > 1)
        })
    }
}
