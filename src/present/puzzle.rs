//! A puzzle, and how far it has come, in words.

use super::phrase::counted;
use crate::model::toki::Rules;
use crate::store::{Progress, Puzzle, Variety};

/// As in `Tokimon hard`, `Tokimon classic`, `Quest easy` or `ONU hidden`.
pub(crate) fn name(variety: Variety) -> String {
    let title = variety.kind().title();
    match (variety.rules, variety.level) {
        (_, Some(level)) => format!("{title} {level}"),
        (Some(rules @ (Rules::Classic | Rules::Sense)), None) => format!("{title} {rules}"),
        (Some(Rules::Quest), None) => title.to_owned(),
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

pub(crate) fn title(puzzle: Puzzle) -> String {
    format!("{}, {}", own_name(puzzle), origin(puzzle))
}

/// As in `4 of 10 caught` or `3 cards in hand`.
pub(crate) fn progress(Progress { puzzle, left, .. }: Progress) -> String {
    match puzzle.creatures {
        Some([all, _]) => format!("{} of {all} caught", all.saturating_sub(left)),
        None => format!("{} in hand", counted(left, "card")),
    }
}
