//! The first ending of each puzzle, added up.

use std::collections::BTreeMap;

use serde::Serialize;

use super::ending::Ending;
use super::puzzle::{Puzzle, Variety};
use crate::model::Day;

#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Stats {
    pub(crate) played: usize,
    pub(crate) won: usize,
    pub(crate) clean: usize,
    pub(crate) daily_streak: usize,
    /// In the order of their varieties.
    pub(crate) kinds: Vec<Figures>,
    /// For each day, its own puzzles that were ended on it, and whether each was won.
    #[serde(skip)]
    pub(crate) days: BTreeMap<Day, BTreeMap<Variety, bool>>,
}

/// The games of one variety, added up.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Figures {
    #[serde(flatten)]
    pub(crate) variety: Variety,
    pub(crate) played: usize,
    pub(crate) won: usize,
    pub(crate) clean: usize,
    /// The wins since the last loss.
    pub(crate) run: usize,
    pub(crate) best_run: usize,
}

impl Stats {
    pub(super) fn count(&mut self, puzzle: Puzzle, ending: Ending) {
        let (variety, won, clean) = (puzzle.variety, ending.score.won, ending.clean);
        let place = self.kinds.partition_point(|kind| kind.variety < variety);
        if self.kinds.get(place).is_none_or(|kind| kind.variety != variety) {
            let none = Figures { variety, played: 0, won: 0, clean: 0, run: 0, best_run: 0 };
            self.kinds.insert(place, none);
        }
        let kind = &mut self.kinds[place];
        kind.played += 1;
        kind.won += usize::from(won);
        kind.clean += usize::from(clean);
        kind.run = if won { kind.run + 1 } else { 0 };
        kind.best_run = kind.best_run.max(kind.run);
        self.played += 1;
        self.won += usize::from(won);
        self.clean += usize::from(clean);
        if let Some(day) = ending.day.filter(|&day| puzzle.day() == Some(day)) {
            self.days.entry(day).or_default().insert(variety, won);
        }
    }

    /// The same figures, with the daily streak as it stands `today`.
    pub(super) fn on(self, today: Option<Day>) -> Self {
        let is_won =
            |day: &Day| self.days.get(day).is_some_and(|ended| ended.values().any(|&won| won));
        // Today's puzzle may be still to come.
        let last = today.filter(is_won).or(today.and_then(Day::previous));
        let days = std::iter::successors(last, |day| day.previous());
        Self { daily_streak: days.take_while(is_won).count(), ..self }
    }
}
