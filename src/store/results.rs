//! All the tries and endings. Their file only grows, so each line is read once.

use std::io;

use rustc_hash::FxHashMap;

use super::ending::{Ending, Standing};
use super::format::Unreadable;
use super::puzzle::{Puzzle, Score};
use super::result_line::ResultLine;
use super::stats::Stats;
use super::storage::Storage;

pub(super) const NAME: &str = "results";

#[derive(Default)]
pub(super) struct Results {
    puzzles: FxHashMap<Puzzle, Attempts>,
    stats: Stats,
    /// The last line that was read, with its ending, and the bytes and lines read in all.
    last_line: String,
    bytes_read: usize,
    lines_read: usize,
}

/// All that has come of one puzzle.
#[derive(Default)]
struct Attempts {
    tries: usize,
    first: Option<Ending>,
    /// Whether a later ending had the very score of the first.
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
        Ok(first_fault)
    }

    fn count(&mut self, ResultLine { puzzle, ending }: ResultLine) {
        let attempts = self.puzzles.entry(puzzle).or_default();
        match (ending, attempts.first) {
            (None, _) => attempts.tries += 1,
            (Some(later), Some(first)) => attempts.is_first_equalled |= later.score == first.score,
            (Some(first), None) => {
                attempts.first = Some(first);
                self.stats.count(puzzle, first);
            }
        }
    }

    pub(super) fn stats(&self) -> &Stats {
        &self.stats
    }

    pub(super) fn tries(&self, puzzle: Puzzle) -> usize {
        self.puzzles.get(&puzzle).map_or(0, |attempts| attempts.tries)
    }

    pub(super) fn has_ended(&self, puzzle: Puzzle) -> bool {
        self.puzzles.get(&puzzle).is_some_and(|attempts| attempts.first.is_some())
    }

    /// How a game of `puzzle` that ended with `score` stands.
    pub(super) fn standing(&self, puzzle: Puzzle, score: Score) -> Standing {
        let Some(&Attempts { tries, first: Some(first), is_first_equalled }) =
            self.puzzles.get(&puzzle)
        else {
            return Standing::Unrecorded;
        };
        // The moves of one try only grow, so there the same score is the same ending.
        if first.score != score || (is_first_equalled && tries > 1) {
            Standing::Repeated
        } else if first.clean {
            Standing::Clean
        } else {
            Standing::Counted
        }
    }
}
