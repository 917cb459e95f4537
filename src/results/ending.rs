//! How a try at a puzzle ended, and how that stands among the results.

use serde::{Deserialize, Serialize};

use super::Puzzle;
use crate::model::{Day, PuzzleKind};

/// As many as fit on one line of a phone's chat.
const MOST_SQUARES: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Ending {
    /// The player's own date at the time.
    pub(crate) day: Option<Day>,
    /// The moment, in milliseconds since 1970. Results before format 3 have none.
    pub(crate) at: Option<u64>,
    #[serde(flatten)]
    pub(crate) score: Score,
    pub(crate) clean: bool,
    /// Results of format 1 have none of these three.
    pub(crate) flaw: Option<Flaw>,
    pub(crate) seconds: Option<u64>,
    pub(crate) strip: Option<Strip>,
}

/// What a finished game took.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Score {
    pub(crate) won: bool,
    pub(crate) moves: usize,
    pub(crate) hints: usize,
    pub(crate) undos: usize,
    pub(crate) spells: usize,
}

/// Why a win is not clean. If several apply, the first in this list is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Flaw {
    /// Its board was seen in cheat mode.
    Cheat,
    /// It has had another try.
    Retry,
    Hint,
    Undo,
    Spell,
    /// A step, a jump or a kill could have lost.
    Guess,
}

impl Ending {
    /// The same, spoilt by `flaw` if that `applies`.
    pub(crate) fn with(self, flaw: Flaw, applies: bool) -> Self {
        if !applies || !self.score.won {
            return self;
        }
        Self { clean: false, flaw: Some(self.flaw.map_or(flaw, |own| own.min(flaw))), ..self }
    }

    /// Its place in the one order of all endings, on which every store agrees. Within a day,
    /// a win with no moment comes first, and a loss with none last.
    pub(crate) fn order(self) -> impl Ord {
        let Self { day, at, score, clean, flaw, seconds, strip } = self;
        let is_last_of_its_day = at.is_none() && !score.won;
        ((day.is_none(), day), is_last_of_its_day, at, (score, clean, flaw, seconds, strip))
    }
}

impl Score {
    /// Whether both could be of one game. Hints are left out, since format 1 counted repeats.
    pub(crate) fn matches(self, other: Self) -> bool {
        Self { hints: other.hints, ..self } == other
    }
}

/// A puzzle and its first ending.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleResult {
    pub(crate) puzzle: Puzzle,
    pub(crate) ending: Ending,
}

impl PuzzleResult {
    pub(crate) fn order(self) -> impl Ord {
        (self.ending.order(), self.puzzle)
    }

    /// Whether it is a daily that was won within a day of its date, as midnight or a journey allows.
    pub(crate) fn counts_for_streak(self) -> bool {
        let days = self.puzzle.day().zip(self.ending.day);
        self.ending.score.won && days.is_some_and(|(own, ended)| own.days_from(ended) <= 1)
    }

    pub(crate) fn standing(self) -> Standing {
        let Ending { score, clean, flaw, .. } = self.ending;
        match flaw {
            _ if !score.won => Standing::Lost,
            _ if clean => Standing::Clean,
            Some(flaw) => Standing::Flawed(flaw),
            None if score.hints > 0 => Standing::Flawed(Flaw::Hint),
            None if score.undos > 0 => Standing::Flawed(Flaw::Undo),
            None if score.spells > 0 && self.puzzle.variety.forbids_spells() => {
                Standing::Flawed(Flaw::Spell)
            }
            None => Standing::Flawed(Flaw::Retry),
        }
    }
}

/// How an ending stands in the results. The first three are first endings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    Clean,
    Flawed(Flaw),
    Lost,
    /// The same puzzle had ended before.
    Repeated,
    /// It is laid by hand, in cheat mode, or was ended elsewhere.
    Unrecorded,
}

/// A finished game, and what the results say of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scorecard {
    pub(crate) puzzle: Puzzle,
    pub(crate) score: Score,
    pub(crate) standing: Standing,
    /// Unknown unless all of it was played at a keyboard.
    pub(crate) seconds: Option<u64>,
    pub(crate) daily_streak: usize,
    /// Whether it is a daily that was won too early or too late for the streak.
    pub(crate) is_off_date: bool,
    /// The day of its puzzle's result.
    pub(crate) ended_on: Option<Day>,
    /// For a daily, each other puzzle of its day that has no result, and the day unless it is today.
    pub(crate) other_dailies: Vec<(PuzzleKind, Option<Day>)>,
}

/// How a move was found. Later ones are worse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Square {
    Proved,
    Hinted,
    Guessed,
    Lost,
}

/// The letter that stores each square, in their order.
const LETTERS: [(char, Square); 4] =
    [('p', Square::Proved), ('h', Square::Hinted), ('g', Square::Guessed), ('l', Square::Lost)];

/// How a game went, in a few squares that name no cell or card. It is stored as in `pphgl`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct Strip([Option<Square>; MOST_SQUARES]);

impl Strip {
    /// These `moves` in equal stretches, each as bad as its worst move.
    pub(crate) fn of(moves: &[Square]) -> Self {
        let (mut strip, length) = (Self::default(), moves.len().min(MOST_SQUARES));
        for (place, &square) in moves.iter().enumerate() {
            let stretch = &mut strip.0[place * length / moves.len()];
            *stretch = Some(square).max(*stretch);
        }
        strip
    }

    pub(crate) fn squares(self) -> impl Iterator<Item = Square> {
        self.0.into_iter().flatten()
    }
}

impl From<Strip> for String {
    fn from(strip: Strip) -> Self {
        strip.squares().map(|square| LETTERS[square as usize].0).collect()
    }
}

impl TryFrom<String> for Strip {
    type Error = &'static str;

    fn try_from(letters: String) -> Result<Self, Self::Error> {
        let square = |letter| Some(LETTERS.iter().find(|&&(own, _)| own == letter)?.1);
        let squares: Option<Vec<_>> = letters.chars().map(square).collect();
        let squares = squares.filter(|squares| squares.len() <= MOST_SQUARES);
        squares.map(|squares| Self::of(&squares)).ok_or("it is no strip")
    }
}
