//! The rules of each kind of puzzle. Each is worded once, with how to play it by typing and by tapping.

use super::page::Page;
use super::span::Tone;
use crate::model::PuzzleKind;
use crate::model::toki::Rules;

/// What a rule is about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Topic {
    Goal,
    Walking,
    Spells,
    Jump,
    Kill,
    Reveal,
    Counts,
    Flags,
    Matching,
    Drawing,
    Deck,
    Levels,
}

pub(crate) struct Rule {
    #[cfg_attr(not(feature = "web"), expect(dead_code))]
    pub(crate) topic: Topic,
    pub(crate) words: &'static str,
    typed: &'static str,
    #[cfg_attr(not(feature = "web"), expect(dead_code))]
    pub(crate) tapped: &'static str,
}

/// Those of Tokimon Finder under this rule set, or else of ONU.
pub(crate) fn of(rule_set: Option<Rules>) -> &'static [Rule] {
    match rule_set {
        Some(Rules::Classic) => CLASSIC,
        Some(Rules::Sense) => SENSE,
        Some(Rules::Quest) => QUEST,
        None => ONU,
    }
}

pub(crate) fn full_title(game: PuzzleKind) -> &'static str {
    match game {
        PuzzleKind::Toki => "Tokimon Finder",
        PuzzleKind::Quest | PuzzleKind::Onu => game.title(),
    }
}

pub(super) fn write(page: &mut Page, rule_set: Option<Rules>) {
    page.put(Tone::Heading, full_title(PuzzleKind::under(rule_set)));
    if let Some(rule_set) = rule_set.filter(|rule_set| !rule_set.aims_spells()) {
        page.plain(&format!(" · {rule_set} rules"));
    }
    page.end_line();
    for Rule { words, typed, .. } in of(rule_set) {
        page.put(Tone::Faint, "• ").prose(&format!("{words} {typed}"));
    }
}

const GOAL: Rule = Rule {
    topic: Topic::Goal,
    words: "Catch every Tokimon that hides on the 10×10 grid. Land on a Fokimon and you lose.",
    typed: "",
    tapped: "",
};

const CLASSIC: &[Rule] = &[
    Rule { typed: "Start on any cell, such as `B5`.", ..GOAL },
    Rule {
        topic: Topic::Walking,
        words: "You walk by sides, never by corners.",
        typed: "`w` is up, `a` left, `s` down and `d` right, and `goto C7` crosses known ground.",
        tapped: "Tap a bright cell to walk there.",
    },
    Rule {
        topic: Topic::Spells,
        words: "You may cast three spells in all: jump anywhere, reveal a random Tokimon or kill \
            a random Fokimon.",
        typed: "Type `jump C7`, `reveal` or `kill`.",
        tapped: "",
    },
    Rule {
        topic: Topic::Levels,
        words: "This game has no numbers, and is mostly luck.",
        typed: "`new easy` and `new quest` begin puzzles that need none. `rules sense` and \
            `rules quest` explain them, and `learn` teaches them.",
        tapped: "",
    },
];

const SENSE: &[Rule] = &[
    GOAL,
    Rule {
        topic: Topic::Counts,
        words: "A number counts the Fokimons in the eight cells round it.",
        typed: "Work out which cells are safe; `nudge` says where to look, and counts as a hint.",
        tapped: "A blank cell counts 0.",
    },
    Rule {
        topic: Topic::Walking,
        words: "You walk by sides, never by corners.",
        typed: "`goto C7` crosses known ground to a cell beside it, and `explore` visits all that \
            touches a 0.",
        tapped: "Tap a bright cell to walk there.",
    },
    Rule {
        topic: Topic::Flags,
        words: "A flag keeps you off a cell that you take for a Fokimon.",
        typed: "`flag C7` sets one. Once a number has all its flags, `sweep` visits the other \
            cells round it.",
        tapped: "Hold or right-click to set one. Tap a number that has all its flags to open \
            the rest.",
    },
    Rule {
        topic: Topic::Spells,
        words: "You have three spells, and need none: jump anywhere, reveal a random Tokimon or \
            kill a random Fokimon.",
        typed: "Type `jump C7`, `reveal` or `kill`.",
        tapped: "",
    },
    Rule {
        topic: Topic::Levels,
        words: "A level or a sense game never needs a guess, and a level opens safe ground for \
            you. The classic game has no numbers, and is mostly luck.",
        typed: "`new easy`, `medium`, `hard` and `expert` are the levels, and `daily` is \
            today's, the same for everyone. `learn` has short lessons.",
        tapped: "",
    },
];

const QUEST: &[Rule] = &[
    Rule {
        topic: Topic::Goal,
        words: "Catch every Tokimon, and never land on a Fokimon. A number counts the Fokimons in \
            the eight cells round it, and each Tokimon shows its own.",
        typed: "!2 is a Tokimon that counts 2.",
        tapped: "",
    },
    Rule {
        topic: Topic::Walking,
        words: "Your ground is all that you have visited. Step onto any cell that shares a side \
            with it. A Tokimon beside it is caught at once, and a cell there that is plainly safe \
            opens.",
        typed: "Type `goto C7`; `flag C7` marks a Fokimon.",
        tapped: "Tap a bright cell to go there, or hold it to set a flag.",
    },
    Rule {
        topic: Topic::Spells,
        words: "You have one spell, and each catch earns the next. At a lock, where no step can \
            be proved, some cast can be proved to reach a Tokimon. Any other may strand you.",
        typed: "",
        tapped: "Tap a spell, and then its target.",
    },
    Rule {
        topic: Topic::Jump,
        words: "A jump lands two cells from your ground, in a row or a column, over whatever lies \
            between.",
        typed: "Type `jump C7`.",
        tapped: "",
    },
    Rule {
        topic: Topic::Kill,
        words: "A kill removes a Fokimon beside your ground, and you step there. If there is \
            none, you lose.",
        typed: "Type `kill C7`.",
        tapped: "",
    },
    Rule {
        topic: Topic::Reveal,
        words: "A reveal tells whether any one cell hides a Fokimon. Choose one where either \
            answer opens a way.",
        typed: "Type `reveal C7`.",
        tapped: "",
    },
    Rule {
        topic: Topic::Levels,
        words: "No quest needs a guess.",
        typed: "Try `new quest`, `new quest hard` or `daily quest`. `learn jump` is the first lesson.",
        tapped: "",
    },
];

const ONU: &[Rule] = &[
    Rule {
        topic: Topic::Matching,
        words: "Empty your hand to win. A card goes on its own colour or its own number.",
        typed: "Type its place in your hand, such as `2`, or its name, such as `R3`.",
        tapped: "",
    },
    Rule {
        topic: Topic::Drawing,
        words: "A +2 goes only on its own colour, and you draw two. While nothing goes, you draw.",
        typed: "That happens by itself; you cannot draw or pass by choice.",
        tapped: "",
    },
    Rule {
        topic: Topic::Deck,
        words: "There are 20 cards: 1 to 4 and a +2 in each of four colours. You lose the \
            moment you draw the deck's last card.",
        typed: "You hold five, one starts the pile, and 14 are the deck. With the deck face up, \
            `try R1 R4` looks ahead. `review` judges a finished game.",
        tapped: "",
    },
    Rule {
        topic: Topic::Levels,
        words: "In a level the deck lies face up, and there is always a way to win. With the \
            deck hidden it takes luck too, and a hint gives each card's exact odds.",
        typed: "`new easy`, `medium`, `hard` and `expert` are the levels, and `daily` is \
            today's, the same for everyone. `new hidden` turns the deck face down, and `learn matching` is the \
            first lesson.",
        tapped: "",
    },
];
