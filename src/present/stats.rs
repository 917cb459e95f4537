//! The figures that `stats` gives.

use super::phrase::{counted, duration};
use super::puzzle;
use super::styled_text::{Role, StyledText, Tone};
use crate::results::{Figures, Stats};

pub(crate) const COLUMNS: [&str; 6] = ["Played", "Won", "Clean", "Run", "Best run", "Best time"];
const NAME_WIDTH: usize = 15;
const WIDTH_OF_TABLE: usize = 63;
const NO_STREAK: &str = "No daily streak: win one of today's puzzles that you have not lost.";

pub(super) fn write(out: &mut StyledText, stats: &Stats) {
    if out.width() < WIDTH_OF_TABLE {
        stats.kinds.iter().for_each(|figures| in_words(out, figures));
    } else if !stats.kinds.is_empty() {
        out.as_role(Role::Picture, |out| {
            let headings = COLUMNS.map(|heading| format!("  {heading:>4}")).concat();
            out.pad_to(NAME_WIDTH).put(Tone::Heading, &headings).end_line();
            stats.kinds.iter().for_each(|figures| in_columns(out, figures));
        });
    }
    out.prose(&match stats.played {
        0 => "No game has ended yet.".to_owned(),
        played => format!("{played} played, {} won, {} clean.", stats.won, stats.clean),
    });
    out.prose(&streak_or_none(stats.daily_streak));
}

pub(crate) fn streak(days: usize) -> Option<String> {
    (days > 0).then(|| format!("Daily streak: {}.", counted(days, "day")))
}

pub(super) fn streak_or_none(days: usize) -> String {
    streak(days).unwrap_or_else(|| NO_STREAK.to_owned())
}

/// One figure for each of [`COLUMNS`].
pub(crate) fn columns(figures: &Figures) -> Vec<String> {
    let counts = [figures.played, figures.won, figures.clean, figures.run, figures.best_run];
    let time = figures.best_seconds.map_or("-".to_owned(), duration);
    counts.iter().map(usize::to_string).chain([time]).collect()
}

fn in_columns(out: &mut StyledText, figures: &Figures) {
    out.plain(&puzzle::name(figures.variety)).pad_to(NAME_WIDTH);
    for (heading, figure) in COLUMNS.iter().zip(columns(figures)) {
        out.plain(&format!("  {figure:>0$}", heading.len().max(4)));
    }
    out.end_line();
}

fn in_words(out: &mut StyledText, figures: &Figures) {
    let Figures { variety, played, won, clean, run, best_run, best_seconds } = *figures;
    let time = best_seconds.map(|seconds| format!("; best time {}", duration(seconds)));
    out.put(Tone::Heading, &puzzle::name(variety)).prose(&format!(
        ": {played} played, {won} won, {clean} clean; run {run}, best {best_run}{}.",
        time.unwrap_or_default()
    ));
}
