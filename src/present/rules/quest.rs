//! The words of a quest.

use super::{Picture, Rule, Words, sense};
use crate::advice::toki::QuestStatus;
use crate::model::toki::{Game, SpellKind};
use crate::present::grid::legend::*;
use crate::present::narration::guide;
use crate::present::styled_text::{StyledText, Tone};

pub(super) const WORDS: Words = Words {
    rules: RULES,
    noun: "quest",
    ask_for_move,
    miscast: ("Your spell caught nothing", "you have it again"),
    legend: &[YOU, UNVISITED, CAUGHT, SIGHTED, FOKIMON, TOLD_SAFE, FLAG, COUNT],
    nudge_legend: &[LOOK, POINTED, YOU, UNVISITED, CAUGHT, SIGHTED, FLAG, COUNT],
    final_legend: |game| match game.missed() {
        Some(_) => &[YOU, UNVISITED, CAUGHT, SIGHTED, FOKIMON, MISS, FLAG, COUNT],
        None => &[YOU, UNVISITED, CAUGHT, SIGHTED, FOKIMON, RIGHT_FLAG, FLAG, COUNT],
    },
    tip: |game| match (game.view().is_locked(), game.spells()) {
        (false, _) => Some(sense::STEP_TIP),
        (true, 0) if matches!(QuestStatus::of(&game.view()), QuestStatus::Stranded) => {
            Some("You are stranded. Undo your last spell, or restart or resign.")
        }
        (true, 0) => Some("One step is safe, but it takes more than two counts to prove."),
        (true, _) => Some("Cast a spell that must reach a Tokimon. Each catch earns the next."),
    },
    aiming_tip: |spell| match spell {
        SpellKind::Jump => "Tap a lit cell to jump there. A Fokimon loses the game.",
        SpellKind::Kill => "Tap a lit cell that must hide a Fokimon. A miss loses the game.",
        SpellKind::Reveal => "Tap a lit cell, to learn whether it hides a Fokimon.",
    },
    ..sense::WORDS
};

/// Every reader is told of a lock, or that the player is stranded.
fn ask_for_move(out: &mut StyledText, game: &Game, is_new: bool) {
    match QuestStatus::of(&game.view()) {
        QuestStatus::Walking => sense::ask_for_safe_step(out, is_new),
        QuestStatus::Locked { has_safe_corner } => {
            out.put(Tone::Spell, "Locked:").prose(" no step can be proved by one count or two.");
            if has_safe_corner {
                out.prose("A safe cell touches only at a corner; you walk by sides.");
            }
            if out.audience.at_keyboard || is_new {
                guide(out, "Your move: `jump`, `kill` or `reveal` a cell, or `nudge`.");
            }
        }
        QuestStatus::HardToProve => {
            out.prose("No spell is left. One step is safe, but hard to prove.");
            sense::ask_for_safe_step(out, is_new);
        }
        QuestStatus::Stranded => {
            out.put(Tone::Bad, "Stranded:")
                .prose(" no spell is left, and no step is sure to be safe.");
            guide(out, "You can `undo`, `restart` or `resign`.");
        }
    }
}

const RULES: &[Rule] = &[
    Rule {
        picture: Some(Picture::Tokimon),
        words: "Catch every Tokimon, and never land on a Fokimon. A number counts the Fokimons in \
            the eight cells round it, and each Tokimon shows its own.",
        typed: "!2 is a Tokimon that counts 2.",
        tapped: "",
    },
    Rule {
        picture: Some(Picture::Step),
        words: "Your ground is all that you have visited. Step onto any cell that shares a side \
            with it. A Tokimon beside it is caught at once, and a cell there that is plainly safe \
            opens.",
        typed: "Type `goto C7`; `flag C7` marks a Fokimon.",
        tapped: "Tap a bright cell to go there, or hold it to set a flag.",
    },
    Rule {
        picture: Some(Picture::Spell),
        words: "You have one spell, and each catch earns the next. At a lock, where no step can \
            be proved, some cast can be proved to reach a Tokimon. Any other may strand you.",
        typed: "",
        tapped: "Tap a spell, and then its target.",
    },
    Rule {
        picture: Some(Picture::Jump),
        words: "A jump lands two cells from your ground, in a row or a column, over whatever lies \
            between.",
        typed: "Type `jump C7`.",
        tapped: "",
    },
    Rule {
        picture: Some(Picture::Kill),
        words: "A kill removes a Fokimon beside your ground, and you step there. If there is \
            none, you lose.",
        typed: "Type `kill C7`.",
        tapped: "",
    },
    Rule {
        picture: Some(Picture::Reveal),
        words: "A reveal tells whether any one cell hides a Fokimon. Choose one where either \
            answer opens a way.",
        typed: "Type `reveal C7`.",
        tapped: "",
    },
    Rule {
        picture: None,
        words: "No quest needs a guess.",
        typed: "Try `new quest`, `new quest hard` or `daily quest`. `learn jump` is the first lesson.",
        tapped: "",
    },
];
