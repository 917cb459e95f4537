//! A month of daily puzzles, and how each went.

use serde::{Serialize, Serializer};

use super::ending::PuzzleResult;
use super::puzzle::Variety;
use super::stats::Stats;
use crate::model::{Day, Month};

/// It is written in JSON as the list of its results.
#[derive(Clone, Debug)]
pub(crate) struct Calendar {
    pub(crate) month: Month,
    pub(crate) today: Option<Day>,
    pub(crate) stats: Stats,
}

#[derive(Serialize)]
struct Row {
    day: Day,
    #[serde(flatten)]
    variety: Variety,
    won: bool,
    clean: bool,
    counts: bool,
}

impl Serialize for Calendar {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let row = |day, result: PuzzleResult| Row {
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
