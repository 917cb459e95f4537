//! The player's record: figures, and a calendar of daily puzzles.

use serde::Serialize;
use tsify::Tsify;

use crate::language::Entry;
use crate::model::{Day, GameKind};
use crate::present::{puzzle, stats};
use crate::store::{Figures, Stats};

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
    today: Option<Day>,
    /// The daily puzzles that were ended on their own day, oldest first.
    dailies: Vec<DailyResult>,
}

#[derive(Serialize, Tsify)]
struct KindRow {
    name: String,
    figures: Vec<usize>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct DailyResult {
    day: Day,
    game: GameKind,
    is_won: bool,
    /// As in `ONU won`.
    words: String,
}

impl StatsView {
    pub(super) fn of(stats: &Stats, today: Option<Day>) -> Self {
        let row = |kind: &Figures| KindRow {
            name: puzzle::name(kind.variety),
            figures: stats::columns(kind).into(),
        };
        let results = stats.days.iter().flat_map(|(&day, ended)| {
            ended.iter().map(move |(variety, &is_won)| {
                let (game, result) = (variety.game, if is_won { "won" } else { "lost" });
                DailyResult { day, game, is_won, words: format!("{} {result}", game.title()) }
            })
        });
        Self {
            played: stats.played,
            won: stats.won,
            clean: stats.clean,
            daily_streak: stats.daily_streak,
            columns: stats::COLUMNS.into(),
            kinds: stats.kinds.iter().map(row).collect(),
            note: Entry::find("stats").map_or("", |entry| entry.details),
            today,
            dailies: results.collect(),
        }
    }
}
