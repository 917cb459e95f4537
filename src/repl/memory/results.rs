//! The record of games tried and ended: one JSON object a line, only ever added to.

use std::io;

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use crate::model::Day;
use crate::present::json;
use crate::present::puzzle::Puzzle;
use crate::present::scorecard::{Score, Standing};
use crate::present::stats::{Figures, Stats};
use crate::repl::store::Store;

const NAME: &str = "results";
const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Line {
    format: u32,
    #[serde(flatten)]
    entry: Entry,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
enum Entry {
    /// A try at the puzzle had its first move or hint.
    Tried(Puzzle),
    Ended(Ending),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Ending {
    #[serde(flatten)]
    puzzle: Puzzle,
    /// The player's own date at the time.
    day: Option<Day>,
    #[serde(flatten)]
    score: Score,
    clean: bool,
}

/// All that the record holds, oldest first.
#[derive(Default)]
pub(in crate::repl) struct Results {
    tries: Vec<Puzzle>,
    endings: Vec<Ending>,
}

pub(super) fn note_try(store: &mut dyn Store, puzzle: Puzzle) -> io::Result<()> {
    // The seed of a game laid by hand does not tell it from another.
    if puzzle.laid { Ok(()) } else { append(store, Entry::Tried(puzzle)) }
}

pub(super) fn note_ending(
    store: &mut dyn Store,
    puzzle: Puzzle,
    score: Score,
    day: Option<Day>,
) -> io::Result<()> {
    let tries = Results::read(store)?.tries.iter().filter(|&&tried| tried == puzzle).count();
    let spells = if puzzle.variety.level.is_some() { score.spells } else { 0 };
    let clean = score.won && score.hints + score.undos + spells == 0 && tries <= 1;
    append(store, Entry::Ended(Ending { puzzle, day, score, clean }))
}

fn append(store: &mut dyn Store, entry: Entry) -> io::Result<()> {
    store.append(NAME, &json::line(&Line { format: FORMAT, entry }))
}

impl Results {
    /// A line that cannot be read costs only itself.
    pub(super) fn read(store: &dyn Store) -> io::Result<Self> {
        let text = match store.read(NAME) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => String::new(),
            read => read?,
        };
        let mut results = Self::default();
        for Line { entry, .. } in text.lines().filter_map(|line| serde_json::from_str(line).ok()) {
            match entry {
                Entry::Tried(puzzle) => results.tries.push(puzzle),
                Entry::Ended(ending) => results.endings.push(ending),
            }
        }
        Ok(results)
    }

    /// How a game of `puzzle` that ended with `score` stands.
    pub(in crate::repl) fn standing(&self, puzzle: Puzzle, score: Score) -> Standing {
        let mut endings = self.endings.iter().filter(|ending| ending.puzzle == puzzle);
        match endings.next() {
            None => Standing::Unrecorded,
            Some(first) if first.score != score || endings.any(|later| later.score == score) => {
                Standing::Repeated
            }
            Some(first) if first.clean => Standing::Clean,
            Some(_) => Standing::Counted,
        }
    }

    /// The first ending of each puzzle, added up.
    pub(in crate::repl) fn stats(&self, today: Option<Day>) -> Stats {
        let (mut stats, mut seen) = (Stats::default(), FxHashSet::default());
        for ending in self.endings.iter().filter(|ending| seen.insert(ending.puzzle)) {
            ending.count_in(&mut stats);
        }
        stats.kinds.sort_by_key(|Figures { variety, .. }| {
            (variety.game as u8, variety.level, variety.rules.map(|rules| rules as u8))
        });
        let is_won =
            |day: &Day| stats.days.get(day).is_some_and(|games| games.contains(&Some(true)));
        // Today's puzzle may be still to come.
        let last = today.filter(is_won).or(today.and_then(Day::previous));
        stats.daily_streak =
            std::iter::successors(last, |day| day.previous()).take_while(is_won).count();
        stats
    }
}

impl Ending {
    fn count_in(&self, stats: &mut Stats) {
        let (variety, won, clean) = (self.puzzle.variety, self.score.won, self.clean);
        if stats.kinds.iter().all(|kind| kind.variety != variety) {
            stats.kinds.push(Figures { variety, played: 0, won: 0, clean: 0, run: 0, best_run: 0 });
        }
        for kind in stats.kinds.iter_mut().filter(|kind| kind.variety == variety) {
            kind.played += 1;
            kind.won += usize::from(won);
            kind.clean += usize::from(clean);
            kind.run = if won { kind.run + 1 } else { 0 };
            kind.best_run = kind.best_run.max(kind.run);
        }
        stats.played += 1;
        stats.won += usize::from(won);
        stats.clean += usize::from(clean);
        if let Some(day) = self.day.filter(|&day| self.puzzle.day() == Some(day)) {
            stats.days.entry(day).or_default()[variety.game as usize] = Some(won);
        }
    }
}
