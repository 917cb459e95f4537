//! The player's record: figures, and a calendar of daily puzzles.

use serde::Serialize;
use tsify::Tsify;

use super::calendar_view::CalendarView;
use crate::language::Entry;
use crate::model::{Day, Month};
use crate::present::{puzzle, stats};
use crate::results::{Figures, Stats};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) struct StatsView {
    played: usize,
    won: usize,
    clean: usize,
    daily_streak: usize,
    columns: Vec<&'static str>,
    kinds: Vec<KindRow>,
    /// What the figures mean.
    note: &'static str,
    calendar: Option<CalendarView>,
}

#[derive(Serialize, Tsify)]
struct KindRow {
    name: String,
    figures: Vec<String>,
}

impl StatsView {
    pub(super) fn of(stats: &Stats, today: Option<Day>) -> Self {
        let row = |kind: &Figures| KindRow {
            name: puzzle::name(kind.variety),
            figures: stats::columns(kind),
        };
        Self {
            played: stats.played,
            won: stats.won,
            clean: stats.clean,
            daily_streak: stats.daily_streak,
            columns: stats::COLUMNS.into(),
            kinds: stats.kinds.iter().map(row).collect(),
            note: Entry::find("stats").map_or("", |entry| entry.details),
            calendar: today.map(|day| CalendarView::of(Month::of(day), stats, today)),
        }
    }
}
