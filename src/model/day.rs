//! A day of the calendar, and its puzzle.

use std::str::FromStr;

use jiff::civil::{Date, Weekday};
use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{Level, Seed};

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

    /// The day whose daily puzzle has this level and seed, if there is one.
    pub(crate) fn of_puzzle(level: Level, seed: Seed) -> Option<Self> {
        let year = (seed / 10_000).try_into().ok()?;
        Self::new(year, (seed / 100 % 100) as u8, (seed % 100) as u8)
            .filter(|day| day.level() == level)
    }

    /// The seed of its puzzle: the digits of the date, as in 20270131.
    pub(crate) fn seed(self) -> Seed {
        self.0.year() as Seed * 10_000 + self.0.month() as Seed * 100 + self.0.day() as Seed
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
