//! The figures that `stats` gives.

use std::collections::BTreeMap;

use serde::Serialize;

use super::page::Page;
use super::phrase::counted;
use super::puzzle::Variety;
use super::span::{Role, Tone};
use crate::model::Day;

pub(crate) const COLUMNS: [&str; 5] = ["Played", "Won", "Clean", "Run", "Best run"];
const NAME_WIDTH: usize = 15;
const WIDTH_OF_TABLE: usize = 52;

/// Every recorded game, added up.
#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Stats {
    pub(crate) played: usize,
    pub(crate) won: usize,
    pub(crate) clean: usize,
    pub(crate) daily_streak: usize,
    pub(crate) kinds: Vec<Figures>,
    /// For each day whose own puzzles were ended on it, whether each game was won.
    #[serde(skip)]
    pub(crate) days: BTreeMap<Day, [Option<bool>; 2]>,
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
    pub(crate) fn summary(&self) -> String {
        match self.played {
            0 => "No game has ended yet.".to_owned(),
            _ => format!("{} played, {} won, {} clean.", self.played, self.won, self.clean),
        }
    }

    pub(crate) fn write(&self, page: &mut Page) {
        if page.width() < WIDTH_OF_TABLE {
            self.kinds.iter().for_each(|figures| figures.in_words(page));
        } else if !self.kinds.is_empty() {
            page.as_role(Role::Picture, |page| {
                let headings = COLUMNS.map(|heading| format!("  {heading:>4}")).concat();
                page.pad_to(NAME_WIDTH).put(Tone::Heading, &headings).end_line();
                self.kinds.iter().for_each(|figures| figures.in_columns(page));
            });
        }
        page.prose(&self.summary());
        page.prose(&streak(self.daily_streak).unwrap_or_else(|| NO_STREAK.to_owned()));
        page.end_line();
    }
}

const NO_STREAK: &str = "No daily streak: win today's `daily` to begin one.";

pub(crate) fn streak(days: usize) -> Option<String> {
    (days > 0).then(|| format!("Daily streak: {}.", counted(days, "day")))
}

impl Figures {
    /// One for each of [`COLUMNS`].
    pub(crate) fn columns(&self) -> [usize; 5] {
        [self.played, self.won, self.clean, self.run, self.best_run]
    }

    fn in_columns(&self, page: &mut Page) {
        page.plain(&self.variety.name()).pad_to(NAME_WIDTH);
        for (heading, figure) in COLUMNS.iter().zip(self.columns()) {
            page.plain(&format!("  {figure:>0$}", heading.len().max(4)));
        }
        page.end_line();
    }

    fn in_words(&self, page: &mut Page) {
        let Self { variety, played, won, clean, run, best_run } = self;
        page.put(Tone::Heading, &variety.name()).prose(&format!(
            ": {played} played, {won} won, {clean} clean; run {run}, best {best_run}."
        ));
    }
}
