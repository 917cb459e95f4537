//! The player's record: figures, and a month of daily puzzles with what a tap on each day offers.

use serde::Serialize;
use tsify::Tsify;

use super::offer::Offer;
use crate::language::{Date, Entry, Order, StoreCommand};
use crate::model::{Day, Month, PuzzleKind};
use crate::present::calendar::{Outcome, WEEKDAYS, in_words};
use crate::present::{puzzle, stats};
use crate::results::{Figures, PuzzleResult, Stats, UnfinishedGame};

#[derive(Serialize, Tsify)]
pub(super) struct CalendarView {
    /// As in `January 2027`.
    title: String,
    weekdays: Vec<&'static str>,
    weeks: Vec<Vec<Option<DayView>>>,
    previous: Option<Offer>,
    next: Option<Offer>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct DayView {
    day: Day,
    number: usize,
    /// As in `29 January 2027, hard`.
    title: String,
    is_today: bool,
    results: Vec<DailyResult>,
    /// None for a day that is still to come.
    offers: Vec<Offer>,
}

#[derive(Serialize, Tsify)]
struct DailyResult {
    kind: PuzzleKind,
    #[tsify(type = r#""clean" | "won" | "off-date" | "lost" | "begun""#)]
    outcome: &'static str,
    /// As in `ONU won`.
    words: String,
}

impl CalendarView {
    pub(super) fn of(
        month: Month,
        stats: &Stats,
        unfinished: &[UnfinishedGame],
        today: Option<Day>,
    ) -> Self {
        let week = |days: [Option<Day>; 7]| {
            days.map(|day| Some(DayView::of(day?, stats, unfinished, today)))
        };
        let turn_to = |label, month| Offer::new(label, StoreCommand::Calendar(Some(month)));
        // Tomorrow's puzzle may have come from a friend to the east.
        let has_begun = |month: &Month| {
            month.days().any(|day| Some(day) <= today || stats.results_of(day).next().is_some())
        };
        Self {
            title: month.title(),
            weekdays: WEEKDAYS.into(),
            weeks: month.weeks().into_iter().map(|days| week(days).into()).collect(),
            previous: month.previous().map(|month| turn_to("Previous month", month)),
            next: month.next().filter(has_begun).map(|month| turn_to("Next month", month)),
        }
    }
}

impl DayView {
    fn of(day: Day, stats: &Stats, unfinished: &[UnfinishedGame], today: Option<Day>) -> Self {
        let is_begun = |kind| {
            let mut puzzles = unfinished.iter().map(|game| game.progress.puzzle);
            puzzles.any(|puzzle| puzzle.variety.kind() == kind && puzzle.is_daily_of(day))
        };
        let result = |kind| {
            let begun = || is_begun(kind).then(|| DailyResult::begun(kind));
            stats.daily(kind, day).map(DailyResult::of).or_else(begun)
        };
        let results: Vec<_> = PuzzleKind::ALL.into_iter().filter_map(result).collect();
        let play = |kind: PuzzleKind| {
            let verb = match stats.daily(kind, day) {
                Some(_) => "Open",
                None if is_begun(kind) => "Continue",
                None => "Play",
            };
            Offer::new(format!("{verb} {}", kind.title()), Order::daily(kind, Some(day)))
        };
        let mut offers = Vec::new();
        if stats.results_of(day).next().is_some() {
            let share = StoreCommand::Share(Some(Date::On(day)));
            offers.push(Offer::new("Share", share));
        }
        if Some(day) <= today || !results.is_empty() {
            offers.extend(PuzzleKind::ON_OFFER.map(play));
        }
        let title = format!("{}, {}", date_in_words(day), day.level());
        Self { day, number: day.number(), title, is_today: Some(day) == today, results, offers }
    }
}

/// As in `29 January 2027`.
pub(super) fn date_in_words(day: Day) -> String {
    format!("{} {}", day.number(), Month::of(day).title())
}

impl DailyResult {
    fn begun(kind: PuzzleKind) -> Self {
        Self { kind, outcome: "begun", words: format!("{} begun", kind.title()) }
    }

    fn of(result: PuzzleResult) -> Self {
        let outcome = Outcome::of(result).into();
        Self { kind: result.puzzle.variety.kind(), outcome, words: in_words(result) }
    }
}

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
    pub(super) fn of(stats: &Stats, unfinished: &[UnfinishedGame], today: Option<Day>) -> Self {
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
            calendar: today.map(|day| CalendarView::of(Month::of(day), stats, unfinished, today)),
        }
    }
}
