//! One line of the file of results.

use serde::{Deserialize, Serialize};

use super::attempts::Attempts;
use super::ending::{Ending, Flaw};
use super::format::{Unreadable, from_json, to_json};
use super::puzzle::{Puzzle, Score, Variety};
use crate::model::toki::Rules;
use crate::model::{Day, GameKind, Level, Seed};
use crate::session::Strip;

const FORMAT: u64 = 2;

#[derive(Clone, Copy, Serialize)]
pub(super) struct ResultLine {
    #[serde(flatten)]
    pub(super) fact: Fact,
    #[serde(flatten)]
    pub(super) puzzle: Puzzle,
}

/// What a line tells of its puzzle.
#[derive(Clone, Copy, Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub(super) enum Fact {
    /// A try has had its first move or hint.
    Tried,
    /// Its board was shown in cheat mode.
    Seen,
    Ended(Ending),
    /// What an export knew of it.
    Imported(Attempts),
}

#[derive(Serialize)]
struct Written {
    format: u64,
    #[serde(flatten)]
    line: ResultLine,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Type {
    Tried,
    Seen,
    Ended,
    Imported,
}

/// The same fields side by side, since serde reads flattened ones several times slower.
#[derive(Deserialize)]
struct Read {
    format: u64,
    r#type: Type,
    game: GameKind,
    level: Option<Level>,
    rules: Option<Rules>,
    seed: Seed,
    laid: bool,
    creatures: Option<[usize; 2]>,
    day: Option<Day>,
    won: Option<bool>,
    moves: Option<usize>,
    hints: Option<usize>,
    undos: Option<usize>,
    spells: Option<usize>,
    clean: Option<bool>,
    flaw: Option<Flaw>,
    seconds: Option<u64>,
    strip: Option<Strip>,
    tries: Option<usize>,
    seen: Option<bool>,
    first: Option<Ending>,
}

impl ResultLine {
    pub(super) fn parse(json: &str) -> Result<Self, Unreadable> {
        let read = match serde_json::from_str::<Read>(json) {
            Ok(read) if read.format <= FORMAT => read,
            // Only this slower way tells damage from a later format.
            _ => from_json(json, FORMAT)?,
        };
        let Read { game, level, rules, seed, laid, creatures, .. } = read;
        let puzzle = Puzzle { variety: Variety { game, level, rules }, seed, laid, creatures };
        Ok(Self { puzzle, fact: read.fact().ok_or(Unreadable::damaged("it is damaged"))? })
    }

    pub(super) fn to_json(self) -> String {
        to_json(&Written { format: FORMAT, line: self })
    }
}

impl Read {
    fn fact(&self) -> Option<Fact> {
        Some(match self.r#type {
            Type::Tried => Fact::Tried,
            Type::Seen => Fact::Seen,
            Type::Ended => Fact::Ended(self.ending()?),
            Type::Imported => {
                Fact::Imported(Attempts { tries: self.tries?, seen: self.seen?, first: self.first })
            }
        })
    }

    fn ending(&self) -> Option<Ending> {
        let Self { won, moves, hints, undos, spells, day, flaw, seconds, strip, .. } = *self;
        let score =
            Score { won: won?, moves: moves?, hints: hints?, undos: undos?, spells: spells? };
        Some(Ending { day, score, clean: self.clean?, flaw, seconds, strip })
    }
}
