//! The first screen: every way into a game.

use std::fmt::Display;

use serde::Serialize;
use tsify::Tsify;

use super::lessons::LessonOffer;
use super::offer::{Offer, capitalised};
use super::primer::{self, PicturedRule};
use super::saves::Unfinished;
use crate::language::{NewGame, Order, Plan, Verb};
use crate::model::{Day, Level, PuzzleKind};
use crate::present::{rules, stats};
use crate::session::Session;
use crate::store::{self, DailyState, Overview};

/// More would push today's puzzles off a phone's screen.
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
    pub(in crate::web) fn of(overview: &Overview, session: &Session) -> Self {
        let panel = |kind| PuzzlePanel::of(kind, overview.daily(kind, session).map(Daily::of));
        Self {
            streak: stats::streak(overview.stats.daily_streak),
            has_results: overview.stats.played > 0,
            unfinished: overview
                .unfinished
                .iter()
                .take(MOST_UNFINISHED)
                .map(Unfinished::of)
                .collect(),
            lesson: overview.lesson_on_offer().map(LessonOffer::of),
            all_unfinished: overview.unfinished.len(),
            panels: [PuzzleKind::Quest, PuzzleKind::Toki, PuzzleKind::Onu].map(panel).into(),
        }
    }
}

impl PuzzlePanel {
    fn of(kind: PuzzleKind, daily: Option<Daily>) -> Self {
        let classics: &[_] = match kind {
            PuzzleKind::Quest => &[],
            PuzzleKind::Toki => &[("Classic", "classic"), ("Sense", "sense")],
            PuzzleKind::Onu => &[("Hidden deck, the classic game", "hidden")],
        };
        let offer = |label: &str, options: &dyn Display| {
            Offer::new(capitalised(label), format!("{} new{options}", kind.game()))
        };
        let level = |level: Level| {
            offer(level.into(), &NewGame { seed: None, plan: Plan::puzzle(kind, level) })
        };
        Self {
            kind,
            title: rules::full_title(kind),
            pitch: primer::pitch(kind),
            daily,
            levels: Level::ALL.map(level).into(),
            classics: classics
                .iter()
                .map(|(label, setting)| offer(label, &format!(" {setting}")))
                .collect(),
            rules: primer::pictured_rules(kind.rules()),
            aside: primer::on_levels(kind),
        }
    }
}

impl Daily {
    fn of(daily: store::Daily) -> Self {
        let order = match daily.has_ended_here {
            true => Order { prefix: Some(daily.kind.game()), verb: Verb::Show },
            false => Order::daily(daily.kind, None),
        };
        Self {
            day: daily.day,
            level: daily.day.level(),
            state: daily.state,
            command: order.to_string(),
        }
    }
}
