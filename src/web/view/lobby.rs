//! The first screen: every way into a game.

use std::fmt::Display;

use serde::Serialize;
use tsify::Tsify;

use super::lessons::LessonOffer;
use super::offer::Offer;
use super::primer::{self, PicturedRule};
use super::saves::Unfinished;
use crate::language::{Command, GameOptions, Lesson, NewGame, Order};
use crate::model::{Day, Level, PuzzleKind};
use crate::present::phrase::capitalised;
use crate::present::stats;
use crate::store::{DailyState, Overview};

/// The rest are a tap away.
const MOST_UNFINISHED: usize = 2;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(in crate::web) struct Lobby {
    streak: Option<String>,
    has_results: bool,
    unfinished: Vec<Unfinished>,
    all_unfinished: usize,
    panels: Vec<PuzzlePanel>,
    lesson: Option<LessonOffer>,
}

/// All that one kind of puzzle offers.
#[derive(Serialize, Tsify)]
struct PuzzlePanel {
    kind: PuzzleKind,
    title: &'static str,
    pitch: &'static str,
    daily: Option<Daily>,
    levels: Vec<Offer>,
    classics: Vec<Offer>,
    /// Its first lesson.
    lesson: Option<Offer>,
    rules: Vec<PicturedRule>,
    /// How the classics differ from the levels.
    aside: &'static str,
}

#[derive(Serialize, Tsify)]
struct Daily {
    day: Day,
    level: Level,
    state: DailyState,
    command: String,
}

impl Lobby {
    pub(in crate::web) fn of(overview: &Overview) -> Self {
        let daily = |kind, day: Day| Daily {
            day,
            level: day.level(),
            state: overview.daily(kind, day),
            command: Order::daily(kind, None).to_string(),
        };
        let panel = |kind| PuzzlePanel::of(kind, overview.today.map(|day| daily(kind, day)));
        Self {
            streak: stats::streak(overview.stats.daily_streak),
            has_results: overview.stats.played > 0,
            unfinished: overview
                .unfinished
                .iter()
                .take(MOST_UNFINISHED)
                .map(|game| Unfinished::of(game, &overview.unfinished))
                .collect(),
            lesson: overview.lesson_on_offer().map(LessonOffer::of),
            all_unfinished: overview.unfinished.len(),
            panels: PuzzleKind::ON_OFFER.map(panel).into(),
        }
    }
}

impl PuzzlePanel {
    fn of(kind: PuzzleKind, daily: Option<Daily>) -> Self {
        let offer = |label: &str, options: &dyn Display| {
            Offer::new(capitalised(label), format!("{} new{options}", kind.game()))
        };
        let level = |level: Level| {
            offer(level.into(), &NewGame { seed: None, options: GameOptions::puzzle(kind, level) })
        };
        Self {
            kind,
            title: kind.row().full_title,
            pitch: kind.row().pitch,
            daily,
            levels: Level::ALL.map(level).into(),
            classics: kind
                .row()
                .classics
                .iter()
                .map(|(label, setting)| offer(label, &format!(" {setting}")))
                .collect(),
            lesson: (Lesson::all().find(|lesson| lesson.course() == kind))
                .map(|lesson| Offer::new("Lessons", Command::Learn(lesson))),
            rules: primer::pictured_rules(kind.rules()),
            aside: primer::on_levels(kind),
        }
    }
}
