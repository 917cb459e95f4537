//! What a player who arrives is offered: games to continue, and the day's puzzles.

use serde::Serialize;

use super::archive::Archive;
use super::kept_game::{KeptGame, KeptGames};
use super::lessons::DoneLessons;
use super::open_session::OpenSession;
use super::puzzle::{Puzzle, Variety};
use super::stats::Stats;
use crate::language::Lesson;
use crate::model::{Day, GameKind, PuzzleKind};
use crate::session::Session;

pub(crate) struct Overview {
    /// This session's own come first, even if they could not be stored.
    pub(crate) unfinished: Vec<KeptGame>,
    pub(crate) stats: Stats,
    pub(crate) lessons: DoneLessons,
    pub(crate) today: Option<Day>,
}

/// How today's puzzle of one kind stands.
pub(crate) struct Daily {
    pub(crate) day: Day,
    pub(crate) state: DailyState,
    /// Whether it has ended in this session, which can show its closing card again.
    #[cfg_attr(not(feature = "web"), expect(dead_code))]
    pub(crate) has_ended_here: bool,
    pub(crate) kind: PuzzleKind,
}

/// A puzzle with a result has that for its state, even during another try.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum DailyState {
    New,
    Begun,
    Won,
    Lost,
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
        let lessons = DoneLessons::read(&*archive.storage).unwrap_or_default();
        Self { unfinished, stats: archive.stats().unwrap_or_default().on(today), lessons, today }
    }

    /// The lesson to offer: to a newcomer the first, and to one who has begun them the first that is left.
    pub(crate) fn lesson_on_offer(&self) -> Option<Lesson> {
        let has_played = self.stats.played > 0 || !self.unfinished.is_empty();
        self.lessons.first_left().filter(|_| !has_played || !self.lessons.all().is_empty())
    }

    pub(crate) fn daily(&self, kind: PuzzleKind, session: &Session) -> Option<Daily> {
        let day = self.today?;
        let variety = Variety::daily(kind, day);
        let is_it = |puzzle: Puzzle| puzzle.variety == variety && puzzle.day() == Some(day);
        let result = self.stats.daily(kind, day).map(|result| result.ending.score.won);
        let is_begun = self.unfinished.iter().any(|kept| is_it(kept.progress.puzzle));
        let state = match result {
            Some(true) => DailyState::Won,
            Some(false) => DailyState::Lost,
            None if is_begun => DailyState::Begun,
            None => DailyState::New,
        };
        let is_on_table = session.game(kind.game()).map(Puzzle::of).is_some_and(is_it);
        let has_ended_here = result.is_some() && is_on_table && !is_begun;
        Some(Daily { day, state, has_ended_here, kind })
    }
}
