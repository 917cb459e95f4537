//! A puzzle, how far it has come and how it ended, in words.

use super::phrase::{counted, duration};
use super::styled_text::{StyledText, Tone};
use crate::model::toki::Rules;
use crate::model::{Level, PuzzleKind, Seed};
use crate::results::{Flaw, Progress, Puzzle, Score, Standing, Variety};

/// As in `Tokimon hard`, `Tokimon classic`, `Quest easy` or `ONU hidden`.
pub(crate) fn name(variety: Variety) -> String {
    let (kind, title) = (variety.kind(), variety.kind().title());
    match (variety.rules, variety.level) {
        (_, Some(level)) => format!("{title} {level}"),
        _ if kind.needs_naming() => title.to_owned(),
        (Some(rules), None) => format!("{title} {rules}"),
        (None, None) => format!("{title} hidden"),
    }
}

/// The same for one puzzle. A position of ONU that is laid by hand may be face up or down.
pub(crate) fn own_name(Puzzle { variety, laid, .. }: Puzzle) -> String {
    if laid && variety.rules.is_none() { variety.kind().title().to_owned() } else { name(variety) }
}

/// What tells it from the others of its variety.
pub(crate) fn origin(puzzle: Puzzle) -> String {
    match puzzle.day() {
        _ if puzzle.laid => "laid by hand".to_owned(),
        Some(day) => format!("daily {day}"),
        None => format!("seed {}", puzzle.seed),
    }
}

/// The same in the title of a board, which gives the seed of one that is laid by hand too.
pub(super) fn write_origin(
    out: &mut StyledText,
    rules: Option<Rules>,
    level: Option<Level>,
    seed: Seed,
) -> &mut StyledText {
    match level.and_then(|level| PuzzleKind::under(rules).day_of(level, seed)) {
        Some(day) => out.plain("daily ").show(Tone::Plain, day),
        None => out.plain("seed ").show(Tone::Plain, seed),
    }
}

pub(crate) fn title(puzzle: Puzzle) -> String {
    format!("{}, {}", own_name(puzzle), origin(puzzle))
}

/// As in `4 of 10 caught`, `3 cards in hand`, or for a lock `2 moves`.
pub(crate) fn progress(Progress { puzzle, left, moves }: Progress) -> String {
    match puzzle.creatures {
        Some([all, _]) => format!("{} of {all} caught", all.saturating_sub(left)),
        None if puzzle.variety.rules.is_some() => counted(moves, "move"),
        None => format!("{} in hand", counted(left, "card")),
    }
}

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
        Standing::Flawed(Flaw::Guess) => "Not clean: it took a guess.",
        Standing::Repeated => "Not the first ending, so it does not count.",
        Standing::Lost | Standing::Unrecorded => return None,
    })
}
