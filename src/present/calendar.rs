//! A month of daily puzzles, as `calendar` shows it.

use super::page::Page;
use super::span::{Role, Tone};
use super::stats;
use crate::model::{Day, PuzzleKind};
use crate::results::{Calendar, PuzzleResult};

pub(crate) const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const DAY_WIDTH: usize = 8;

/// How a daily puzzle went.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Outcome {
    Clean,
    Won,
    /// It was won too far from its date for the streak.
    OffDate,
    Lost,
}

impl Outcome {
    const ALL: [Self; 4] = [Self::Clean, Self::Won, Self::OffDate, Self::Lost];

    pub(crate) fn of(result: PuzzleResult) -> Self {
        match (result.ending.score.won, result.counts_for_streak(), result.ending.clean) {
            (false, ..) => Self::Lost,
            (true, false, _) => Self::OffDate,
            (true, true, false) => Self::Won,
            (true, true, true) => Self::Clean,
        }
    }

    pub(crate) fn words(self) -> &'static str {
        match self {
            Self::Clean => "clean",
            Self::Won => "won",
            Self::OffDate => "won, but not for the streak",
            Self::Lost => "lost",
        }
    }

    fn mark(self) -> (Tone, char) {
        match self {
            Self::Clean => (Tone::Good, '★'),
            Self::Won => (Tone::Good, '+'),
            Self::OffDate => (Tone::Plain, 'o'),
            Self::Lost => (Tone::Bad, 'x'),
        }
    }
}

pub(super) fn write(page: &mut Page, calendar: &Calendar) {
    page.put(Tone::Heading, &calendar.month.title()).end_prose();
    if page.width() < WEEKDAYS.len() * DAY_WIDTH {
        list(page, calendar);
    } else {
        page.as_role(Role::Picture, |page| table(page, calendar));
    }
    page.prose(&stats::streak_or_none(calendar.stats.daily_streak));
    let earlier = calendar.month.previous().map(|month| format!(" Also `calendar {month}`."));
    page.as_role(Role::Guidance, |page| {
        page.prose(&format!("`daily` and `share` take a date.{}", earlier.unwrap_or_default()));
    });
}

fn table(page: &mut Page, calendar: &Calendar) {
    let headings = WEEKDAYS.map(|weekday| format!(" {weekday:0$}", DAY_WIDTH - 1));
    page.put(Tone::Faint, &headings.concat()).end_line();
    for week in calendar.month.weeks() {
        for day in week.into_iter().flatten() {
            square(page.pad_to(day.weekday() * DAY_WIDTH), day, calendar);
        }
        page.end_line();
    }
    page.prose("The marks are Tokimon's, ONU's and Quest's; · is unplayed.");
    for outcome in Outcome::ALL {
        let (tone, mark) = outcome.mark();
        page.letter(tone, mark).plain(&format!(" {}  ", outcome.words()));
    }
    page.end_prose();
}

/// Today stands in brackets.
fn square(page: &mut Page, day: Day, calendar: &Calendar) {
    let (open, close) = if calendar.today == Some(day) { ("[", "]") } else { (" ", "") };
    page.plain(open).put(Tone::Heading, &format!("{:>2}", day.number())).plain(" ");
    for kind in PuzzleKind::ALL {
        let unplayed = (Tone::Faint, if Some(day) > calendar.today { ' ' } else { '·' });
        let result = calendar.stats.daily(kind, day);
        let (tone, mark) = result.map_or(unplayed, |result| Outcome::of(result).mark());
        page.letter(tone, mark);
    }
    page.plain(close);
}

fn list(page: &mut Page, calendar: &Calendar) {
    let mut is_empty = true;
    for day in calendar.month.days() {
        let results: Vec<_> = calendar.stats.results_of(day).map(in_words).collect();
        if !results.is_empty() {
            page.show(Tone::Heading, day).prose(&format!(": {}.", results.join(", ")));
            is_empty = false;
        }
    }
    if is_empty {
        page.prose("No puzzle of this month has a result.");
    }
}

/// As in `ONU won`.
pub(crate) fn in_words(result: PuzzleResult) -> String {
    format!("{} {}", result.puzzle.variety.kind().title(), Outcome::of(result).words())
}
