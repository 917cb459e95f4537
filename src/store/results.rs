//! The log of results: the tries at each puzzle, and the ending that counts.

use std::cell::OnceCell;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};

use super::log::Tally;
use super::storage::{Unreadable, from_json, to_json};
use crate::model::toki::Rules;
use crate::model::{Day, GameKind, Level, Seed};
use crate::results::{Ending, Flaw, Puzzle, PuzzleResult, Score, Stats, Strip, Variety};

const FORMAT: u64 = 3;

/// All that has come of one puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Attempts {
    pub(super) tries: usize,
    /// Whether its board was shown in cheat mode.
    pub(super) seen: bool,
    /// The ending that counts.
    pub(super) first: Option<Ending>,
}

impl Attempts {
    /// What both know. It is the same whichever is `self`, and however often they are merged.
    pub(super) fn merged_with(self, other: Self) -> Self {
        Self {
            // The tries that two stores know of may be the very same ones.
            tries: self.tries.max(other.tries),
            seen: self.seen || other.seen,
            first: self.first.into_iter().chain(other.first).min_by_key(|ending| ending.order()),
        }
    }
}

#[derive(Default)]
pub(super) struct Results {
    /// Beside each is how many endings had been counted once its own was.
    puzzles: IndexMap<Puzzle, (Attempts, usize), FxBuildHasher>,
    endings: usize,
    /// Until then, runs are counted in the order of the lines, which no clock can upset.
    pub(super) has_imported: bool,
    /// The figures, and the last result in them. They are added up when they are first wanted.
    counted: OnceCell<(Stats, Option<PuzzleResult>)>,
}

impl Tally for Results {
    const FILE: &'static str = "results";

    fn add(&mut self, line: &str) -> Result<(), Unreadable> {
        let (puzzle, fact) = Fact::parse(line)?;
        let (attempts, place) = self.puzzles.entry(puzzle).or_default();
        let known = *attempts;
        *attempts = known.merged_with(match fact {
            Fact::Tried { number } => {
                Attempts { tries: number.unwrap_or(known.tries.saturating_add(1)), ..known }
            }
            Fact::Seen => Attempts { seen: true, ..known },
            // Before endings had moments, the later ones were written too.
            Fact::Ended(later) if later.at.is_none() && known.first.is_some() => known,
            Fact::Ended(ending) => Attempts { first: Some(ending), ..known },
            Fact::Imported(theirs) => theirs,
        });
        if matches!(fact, Fact::Imported(_)) && !std::mem::replace(&mut self.has_imported, true) {
            self.counted.take();
        }
        let Some(ending) = attempts.first.filter(|_| attempts.first != known.first) else {
            return Ok(());
        };
        (self.endings, *place) = (self.endings + 1, self.endings + 1);
        let result = PuzzleResult { puzzle, ending };
        let follows = |last: PuzzleResult| !self.has_imported || last.order() < result.order();
        match self.counted.get_mut() {
            Some((stats, last)) if known.first.is_none() && last.is_none_or(follows) => {
                stats.count(*last.insert(result));
            }
            _ => _ = self.counted.take(),
        }
        Ok(())
    }
}

impl Results {
    pub(super) fn attempts(&self, puzzle: Puzzle) -> Attempts {
        self.puzzles.get(&puzzle).map(|&(attempts, _)| attempts).unwrap_or_default()
    }

    pub(super) fn of(&self, puzzle: Puzzle) -> Option<PuzzleResult> {
        Some(PuzzleResult { puzzle, ending: self.attempts(puzzle).first? })
    }

    /// Every puzzle that has been met, in the order of the lines of their endings.
    pub(super) fn all(&self) -> impl Iterator<Item = (Puzzle, Attempts)> {
        let mut entries: Vec<_> = self.puzzles.iter().collect();
        entries.sort_by_key(|(_, (_, place))| place);
        entries.into_iter().map(|(&puzzle, &(attempts, _))| (puzzle, attempts))
    }

    pub(super) fn stats(&self) -> &Stats {
        let count = || {
            let ended =
                |(puzzle, it): (_, Attempts)| Some(PuzzleResult { puzzle, ending: it.first? });
            let (mut results, mut stats): (Vec<_>, Stats) = Default::default();
            results.extend(self.all().filter_map(ended));
            if self.has_imported {
                results.sort_by_cached_key(|result| result.order());
            }
            results.iter().for_each(|&result| stats.count(result));
            (stats, results.pop())
        };
        &self.counted.get_or_init(count).0
    }
}

/// What one line tells of its puzzle.
#[derive(Clone, Copy, Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub(super) enum Fact {
    /// A try has had its first move or hint. Before format 3 it has no number, and is the next.
    Tried {
        #[serde(rename = "try")]
        number: Option<usize>,
    },
    /// Its board was shown in cheat mode.
    Seen,
    Ended(Ending),
    /// What an export knew of it.
    Imported(Attempts),
}

#[derive(Serialize)]
struct WrittenLine {
    format: u64,
    #[serde(flatten)]
    fact: Fact,
    #[serde(flatten)]
    puzzle: Puzzle,
}

/// The same fields side by side, since serde reads flattened ones several times slower.
#[derive(Deserialize)]
struct ReadLine<'a> {
    format: u64,
    r#type: &'a str,
    game: GameKind,
    level: Option<Level>,
    rules: Option<Rules>,
    seed: Seed,
    laid: bool,
    creatures: Option<[usize; 2]>,
    r#try: Option<usize>,
    day: Option<Day>,
    at: Option<u64>,
    won: Option<bool>,
    moves: Option<usize>,
    hints: Option<usize>,
    undos: Option<usize>,
    spells: Option<usize>,
    clean: Option<bool>,
    flaw: Option<Flaw>,
    seconds: Option<u64>,
    strip: Option<Strip>,
    tries: Option<usize>,
    seen: Option<bool>,
    first: Option<Ending>,
}

impl Fact {
    pub(super) fn line(self, puzzle: Puzzle) -> String {
        to_json(&WrittenLine { format: FORMAT, fact: self, puzzle })
    }

    fn parse(json: &str) -> Result<(Puzzle, Self), Unreadable> {
        let read = match serde_json::from_str::<ReadLine>(json) {
            Ok(read) if read.format <= FORMAT => read,
            // Only this slower way tells damage from a later format.
            _ => from_json(json, FORMAT)?,
        };
        let ReadLine { game, level, rules, seed, laid, creatures, .. } = read;
        let puzzle = Puzzle { variety: Variety { game, level, rules }, seed, laid, creatures };
        Ok((puzzle, read.fact().ok_or(Unreadable::damaged("it is damaged"))?))
    }
}

impl ReadLine<'_> {
    fn fact(&self) -> Option<Fact> {
        let Self { won, moves, hints, undos, spells, day, at, flaw, seconds, strip, .. } = *self;
        Some(match self.r#type {
            "tried" => Fact::Tried { number: self.r#try },
            "seen" => Fact::Seen,
            "ended" => {
                let (won, moves, hints, undos, spells) = (won?, moves?, hints?, undos?, spells?);
                let score = Score { won, moves, hints, undos, spells };
                Fact::Ended(Ending { day, at, score, clean: self.clean?, flaw, seconds, strip })
            }
            "imported" => {
                Fact::Imported(Attempts { tries: self.tries?, seen: self.seen?, first: self.first })
            }
            _ => return None,
        })
    }
}
