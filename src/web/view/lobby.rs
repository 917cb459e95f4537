//! The first screen: every way into a game.

use serde::Serialize;
use tsify::Tsify;

use super::offer::{Offer, capitalised};
use super::primer::{self, Lesson};
use super::saves::Unfinished;
use crate::language::{Order, Verb};
use crate::model::{Day, GameKind, Level};
use crate::present::{rules, stats};
use crate::session::Session;
use crate::store::{self, DailyState, Overview};

/// More would push today's puzzles off a phone's screen.
const MOST_UNFINISHED: usize = 2;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(in crate::web) struct Lobby {
    streak: Option<String>,
    unfinished: Vec<Unfinished>,
    all_unfinished: usize,
    stalls: Vec<Stall>,
}

/// All that one game offers.
#[derive(Serialize, Tsify)]
struct Stall {
    game: GameKind,
    title: &'static str,
    pitch: &'static str,
    daily: Option<Daily>,
    levels: Vec<Offer>,
    classics: Vec<Offer>,
    lessons: Vec<Lesson>,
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
        let stall = |game| Stall::of(game, overview.daily(game, session).map(Daily::of));
        Self {
            streak: stats::streak(overview.stats.daily_streak),
            unfinished: overview
                .unfinished
                .iter()
                .take(MOST_UNFINISHED)
                .map(Unfinished::of)
                .collect(),
            all_unfinished: overview.unfinished.len(),
            stalls: GameKind::ALL.map(stall).into(),
        }
    }
}

impl Stall {
    fn of(game: GameKind, daily: Option<Daily>) -> Self {
        let classics: &[_] = match game {
            GameKind::Toki => &[("Classic", "classic"), ("Sense", "sense")],
            GameKind::Onu => &[("Hidden deck, the classic game", "hidden")],
        };
        let offer = |label: &str, setting: &str| {
            Offer::new(capitalised(label), format!("{game} new {setting}"))
        };
        Self {
            game,
            title: rules::full_title(game),
            pitch: primer::pitch(game),
            daily,
            levels: Level::ALL.map(|level| offer(level.into(), level.into())).into(),
            classics: classics.iter().map(|(label, setting)| offer(label, setting)).collect(),
            lessons: primer::lessons(game, None),
            aside: primer::on_levels(game),
        }
    }
}

impl Daily {
    fn of(daily: store::Daily) -> Self {
        let verb = if daily.has_ended_here { Verb::Show } else { Verb::Daily(None) };
        let command = Order { prefix: Some(daily.game), verb }.to_string();
        Self { day: daily.day, level: daily.day.level(), state: daily.state, command }
    }
}
