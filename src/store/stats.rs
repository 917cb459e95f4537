//! The first ending of each puzzle, added up.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::ending::PuzzleResult;
use super::puzzle::Variety;
use crate::model::{Day, PuzzleKind};

#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Stats {
    pub(crate) played: usize,
    pub(crate) won: usize,
    pub(crate) clean: usize,
    pub(crate) daily_streak: usize,
    /// In the order of their varieties.
    pub(crate) kinds: Vec<Figures>,
    /// The results of the daily puzzles, whenever they were played.
    #[serde(skip)]
    dailies: BTreeMap<(Day, Variety), PuzzleResult>,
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
    /// The quickest clean win.
    pub(crate) best_seconds: Option<u64>,
}

impl Stats {
    pub(super) fn count(&mut self, result: PuzzleResult) {
        let PuzzleResult { puzzle, ending } = result;
        let (variety, won, clean) = (puzzle.variety, ending.score.won, ending.clean);
        let place = self.kinds.partition_point(|kind| kind.variety < variety);
        if self.kinds.get(place).is_none_or(|kind| kind.variety != variety) {
            let none = Figures {
                variety,
                played: 0,
                won: 0,
                clean: 0,
                run: 0,
                best_run: 0,
                best_seconds: None,
            };
            self.kinds.insert(place, none);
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
            self.dailies.insert((day, variety), result);
        }
    }

    /// The same figures, with the daily streak as it stands `today`.
    pub(super) fn on(self, today: Option<Day>) -> Self {
        let counted = self.dailies.iter().filter(|(_, result)| result.counts_for_streak());
        let days: BTreeSet<_> = counted.map(|(&(day, _), _)| day).collect();
        let run_up_to = |&last: &Day| {
            let back = std::iter::successors(Some(last), |day| day.previous());
            back.take_while(|day| days.contains(day)).count()
        };
        // Today's puzzle may be still to come, even when tomorrow's is won.
        let live = today.and_then(Day::previous).map(|yesterday| days.range(yesterday..));
        Self { daily_streak: live.into_iter().flatten().map(run_up_to).max().unwrap_or(0), ..self }
    }

    /// The results of the puzzles of `day`.
    pub(crate) fn results_of(&self, day: Day) -> impl Iterator<Item = PuzzleResult> {
        PuzzleKind::ALL.into_iter().filter_map(move |kind| self.daily(kind, day))
    }

    pub(crate) fn daily(&self, kind: PuzzleKind, day: Day) -> Option<PuzzleResult> {
        self.dailies.get(&(day, Variety::daily(kind, day))).copied()
    }
}
