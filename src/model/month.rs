//! A month of the calendar.

use std::fmt;
use std::str::FromStr;

use super::{Day, DayError};

/// A month, written as in `2027-01`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Month {
    first: Day,
}

impl Month {
    pub(crate) fn of(day: Day) -> Self {
        Self { first: Day(day.0.first_of_month()) }
    }

    pub(crate) fn days(self) -> impl Iterator<Item = Day> {
        let days = std::iter::successors(Some(self.first.0), |day| day.tomorrow().ok());
        days.map(Day).take_while(move |&day| Self::of(day) == self)
    }

    /// Its days from Monday to Sunday, with gaps for those of other months.
    pub(crate) fn weeks(self) -> Vec<[Option<Day>; 7]> {
        let mut weeks = vec![[None; 7]];
        for day in self.days() {
            let week = (self.first.weekday() + day.number() - 1) / 7;
            weeks.resize(week + 1, [None; 7]);
            weeks[week][day.weekday()] = Some(day);
        }
        weeks
    }

    pub(crate) fn previous(self) -> Option<Self> {
        self.first.previous().map(Self::of)
    }

    #[cfg(feature = "web")]
    pub(crate) fn next(self) -> Option<Self> {
        Some(Self { first: Day(self.first.0.last_of_month().tomorrow().ok()?) })
    }

    /// As in `January 2027`.
    pub(crate) fn title(self) -> String {
        self.first.0.strftime("%B %Y").to_string()
    }
}

impl FromStr for Month {
    type Err = DayError;

    fn from_str(text: &str) -> Result<Self, DayError> {
        Ok(Self { first: format!("{text}-01").parse()? })
    }
}

impl fmt::Display for Month {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}", self.first.0.year(), self.first.0.month())
    }
}
