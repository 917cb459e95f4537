//! The first ending of each puzzle, added up, and a month of the daily ones.

use std::collections::BTreeMap;
use std::iter::successors;

use serde::{Serialize, Serializer};

use super::{PuzzleResult, Variety};
use crate::model::{Day, Month, PuzzleKind};

/// The figures that `stats` gives.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Stats {
    pub(crate) played: usize,
    pub(crate) won: usize,
    pub(crate) clean: usize,
    /// As it stood on the day that was given to [`Self::on`].
    pub(crate) daily_streak: usize,
    /// In the order of their varieties.
    pub(crate) kinds: Vec<Figures>,
    /// The results of the daily puzzles, whenever they were played.
    #[serde(skip)]
    dailies: BTreeMap<(Day, PuzzleKind), PuzzleResult>,
}

/// The games of one variety, added up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Figures {
    #[serde(flatten)]
    pub(crate) variety: Variety,
    pub(crate) played: usize,
    pub(crate) won: usize,
    pub(crate) clean: usize,
    /// The wins since the last loss.
    pub(crate) run: usize,
    pub(crate) best_run: usize,
    /// The quickest clean win.
    pub(crate) best_seconds: Option<u64>,
}

impl Figures {
    fn none(variety: Variety) -> Self {
        Self { variety, played: 0, won: 0, clean: 0, run: 0, best_run: 0, best_seconds: None }
    }
}

impl Stats {
    /// Adds `result`, which comes after all those before it.
    pub(crate) fn count(&mut self, result: PuzzleResult) {
        let PuzzleResult { puzzle, ending } = result;
        let (variety, won, clean) = (puzzle.variety, ending.score.won, ending.clean);
        let place = self.kinds.partition_point(|kind| kind.variety < variety);
        if self.kinds.get(place).is_none_or(|kind| kind.variety != variety) {
            self.kinds.insert(place, Figures::none(variety));
        }
        let kind = &mut self.kinds[place];
        kind.played += 1;
        kind.won += usize::from(won);
        kind.clean += usize::from(clean);
        kind.run = if won { kind.run + 1 } else { 0 };
        kind.best_run = kind.best_run.max(kind.run);
        let seconds = ending.seconds.filter(|_| clean);
        kind.best_seconds = kind.best_seconds.into_iter().chain(seconds).min();
        self.played += 1;
        self.won += usize::from(won);
        self.clean += usize::from(clean);
        if let Some(day) = puzzle.day() {
            // A date may also have a result for the quest that an earlier release gave it.
            let merit = |it: &PuzzleResult| (it.counts_for_streak(), it.puzzle.is_daily_of(day));
            let shown = self.dailies.entry((day, variety.kind())).or_insert(result);
            *shown = std::cmp::max_by_key(*shown, result, merit);
        }
    }

    /// A copy, with the daily streak as it stands `today`.
    pub(crate) fn on(&self, today: Option<Day>) -> Self {
        Self { daily_streak: self.streak(today), ..self.clone() }
    }

    pub(crate) fn streak(&self, today: Option<Day>) -> usize {
        let counts = |&day: &Day| self.results_of(day).any(PuzzleResult::counts_for_streak);
        let run_up_to = |last| successors(Some(last), |day| Day::previous(*day)).take_while(counts);
        // Today's puzzle may be still to come, even when tomorrow's is won.
        let Some(yesterday) = today.and_then(Day::previous) else { return 0 };
        let mut live: Vec<_> =
            self.dailies.range((yesterday, PuzzleKind::ALL[0])..).map(|(key, _)| key.0).collect();
        live.dedup();
        live.into_iter().map(|last| run_up_to(last).count()).max().unwrap_or(0)
    }

    /// The results of the puzzles of `day`.
    pub(crate) fn results_of(&self, day: Day) -> impl Iterator<Item = PuzzleResult> {
        PuzzleKind::ALL.into_iter().filter_map(move |kind| self.daily(kind, day))
    }

    pub(crate) fn daily(&self, kind: PuzzleKind, day: Day) -> Option<PuzzleResult> {
        self.dailies.get(&(day, kind)).copied()
    }
}

/// A month of daily puzzles. It is written in JSON as the list of its results.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Calendar {
    pub(crate) month: Month,
    pub(crate) today: Option<Day>,
    pub(crate) stats: Stats,
}

#[derive(Serialize)]
struct CalendarRow {
    day: Day,
    #[serde(flatten)]
    variety: Variety,
    won: bool,
    clean: bool,
    counts: bool,
}

impl Serialize for Calendar {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let row = |day, result: PuzzleResult| CalendarRow {
            day,
            variety: result.puzzle.variety,
            won: result.ending.score.won,
            clean: result.ending.clean,
            counts: result.counts_for_streak(),
        };
        let rows = |day| self.stats.results_of(day).map(move |result| row(day, result));
        serializer.collect_seq(self.month.days().flat_map(rows))
    }
}
