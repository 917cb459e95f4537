//! What a player who arrives is offered: games to continue, and the day's puzzles.

use super::archive::Archive;
use super::kept_game::{KeptGame, KeptGames};
use super::open_session::OpenSession;
use super::puzzle::{Puzzle, Variety};
use super::stats::Stats;
use crate::model::{Day, GameKind};
use crate::session::Session;

pub(crate) struct Overview {
    /// This session's own come first, even if they could not be stored.
    pub(crate) unfinished: Vec<KeptGame>,
    pub(crate) stats: Stats,
    pub(crate) today: Option<Day>,
}

/// How today's puzzle of one game stands.
pub(crate) struct Daily {
    pub(crate) day: Day,
    /// Whether it was won, if it has ended.
    pub(crate) result: Option<bool>,
    pub(crate) step: DailyStep,
    pub(crate) game: GameKind,
}

/// What to do about a daily puzzle.
#[derive(Clone, Copy)]
pub(crate) enum DailyStep {
    Play,
    /// It is under way, and `daily` goes on with it.
    Continue,
    /// It has ended in this session, which can show its closing card again.
    Show,
}

impl Overview {
    pub(super) fn read(
        archive: &mut Archive,
        open: &OpenSession,
        session: &Session,
        today: Option<Day>,
    ) -> Self {
        let mut unfinished = KeptGames::read(archive, open, session).unwrap_or_default().games;
        for own in GameKind::ALL.into_iter().filter_map(|kind| open.unstored(kind, session)) {
            unfinished.retain(|kept| !kept.here || kept.progress.puzzle != own.progress.puzzle);
            unfinished.push(own);
        }
        unfinished.sort_by_key(|kept| !kept.here);
        Self { unfinished, stats: archive.stats().unwrap_or_default().on(today), today }
    }

    pub(crate) fn daily(&self, game: GameKind, session: &Session) -> Option<Daily> {
        let day = self.today?;
        let variety = Variety::daily(game, day);
        let is_it = |puzzle: Puzzle| puzzle.variety == variety && puzzle.day() == Some(day);
        let result = self.stats.daily(game, day).map(|result| result.ending.score.won);
        let step = match self.unfinished.iter().find(|kept| is_it(kept.progress.puzzle)) {
            Some(_) => DailyStep::Continue,
            None if result.is_some() && session.game(game).map(Puzzle::of).is_some_and(is_it) => {
                DailyStep::Show
            }
            None => DailyStep::Play,
        };
        Some(Daily { day, result, step, game })
    }
}
