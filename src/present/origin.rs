//! Where a game came from, as its title tells it.

use super::page::Page;
use super::span::Tone;
use crate::model::{Day, Level, Seed};

/// `seed 7`, or `daily 2027-01-31` for the puzzle of a day.
pub(super) fn write(page: &mut Page, level: Option<Level>, seed: Seed) -> &mut Page {
    match level.and_then(|level| Day::of_puzzle(level, seed)) {
        Some(day) => page.plain("daily ").show(Tone::Plain, day),
        None => page.plain("seed ").show(Tone::Plain, seed),
    }
}
