//! A month of daily puzzles, as `calendar` shows it.

use derive_more::Display;
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use super::narration::guide;
use super::phrase::listed;
use super::stats;
use super::styled_text::{Role, StyledText, Tone};
use crate::model::{Day, PuzzleKind};
use crate::results::{Calendar, PuzzleResult};

pub(crate) const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const DAY_WIDTH: usize = 5 + PuzzleKind::ALL.len();

/// How a daily puzzle went. It prints in words, and the page's style sheet knows it by its name.
#[derive(Clone, Copy, Display, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Outcome {
    #[display("clean")]
    Clean,
    #[display("won")]
    Won,
    /// It was won too far from its date for the streak.
    #[display("won, but not for the streak")]
    OffDate,
    #[display("lost")]
    Lost,
}

impl Outcome {
    pub(crate) fn of(result: PuzzleResult) -> Self {
        match (result.ending.score.won, result.counts_for_streak(), result.ending.clean) {
            (false, ..) => Self::Lost,
            (true, false, _) => Self::OffDate,
            (true, true, false) => Self::Won,
            (true, true, true) => Self::Clean,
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

pub(super) fn write(out: &mut StyledText, calendar: &Calendar) {
    out.put(Tone::Heading, &calendar.month.title()).end_prose();
    if out.width() < WEEKDAYS.len() * DAY_WIDTH {
        list(out, calendar);
    } else {
        out.as_role(Role::Picture, |out| table(out, calendar));
    }
    out.prose(&stats::streak_or_none(calendar.stats.daily_streak));
    let earlier = calendar.month.previous().map(|month| format!(" Also `calendar {month}`."));
    guide(out, &format!("`daily` and `share` take a date.{}", earlier.unwrap_or_default()));
}

fn table(out: &mut StyledText, calendar: &Calendar) {
    let headings = WEEKDAYS.map(|weekday| format!(" {weekday:0$}", DAY_WIDTH - 1));
    out.put(Tone::Faint, &headings.concat()).end_line();
    for week in calendar.month.weeks() {
        for day in week.into_iter().flatten() {
            square(out.pad_to(day.weekday() * DAY_WIDTH), day, calendar);
        }
        out.end_line();
    }
    let kinds = listed(PuzzleKind::ALL.map(|kind| format!("{}'s", kind.title())), "and");
    out.prose(&format!("The marks are {kinds}; · is unplayed."));
    for outcome in Outcome::iter() {
        let (tone, mark) = outcome.mark();
        out.letter(tone, mark).plain(&format!(" {outcome}  "));
    }
    out.end_prose();
}

/// Today stands in brackets.
fn square(out: &mut StyledText, day: Day, calendar: &Calendar) {
    let (open, close) = if calendar.today == Some(day) { ("[", "]") } else { (" ", "") };
    out.plain(open).put(Tone::Heading, &format!("{:>2}", day.number())).plain(" ");
    for kind in PuzzleKind::ALL {
        let unplayed = (Tone::Faint, if Some(day) > calendar.today { ' ' } else { '·' });
        let result = calendar.stats.daily(kind, day);
        let (tone, mark) = result.map_or(unplayed, |result| Outcome::of(result).mark());
        out.letter(tone, mark);
    }
    out.plain(close);
}

fn list(out: &mut StyledText, calendar: &Calendar) {
    let mut is_empty = true;
    for day in calendar.month.days() {
        let results: Vec<_> = calendar.stats.results_of(day).map(in_words).collect();
        if !results.is_empty() {
            out.show(Tone::Heading, day).prose(&format!(": {}.", results.join(", ")));
            is_empty = false;
        }
    }
    if is_empty {
        out.prose("No puzzle of this month has a result.");
    }
}

/// As in `ONU won`.
pub(crate) fn in_words(result: PuzzleResult) -> String {
    format!("{} {}", result.puzzle.variety.kind().title(), Outcome::of(result))
}
