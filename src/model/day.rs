//! The days and the months of the calendar.

use std::str::FromStr;

use jiff::civil::{Date, Weekday};
use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::Level;

/// A day from the year 0 to the year 9999, written as in `2027-01-31`.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    derive_more::Display,
    Serialize,
    Deserialize,
)]
#[serde(into = "String", try_from = "String")]
pub struct Day(pub(super) Date);

impl Day {
    /// That day, if the calendar has it. Months and days count from 1.
    pub fn new(year: u16, month: u8, day: u8) -> Option<Self> {
        Date::new(year.try_into().ok()?, month.try_into().ok()?, day.try_into().ok()?)
            .ok()
            .map(Self)
    }

    /// The level of its puzzle, which rises through the week.
    pub(crate) fn level(self) -> Level {
        match self.0.weekday() {
            Weekday::Monday | Weekday::Tuesday => Level::Easy,
            Weekday::Wednesday | Weekday::Thursday => Level::Medium,
            Weekday::Friday | Weekday::Saturday => Level::Hard,
            Weekday::Sunday => Level::Expert,
        }
    }

    /// Its place in the week, from 0 for Monday.
    pub(crate) fn weekday(self) -> usize {
        self.0.weekday().to_monday_zero_offset() as usize
    }

    /// Its number in its month.
    pub(crate) fn number(self) -> usize {
        self.0.day() as usize
    }

    /// How many days lie from the earlier of the two to the later.
    pub(crate) fn days_from(self, other: Self) -> u64 {
        self.0.duration_since(other.0).as_hours().unsigned_abs() / 24
    }

    /// The day before, unless this is the first.
    pub(crate) fn previous(self) -> Option<Self> {
        self.0.yesterday().ok().filter(|date| date.year() >= 0).map(Self)
    }
}

impl FromStr for Day {
    type Err = DayError;

    fn from_str(text: &str) -> Result<Self, DayError> {
        let parts: Vec<_> = text.split('-').collect();
        let [year, month, day] = parts[..] else { return Err(DayError::Malformed) };
        let (year, month, day) = (digits(year, 4)?, digits(month, 2)?, digits(day, 2)?);
        let first = Self::new(year, month, 1).ok_or(DayError::NoSuchMonth)?;
        Self::new(year, month, day).ok_or(DayError::NoSuchDay(first.0.days_in_month() as u8))
    }
}

/// A number of exactly `length` digits.
fn digits<N: FromStr>(text: &str, length: usize) -> Result<N, DayError> {
    let fits = text.len() == length && text.bytes().all(|byte| byte.is_ascii_digit());
    text.parse().ok().filter(|_| fits).ok_or(DayError::Malformed)
}

impl TryFrom<String> for Day {
    type Error = DayError;

    fn try_from(text: String) -> Result<Self, DayError> {
        text.parse()
    }
}

impl From<Day> for String {
    fn from(day: Day) -> Self {
        day.to_string()
    }
}

/// Why a text names no day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum DayError {
    /// It is not of the form `YYYY-MM-DD`.
    #[error("a date is written YYYY-MM-DD, as in 2027-01-31")]
    Malformed,
    /// Its month is not one of the twelve.
    #[error("the months run from 01 to 12")]
    NoSuchMonth,
    /// Its month, which has this many days, lacks that one.
    #[error("the days of that month run from 01 to {0}")]
    NoSuchDay(u8),
}

/// A month, written as in `2027-01`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, derive_more::Display)]
#[display("{:04}-{:02}", first.0.year(), first.0.month())]
pub struct Month {
    first: Day,
}

impl Month {
    pub(crate) fn of(day: Day) -> Self {
        Self { first: Day(day.0.first_of_month()) }
    }

    pub(crate) fn days(self) -> impl Iterator<Item = Day> {
        let onwards = std::iter::successors(Some(self.first.0), |day| day.tomorrow().ok());
        onwards.map(Day).take_while(move |&day| Self::of(day) == self)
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
