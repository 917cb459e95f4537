//! One line of the file of results.

use serde::{Deserialize, Serialize};

use super::ending::Ending;
use super::format::{Unreadable, from_json, to_json};
use super::puzzle::{Puzzle, Score, Variety};
use crate::model::toki::Rules;
use crate::model::{Day, GameKind, Level, Seed};

const FORMAT: u64 = 1;

/// A try at a puzzle has had its first move or hint, or with an `ending` has ended.
#[derive(Clone, Copy, Serialize)]
pub(super) struct ResultLine {
    #[serde(flatten)]
    pub(super) puzzle: Puzzle,
    #[serde(flatten)]
    pub(super) ending: Option<Ending>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Type {
    Tried,
    Ended,
}

#[derive(Serialize)]
struct Written {
    format: u64,
    r#type: Type,
    #[serde(flatten)]
    line: ResultLine,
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
        let ending = match read.r#type {
            Type::Tried => None,
            Type::Ended => Some(read.ending().ok_or(Unreadable::damaged("it is damaged"))?),
        };
        Ok(Self { puzzle, ending })
    }

    pub(super) fn to_json(self) -> String {
        let r#type = if self.ending.is_some() { Type::Ended } else { Type::Tried };
        to_json(&Written { format: FORMAT, r#type, line: self })
    }
}

impl Read {
    fn ending(&self) -> Option<Ending> {
        let Self { won, moves, hints, undos, spells, .. } = *self;
        let score =
            Score { won: won?, moves: moves?, hints: hints?, undos: undos?, spells: spells? };
        Some(Ending { day: self.day, score, clean: self.clean? })
    }
}
