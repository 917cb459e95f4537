//! How a try at a puzzle ended, and how that stands among the results.

use serde::{Deserialize, Serialize};

use super::puzzle::{Puzzle, Score};
use crate::model::Day;
use crate::session::{Game, Session, Strip};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Ending {
    /// The player's own date at the time.
    pub(super) day: Option<Day>,
    #[serde(flatten)]
    pub(crate) score: Score,
    pub(crate) clean: bool,
    /// Results of format 1 have none of these three.
    #[serde(default)]
    pub(super) flaw: Option<Flaw>,
    #[serde(default)]
    pub(crate) seconds: Option<u64>,
    #[serde(default)]
    pub(crate) strip: Option<Strip>,
}

/// Why a win is not clean. Of several it is the first, since the figures show the later ones.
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
}

impl Ending {
    /// The ending that `game` has just had, as far as its own session can tell.
    pub(super) fn of(session: &Session, game: &Game, day: Option<Day>) -> Self {
        let (score, kind) = (Score::of(session, game), game.kind());
        let ending = Self {
            day,
            score,
            clean: score.won,
            flaw: None,
            seconds: None,
            strip: Some(session.strip(kind)),
        };
        ending
            .with(Flaw::Hint, score.hints > 0)
            .with(Flaw::Undo, session.has_retracted(kind))
            .with(Flaw::Spell, score.spells > 0 && Puzzle::of(game).variety.forbids_spells())
    }

    /// The same, spoilt by `flaw` if that `applies`.
    pub(super) fn with(self, flaw: Flaw, applies: bool) -> Self {
        if !applies || !self.score.won {
            return self;
        }
        Self { clean: false, flaw: Some(self.flaw.map_or(flaw, |own| own.min(flaw))), ..self }
    }
}

/// A puzzle and its first ending.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PuzzleResult {
    pub(crate) puzzle: Puzzle,
    pub(crate) ending: Ending,
}

impl PuzzleResult {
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
