//! The words of a lock.

use super::{Picture, Rule, Words, quest};
use crate::model::toki::lock::{Lock, Stranding};
use crate::model::toki::{Cell, CellSet, Game, Impasse, SpellKind};
use crate::present::grid::legend::*;
use crate::present::narration::guide;
use crate::present::phrase::{counted, listed};
use crate::present::styled_text::StyledText;

pub(super) const WORDS: Words = Words {
    rules: RULES,
    noun: "lock",
    goal: |game| {
        let tokimon = game.lock().map_or("", |lock| lock.picture.tokimon.name());
        format!(
            "reach the Tokimon at {tokimon} by sure moves, with {}",
            counted(game.spells(), "spell")
        )
    },
    cause_of_end,
    ask_for_move,
    after_loss: "`review` shows what wins, and `undo` takes that move back.",
    legend: &[YOU, UNKNOWN, GROUND, SIGHTED, FOKIMON, TOLD_SAFE, FLAG, COUNT],
    nudge_legend: &[LOOK, POINTED, YOU, UNKNOWN, GROUND, SIGHTED, FLAG, COUNT],
    final_legend: |game| match game.stranding() {
        Some(_) => LOCK_IMPASSE,
        None if game.missed().is_some() => &[YOU, UNKNOWN, GROUND, SIGHTED, FOKIMON, MISS],
        None => &[YOU, UNKNOWN, GROUND, SIGHTED, FOKIMON, COUNT],
    },
    tip: |game| {
        Some(match (game.lock()?.next_fork(), game.spells()) {
            (_, 1..) => "Only sure steps are safe. Cast a spell that wins on every answer.",
            (Some(_), 0) => "Tap or drag a sure way to the Tokimon. The other answer comes next.",
            (None, 0) => "Tap or drag a sure way to the Tokimon.",
        })
    },
    aiming_tip: |spell| match spell {
        SpellKind::Jump => "Tap a lit cell that is sure to be safe.",
        SpellKind::Kill => "Tap a lit cell that is sure to hide a Fokimon.",
        SpellKind::Reveal => "Tap the cell to ask about. You must get through on both answers.",
    },
    ..quest::WORDS
};

fn ask_for_move(out: &mut StyledText, game: &Game, is_new: bool) {
    let words = match (game.lock().and_then(Lock::next_fork), game.spells()) {
        _ if !out.audience.at_keyboard && !is_new => return,
        (_, 1..) => "Your move: `reveal`, `jump` or `kill` a cell, or `nudge`.",
        (Some(_), 0) => "Type sure cells up to the Tokimon. \"Safe\" is played next.",
        (None, 0) => "Type sure cells up to the Tokimon, or `nudge`.",
    };
    guide(out, words);
}

fn cause_of_end(game: &Game) -> String {
    match (game.stranding(), game.missed(), game.board().and(game.position())) {
        (Some(stranding), ..) => format!("{}no sure way is left.", lead(stranding)),
        (_, Some(at), _) => format!("{at} could be empty, so your kill missed."),
        (_, _, Some(at)) => format!("{at} could hide a Fokimon, so it did."),
        _ if game.lock().is_some_and(|lock| lock.ways.len() > 1) => {
            "You got through on every answer.".to_owned()
        }
        _ => "The Tokimon is caught.".to_owned(),
    }
}

/// As in `If A2 is safe, `.
fn lead(Stranding { cast, is_fokimon, .. }: Stranding) -> String {
    match is_fokimon {
        Some(true) => format!("If {} is a Fokimon, ", cast.at),
        Some(false) => format!("If {} is safe, ", cast.at),
        None => format!("After your {} at {}, ", cast.spell, cast.at),
    }
}

/// The answer that beats a cast, and the cells that then bar the way.
pub(crate) fn refutation(stranding: Stranding) -> String {
    format!("{}the way is barred: {}.", lead(stranding), bars(stranding.impasse))
}

/// As in `A2 cannot be proved safe, and B1 hides a Fokimon`.
pub(crate) fn bars(Impasse { fokimons, unsure, .. }: Impasse) -> String {
    let group = |(cells, words): (CellSet, &str)| {
        (!cells.is_empty()).then(|| format!("{} {words}", listed(cells.iter(), "and")))
    };
    let sure = if fokimons.len() == 1 { "hides a Fokimon" } else { "hide Fokimons" };
    let groups = [(unsure, "cannot be proved safe"), (fokimons, sure)];
    groups.into_iter().filter_map(group).collect::<Vec<_>>().join(", and ")
}

/// The answers of the branch that `game` is in, as in `A1 Fokimon`.
pub(crate) fn answers(game: &Game) -> impl Iterator<Item = String> {
    let words = |&(at, is_fokimon): &(Cell, bool)| {
        format!("{at} {}", if is_fokimon { "Fokimon" } else { "safe" })
    };
    game.lock().into_iter().flat_map(|lock| &lock.answers).map(words)
}

const RULES: &[Rule] = &[
    Rule {
        picture: Some(Picture::Tokimon),
        words: "Walk to the Tokimon, by sides. A number counts the Fokimons in the eight cells round \
            it. Numbered cells are safe, and no new number is ever shown.",
        typed: "`goto C4` steps onto a cell beside your ground.",
        tapped: "Tap a bright cell, or drag along a way.",
    },
    Rule {
        picture: Some(Picture::Step),
        words: "Luck is against you. A cell that could hide a Fokimon does, so make only moves \
            that are sure.",
        typed: "",
        tapped: "",
    },
    Rule {
        picture: Some(Picture::Reveal),
        words: "A reveal tells whether one cell hides a Fokimon. You must then get there on both \
            answers, first \"Fokimon\" and then \"safe\". A cast that leaves no sure win loses.",
        typed: "Type `reveal C4`.",
        tapped: "",
    },
    Rule {
        picture: Some(Picture::Jump),
        words: "A jump lands two cells from your ground, in a row or a column.",
        typed: "Type `jump C4`.",
        tapped: "",
    },
    Rule {
        picture: Some(Picture::Kill),
        words: "A kill removes a Fokimon beside your ground, and you step there.",
        typed: "Type `kill C4`.",
        tapped: "",
    },
    Rule {
        picture: Some(Picture::Pencil),
        words: "Two pencils keep the two answers apart. The game never checks them.",
        typed: "Try `note foki C4`, and `note 2 safe C4`.",
        tapped: "",
    },
    Rule {
        picture: None,
        words: "Every lock has a sure win, and needs all its spells.",
        typed: "Try `new lock`, `new lock hard` or `daily lock`. `learn luck` is the first lesson.",
        tapped: "",
    },
];
