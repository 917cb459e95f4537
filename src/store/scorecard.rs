//! A finished game, and what the results say of it.

use super::archive::Archive;
use super::ending::Standing;
use super::puzzle::{Puzzle, Score};
use crate::model::{Day, PuzzleKind};
use crate::session::{Game, Session};

#[derive(Clone, Debug)]
pub(crate) struct Scorecard {
    pub(crate) puzzle: Puzzle,
    pub(crate) score: Score,
    pub(crate) standing: Standing,
    /// Unknown unless all of it was played at a keyboard.
    pub(crate) seconds: Option<u64>,
    pub(crate) daily_streak: usize,
    /// Whether it is a daily that was won too early or too late for the streak.
    pub(crate) is_off_date: bool,
    /// For a daily, each other puzzle of its day that has no result, and the day unless it is today.
    pub(crate) other_dailies: Vec<(PuzzleKind, Option<Day>)>,
}

impl Scorecard {
    /// That of `game`, which is over and took so many `seconds` here.
    pub(super) fn read(
        archive: &mut Archive,
        (session, game): (&Session, &Game),
        seconds: Option<u64>,
        today: Option<Day>,
    ) -> Self {
        let (puzzle, score) = (Puzzle::of(game), Score::of(session, game));
        let results = archive.results().ok().filter(|_| game.is_fair());
        let first = results.and_then(|results| results.of(puzzle));
        let own = first.filter(|_| results.is_some_and(|results| results.is_first(puzzle, score)));
        let standing = match (own, first) {
            (Some(own), _) => own.standing(),
            (None, Some(_)) => Standing::Repeated,
            (None, None) => Standing::Unrecorded,
        };
        let stats = archive.stats().unwrap_or_default().on(today);
        let way_to = |other| {
            let day = puzzle.day().filter(|&day| stats.daily(other, day).is_none())?;
            (other != game.puzzle_kind())
                .then_some((other, Some(day).filter(|&day| Some(day) != today)))
        };
        Self {
            puzzle,
            score,
            standing,
            seconds: own.map_or(seconds, |own| own.ending.seconds),
            daily_streak: stats.daily_streak,
            is_off_date: score.won
                && puzzle.day().is_some()
                && own.is_some_and(|own| !own.counts_for_streak()),
            other_dailies: PuzzleKind::ALL.into_iter().filter_map(way_to).collect(),
        }
    }
}
