//! The words of the sense rules.

use super::classic::{self, GOAL};
use super::{Picture, Rule, Words};
use crate::model::toki::Game;
use crate::present::grid::legend::*;
use crate::present::narration::guide;
use crate::present::styled_text::StyledText;

pub(super) const WORDS: Words = Words {
    rules: RULES,
    ask_for_move,
    after_loss: "`undo` takes that move back, and `new` plays again.",
    legend: &[YOU, UNVISITED, TOKIMON, REVEALED, FOKIMON, KILLED, FLAG, COUNT],
    final_legend: |_| &[YOU, UNVISITED, CAUGHT, MISSED, FOKIMON, KILLED, FLAG, COUNT],
    tip: |game| Some(if game.can_explore() { EXPLORE_TIP } else { STEP_TIP }),
    ..classic::WORDS
};

const EXPLORE_TIP: &str =
    "A cell with no number has no Fokimon round it. Tap Explore to open all that safe grass.";
pub(super) const STEP_TIP: &str =
    "Numbers count the Fokimons round them. Tap a bright cell that must be safe.";

fn ask_for_move(out: &mut StyledText, game: &Game, is_new: bool) {
    if out.audience.at_keyboard && game.can_explore() {
        guide(out, "Your move: `explore` visits every cell next to a 0.");
    } else if !out.audience.at_keyboard && is_new && game.level().is_none() {
        guide(out, "Step with `w`, `a`, `s` or `d`. `explore` visits everything next to a 0.");
    } else {
        ask_for_safe_step(out, is_new);
    }
}

pub(super) fn ask_for_safe_step(out: &mut StyledText, is_new: bool) {
    let words = match (out.audience.at_keyboard, is_new) {
        (true, true) => "Your move: type a cell the counts prove safe, or `nudge`.",
        (true, false) => "Your move: type a safe cell, `f CELL` to flag, or `nudge`.",
        (false, true) => {
            "`goto` a cell that the counts prove safe, or `flag` one that hides a Fokimon."
        }
        (false, false) => return,
    };
    guide(out, words);
}

const RULES: &[Rule] = &[
    GOAL,
    Rule {
        picture: Some(Picture::Count),
        words: "A number counts the Fokimons in the eight cells round it.",
        typed: "Work out which cells are safe; `nudge` says where to look, and counts as a hint.",
        tapped: "A blank cell counts 0.",
    },
    Rule {
        picture: Some(Picture::Step),
        words: "You walk by sides, never by corners.",
        typed: "`goto C7` crosses known ground to a cell beside it, and `explore` visits all that \
            touches a 0.",
        tapped: "Tap a bright cell to walk there.",
    },
    Rule {
        picture: Some(Picture::Flag),
        words: "A flag keeps you off a cell that you take for a Fokimon.",
        typed: "`flag C7` sets one. Once a number has all its flags, `sweep` visits the other \
            cells round it.",
        tapped: "Hold or right-click to set one. Tap a number that has all its flags to open \
            the rest.",
    },
    Rule {
        picture: Some(Picture::Spell),
        words: "You have three spells, and need none: jump anywhere, reveal a random Tokimon or \
            kill a random Fokimon.",
        typed: "Type `jump C7`, `reveal` or `kill`.",
        tapped: "",
    },
    Rule {
        picture: None,
        words: "A level or a sense game never needs a guess, and a level opens safe ground for \
            you. The classic game has no numbers, and is mostly luck.",
        typed: "`new easy`, `medium`, `hard` and `expert` are the levels, and `daily` is \
            today's, the same for everyone. `learn` has short lessons.",
        tapped: "",
    },
];
