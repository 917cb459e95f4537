//! The rules of each kind of puzzle. Each is worded once, with how to play it by typing and by tapping.

use super::page::Page;
use super::span::Tone;
use crate::model::PuzzleKind;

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

pub(crate) fn of(game: PuzzleKind) -> &'static [Rule] {
    match game {
        PuzzleKind::Toki => TOKI,
        PuzzleKind::Quest => QUEST,
        PuzzleKind::Onu => ONU,
    }
}

pub(crate) fn full_title(game: PuzzleKind) -> &'static str {
    match game {
        PuzzleKind::Toki => "Tokimon Finder",
        PuzzleKind::Quest | PuzzleKind::Onu => game.title(),
    }
}

pub(super) fn write(page: &mut Page, game: PuzzleKind) {
    page.put(Tone::Heading, full_title(game)).end_line();
    for (place, Rule { words, typed, .. }) in of(game).iter().enumerate() {
        if place > 0 {
            page.end_line();
        }
        page.prose(&format!("{words} {typed}"));
    }
}

const TOKI: &[Rule] = &[
    Rule {
        topic: Topic::Goal,
        words: "Catch every Tokimon that hides on the 10×10 grid. Land on a Fokimon and you lose.",
        typed: "Start on any cell, such as `B5`; a level starts by itself.",
        tapped: "",
    },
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
        topic: Topic::Counts,
        words: "In a sense game or a level, a number counts the Fokimons in the eight cells \
            round it.",
        typed: "After `new sense` your first cell is safe, `explore` visits all that touches a \
            0, and `hint` shows the next proof.",
        tapped: "",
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
        topic: Topic::Levels,
        words: "A level or a sense game never needs a guess, and a level opens safe ground for \
            you. The classic game has no numbers, and is mostly luck.",
        typed: "`new easy`, `medium`, `hard` and `expert` are the levels, and `daily` is \
            today's, the same for everyone. `rules quest` has a puzzle of spells.",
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
        words: "You have one spell, and each catch earns the next. When no step can be proved, \
            some cast can be proved to reach a Tokimon. Any other may strand you.",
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
        typed: "Try `new quest`, `new quest hard` or `daily quest`.",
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
            moment the deck is empty.",
        typed: "You hold five, one starts the pile, and 14 are the deck. `review` judges a \
            finished game.",
        tapped: "",
    },
    Rule {
        topic: Topic::Levels,
        words: "In a level the deck lies face up, and there is always a way to win. With the \
            deck hidden it takes luck too, and a hint gives each card's exact odds.",
        typed: "`new easy`, `medium`, `hard` and `expert` are the levels, and `daily` is \
            today's, the same for everyone. `new hidden` turns the deck face down again.",
        tapped: "",
    },
];
