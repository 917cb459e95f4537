//! What the store can tell a player unasked: games to continue, the day's puzzles, and how the
//! game in front stands among the results.

use serde::Serialize;

use super::Store;
use super::interpreter::unreadable;
use super::stored_game::{Stopwatch, StoredGame};
use crate::language::{Lesson, Refusal};
use crate::model::{Day, PuzzleKind};
use crate::results::{
    DamagedGame, DoneLessons, PuzzleResult, Scorecard, Standing, Stats, UnfinishedGame,
    UnfinishedGames,
};
use crate::session::{Host, Session};

/// What a player who arrives is offered.
pub(crate) struct Overview {
    /// This session's own come first, even if they could not be stored.
    pub(crate) unfinished: Vec<UnfinishedGame>,
    pub(crate) stats: Stats,
    lessons: DoneLessons,
    pub(crate) today: Option<Day>,
}

/// How today's puzzle of one kind stands. A result is its state even during another try.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum DailyState {
    New,
    Begun,
    Won,
    Lost,
}

impl Overview {
    /// The lesson to offer: to a newcomer the first, and to one who has begun them the first that is left.
    pub(crate) fn lesson_on_offer(&self) -> Option<Lesson> {
        let has_played = self.stats.played > 0 || !self.unfinished.is_empty();
        self.lessons.first_left().filter(|_| !has_played || !self.lessons.0.is_empty())
    }

    /// The lesson for one who is sent a puzzle of this `kind`, unless they have finished any.
    #[cfg(feature = "web")]
    pub(crate) fn lesson_for(&self, kind: PuzzleKind) -> Option<Lesson> {
        let is_new = self.stats.kinds.iter().all(|figures| figures.variety.kind() != kind);
        Lesson::all().find(|&it| is_new && !self.lessons.has(it) && it.course() == kind)
    }

    /// How the puzzle of this `kind` stands for `day`.
    pub(crate) fn daily(&self, kind: PuzzleKind, day: Day) -> DailyState {
        let mut begun = self.unfinished.iter().map(|game| game.progress.puzzle);
        match self.stats.daily(kind, day) {
            Some(result) if result.ending.score.won => DailyState::Won,
            Some(_) => DailyState::Lost,
            None if begun.any(|it| it.variety.kind() == kind && it.is_daily_of(day)) => {
                DailyState::Begun
            }
            None => DailyState::New,
        }
    }
}

impl Store {
    pub(crate) fn overview(&mut self, session: &Session, host: &mut dyn Host) -> Overview {
        self.shown.is_stale = true;
        let mut unfinished = self.unfinished(session).unwrap_or_default().games;
        for own in self.open.unstored(session, 0) {
            unfinished.retain(|game| !game.here || game.progress.puzzle != own.puzzle());
            let progress = own.label.progress;
            unfinished.push(UnfinishedGame {
                number: 0,
                progress,
                age: 0,
                here: true,
                code: own.start_of_code(),
            });
        }
        unfinished.sort_by_key(|game| !game.here);
        let today = host.today();
        let stats = self.archive.results.tally.stats().on(today);
        Overview { unfinished, stats, lessons: self.done_lessons(), today }
    }

    /// The unfinished games as they stand now, seen from `session`.
    pub(super) fn unfinished(&mut self, session: &Session) -> Result<UnfinishedGames, Refusal> {
        let (mut games, damaged) =
            self.archive.games().map_err(unreadable("the unfinished games"))?;
        games.retain(|game| game.label.is_under_way);
        let (storage, now) = (&self.archive.storage, self.archive.storage.now());
        let listed = |(number, game): (_, &StoredGame)| UnfinishedGame {
            number,
            progress: game.label.progress,
            age: now.saturating_sub(game.label.played) / 1000,
            here: self.open.has(game, session),
            code: game.start_of_code(),
        };
        let named =
            |(number, name): (_, &String)| DamagedGame { number, file: storage.describe(name) };
        Ok(UnfinishedGames {
            games: (1..).zip(&games).map(listed).collect(),
            damaged: (games.len() + 1..).zip(&damaged).map(named).collect(),
            names: games.into_iter().map(|game| game.name).chain(damaged).collect(),
        })
    }

    /// The last unfinished try at the puzzle in front, other than the one that is open.
    pub(crate) fn earlier_try(&mut self, session: &Session) -> Option<UnfinishedGame> {
        let puzzle = Some(session.game(session.front())?.puzzle()).filter(|puzzle| !puzzle.laid)?;
        let is_another =
            |game: &StoredGame| game.label.is_under_way && !self.open.has(game, session);
        let name = self.archive.games_of(puzzle).into_iter().find(is_another)?.name;
        self.shown.is_stale = true;
        let list = self.unfinished(session).ok()?;
        list.games.get(list.names.iter().position(|own| *own == name)?).copied()
    }

    /// The result that the puzzle in front has already, while its game goes on.
    pub(crate) fn earlier_result(&mut self, session: &Session) -> Option<PuzzleResult> {
        let game = session.game(session.front()).filter(|game| !game.status().is_over())?;
        self.archive.results().ok()?.of(game.puzzle()).filter(|_| self.persists)
    }

    /// The result of the game in front, once it is over.
    pub(crate) fn scorecard(
        &mut self,
        session: &Session,
        host: &mut dyn Host,
    ) -> Option<Scorecard> {
        let game = session.ordinary_game(session.front()).filter(|game| game.status().is_over())?;
        let (puzzle, score, today) = (game.puzzle(), session.score(game), host.today());
        // If they cannot be read there is a warning, and the card goes by what was known.
        let _ = self.archive.results();
        let (open, results) = (self.open.game(game.kind()), &self.archive.results.tally);
        let first = results.of(puzzle).filter(|_| game.is_fair());
        // The moves of one try only grow, so there the same score is the same ending.
        let is_its_try = |first| results.attempts(puzzle).tries <= 1 || open.ending == Some(first);
        let own = first.filter(|it| it.ending.score.matches(score) && is_its_try(it.ending));
        let way_to = |other| {
            let day = puzzle.day().filter(|&day| results.stats().daily(other, day).is_none())?;
            (other != puzzle.variety.kind())
                .then_some((other, Some(day).filter(|_| Some(day) != today)))
        };
        let seconds = open.time.filter(|_| self.persists).map(Stopwatch::seconds);
        Some(Scorecard {
            puzzle,
            score,
            standing: match (own, first) {
                (Some(own), _) => own.standing(),
                (None, Some(_)) => Standing::Repeated,
                (None, None) => Standing::Unrecorded,
            },
            seconds: own.map_or(seconds, |own| own.ending.seconds),
            daily_streak: results.stats().streak(today),
            is_off_date: score.won
                && puzzle.day().is_some()
                && own.is_some_and(|own| !own.counts_for_streak()),
            ended_on: first.and_then(|first| first.ending.day),
            other_dailies: PuzzleKind::ON_OFFER.into_iter().filter_map(way_to).collect(),
        })
    }

    /// Any that cannot be read count as not done, which costs the player nothing.
    pub(crate) fn done_lessons(&self) -> DoneLessons {
        self.archive.done_lessons().unwrap_or_default()
    }
}
