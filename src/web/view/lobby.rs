//! The first screen: every way into a game.

use serde::Serialize;
use tsify::Tsify;

use super::offer::{Offer, REPLAYING, capitalised};
use super::primer::{self, Lesson};
use crate::model::{Day, GameKind, Level};
use crate::present::kept::KeptGame;
use crate::present::puzzle::{Progress, Puzzle};
use crate::present::stats::{self, Stats};
use crate::repl::Repl;
use crate::session::{Host, Session};

#[derive(Serialize, Tsify)]
pub(in crate::web) struct Lobby {
    streak: Option<String>,
    unfinished: Vec<Unfinished>,
    stalls: Vec<Stall>,
}

#[derive(Serialize, Tsify)]
pub(super) struct Unfinished {
    game: GameKind,
    name: String,
    origin: String,
    /// As in `4 of 10 caught, 2 hours ago`.
    progress: String,
    command: String,
    #[serde(skip)]
    puzzle: Puzzle,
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
    offer: Offer,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
enum DailyState {
    New,
    Begun,
    Won,
    Lost,
}

impl Lobby {
    pub(in crate::web) fn of(repl: &Repl, host: &mut dyn Host) -> Self {
        let (stats, unfinished) = (repl.stats(host), Unfinished::all(repl));
        let stalls = GameKind::ALL.map(|game| {
            let daily = |day| Daily::of(game, day, &stats, &unfinished, repl.session());
            Stall::of(game, host.today().map(daily))
        });
        Self { streak: stats::streak(stats.daily_streak), stalls: stalls.into(), unfinished }
    }
}

impl Unfinished {
    /// This tab's own come from the session, so they are there even if storage is not.
    pub(super) fn all(repl: &Repl) -> Vec<Self> {
        let session = repl.session();
        let kinds = [session.front(), session.front().other()];
        let here =
            kinds.into_iter().filter(|&kind| session.is_under_way(kind)).filter_map(|kind| {
                let progress = Progress::of(session.game(kind)?, session.moves(kind));
                Some(Self::of(&KeptGame { number: 0, progress, age: 0, here: true }))
            });
        here.chain(repl.kept_games().iter().filter(|kept| !kept.here).map(Self::of)).collect()
    }

    fn of(kept: &KeptGame) -> Self {
        let puzzle = kept.progress.puzzle;
        let game = puzzle.variety.game;
        Self {
            game,
            name: puzzle.variety.name(),
            origin: puzzle.origin(),
            progress: format!("{}, {}", kept.progress.words(), kept.when()),
            command: if kept.here {
                format!("{game} show")
            } else {
                format!("resume {}", kept.number)
            },
            puzzle,
        }
    }
}

impl Stall {
    fn of(game: GameKind, daily: Option<Daily>) -> Self {
        let (title, classics): (_, &[_]) = match game {
            GameKind::Toki => ("Tokimon Finder", &[("Classic", "classic"), ("Sense", "sense")]),
            GameKind::Onu => ("ONU", &[("Hidden deck, the classic game", "hidden")]),
        };
        let offer = |label: &str, setting: &str| {
            Offer::new(capitalised(label), format!("{game} new {setting}"))
        };
        Self {
            game,
            title,
            pitch: primer::pitch(game),
            daily,
            levels: Level::ALL.map(|level| offer(level.into(), level.into())).into(),
            classics: classics.iter().map(|(label, setting)| offer(label, setting)).collect(),
            lessons: primer::lessons(game, None),
            aside: primer::classics(game),
        }
    }
}

impl Daily {
    /// A puzzle that is under way is continued, since a second try could not be clean.
    /// One that ended in this tab shows its closing card again.
    fn of(
        game: GameKind,
        day: Day,
        stats: &Stats,
        unfinished: &[Unfinished],
        session: &Session,
    ) -> Self {
        let begun =
            unfinished.iter().find(|kept| kept.game == game && kept.puzzle.day() == Some(day));
        let state = match stats.days.get(&day).and_then(|outcomes| outcomes[game as usize]) {
            Some(true) => DailyState::Won,
            Some(false) => DailyState::Lost,
            None if begun.is_some() => DailyState::Begun,
            None => DailyState::New,
        };
        let is_here = session.game(game).is_some_and(|here| Puzzle::of(here).day() == Some(day));
        let has_ended = matches!(state, DailyState::Won | DailyState::Lost);
        let offer = match begun {
            Some(kept) => Offer::new("Continue", &kept.command),
            None if has_ended && is_here => Offer::new("Show", format!("{game} show")),
            None => Offer::new("Play", format!("{game} daily")).asking_if(has_ended, REPLAYING),
        };
        Self { day, level: day.level(), state, offer }
    }
}
