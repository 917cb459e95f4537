//! The words of the classic rules.

use super::{Picture, Rule, Words};
use crate::model::toki::Game;
use crate::present::grid::legend::*;
use crate::present::narration::guide;
use crate::present::phrase::counted;
use crate::present::styled_text::StyledText;

pub(super) const WORDS: Words = Words {
    rules: RULES,
    noun: "game",
    goal: |game| {
        let (tokimons, fokimons) =
            (game.collected() + game.remaining(), game.view().living_fokimons());
        format!("catch {} and avoid {}", counted(tokimons, "Tokimon"), counted(fokimons, "Fokimon"))
    },
    cause_of_end: |game| match (game.missed(), game.position()) {
        (Some(at), _) => format!("There was no Fokimon to kill at {at}."),
        (_, Some(at)) if game.remaining() > 0 => format!("A Fokimon was waiting at {at}."),
        _ => "Every Tokimon is caught.".to_owned(),
    },
    ask_for_move,
    after_loss: "`new` plays again. Bad luck? `new sense` lays a board that needs none.",
    miscast: ("Your jump cut you off", "a safe step is in reach again"),
    legend: LEGEND,
    nudge_legend: &[LOOK, COUNT, YOU, UNVISITED, FLAG, TOKIMON],
    final_legend: |_| LEGEND,
    tip: |_| Some("Tap a bright cell to walk there, or cast a spell."),
    aiming_tip: |_| "Tap the cell to jump to.",
};

const LEGEND: Legend = &[YOU, UNVISITED, TOKIMON, REVEALED, FOKIMON, KILLED];

fn ask_for_move(out: &mut StyledText, _: &Game, is_new: bool) {
    if out.audience.at_keyboard {
        guide(out, "Your move: step with `w`, `a`, `s` or `d`, or cast a `spell`.");
    } else if is_new {
        guide(out, "Step with `w`, `a`, `s` or `d`, or cast a `spell`.");
    }
}

pub(super) const GOAL: Rule = Rule {
    picture: Some(Picture::Tokimon),
    words: "Catch every Tokimon that hides on the 10×10 grid. Land on a Fokimon and you lose.",
    typed: "",
    tapped: "",
};

const RULES: &[Rule] = &[
    Rule { typed: "Start on any cell, such as `B5`.", ..GOAL },
    Rule {
        picture: Some(Picture::Step),
        words: "You walk by sides, never by corners.",
        typed: "`w` is up, `a` left, `s` down and `d` right, and `goto C7` crosses known ground.",
        tapped: "Tap a bright cell to walk there.",
    },
    Rule {
        picture: Some(Picture::Spell),
        words: "You may cast three spells in all: jump anywhere, reveal a random Tokimon or kill \
            a random Fokimon.",
        typed: "Type `jump C7`, `reveal` or `kill`.",
        tapped: "",
    },
    Rule {
        picture: None,
        words: "This game has no numbers, and is mostly luck.",
        typed: "`new easy` and `new quest` begin puzzles that need none. `rules sense` and \
            `rules quest` explain them, and `learn` teaches them.",
        tapped: "",
    },
];
