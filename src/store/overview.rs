//! What a player who arrives is offered: games to continue, and the day's puzzles.

use super::archive::Archive;
use super::kept_game::{KeptGame, KeptGames};
use super::open_session::OpenSession;
use super::puzzle::{Progress, Puzzle, Variety};
use super::stats::Stats;
use crate::language::{Command, Order, Verb};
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
    /// Whether it was won, if it has ended today.
    pub(crate) result: Option<bool>,
    pub(crate) step: DailyStep,
    game: GameKind,
}

/// What to do about a daily puzzle.
#[derive(Clone, Copy)]
pub(crate) enum DailyStep {
    Play,
    /// It is under way, and a second try could not be clean.
    Continue(KeptGame),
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
        for game in GameKind::ALL.into_iter().filter_map(|kind| session.game(kind)) {
            if session.is_under_way(game.kind()) && !open.game(game.kind()).is_stored {
                let progress = Progress::of(session, game);
                unfinished.retain(|kept| !kept.here || kept.progress.puzzle != progress.puzzle);
                unfinished.push(KeptGame { number: 0, progress, age: 0, here: true });
            }
        }
        unfinished.sort_by_key(|kept| !kept.here);
        Self { unfinished, stats: archive.stats().unwrap_or_default().on(today), today }
    }

    pub(crate) fn daily(&self, game: GameKind, session: &Session) -> Option<Daily> {
        let day = self.today?;
        let variety = Variety::daily(game, day);
        let is_it = |puzzle: Puzzle| puzzle.variety == variety && puzzle.day() == Some(day);
        let result = self.stats.days.get(&day).and_then(|ended| ended.get(&variety).copied());
        let step = match self.unfinished.iter().find(|kept| is_it(kept.progress.puzzle)) {
            Some(&kept) => DailyStep::Continue(kept),
            None if result.is_some() && session.game(game).map(Puzzle::of).is_some_and(is_it) => {
                DailyStep::Show
            }
            None => DailyStep::Play,
        };
        Some(Daily { day, result, step, game })
    }
}

impl Daily {
    /// The command that takes its step.
    pub(crate) fn command(&self) -> Command {
        let order = |verb| Command::Game(Order { prefix: Some(self.game), verb });
        match self.step {
            DailyStep::Play => order(Verb::Daily(None)),
            DailyStep::Continue(kept) => kept.command(),
            DailyStep::Show => order(Verb::Show),
        }
    }
}
