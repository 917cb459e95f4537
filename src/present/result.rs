//! What a finished game took, and how it counts, in words.

use super::phrase::{counted, duration};
use crate::store::{Flaw, Puzzle, Score, Standing};

/// As in `23 moves, 1 hint, 0 undos, 0 spells, 4:07`.
pub(super) fn figures(puzzle: Puzzle, score: Score, seconds: Option<u64>) -> String {
    let Score { moves, hints, undos, spells, .. } = score;
    let spells = puzzle.variety.rules.map(|_| (spells, "spell"));
    let counts = [(moves, "move"), (hints, "hint"), (undos, "undo")].into_iter().chain(spells);
    let counts = counts.map(|(count, noun)| counted(count, noun));
    counts.chain(seconds.map(duration)).collect::<Vec<_>>().join(", ")
}

pub(super) fn remark(standing: Standing) -> Option<&'static str> {
    Some(match standing {
        Standing::Clean => "A clean win.",
        Standing::Flawed(Flaw::Cheat) => "Not clean: seen in cheat mode.",
        Standing::Flawed(Flaw::Retry) => "Not clean: it had another try.",
        Standing::Flawed(Flaw::Hint) => "Not clean: it took a nudge or a hint.",
        Standing::Flawed(Flaw::Undo) => "Not clean: it took an undo.",
        Standing::Flawed(Flaw::Spell) => "Not clean: it took a spell.",
        Standing::Repeated => "Not the first ending, so it does not count.",
        Standing::Lost | Standing::Unrecorded => return None,
    })
}
