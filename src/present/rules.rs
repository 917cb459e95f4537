//! The rules of both games. Each is worded once, with how to play it by typing and by tapping.

use super::page::Page;
use super::span::Tone;
use crate::model::GameKind;

/// What a rule is about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Topic {
    Goal,
    Walking,
    Spells,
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

pub(crate) fn of(game: GameKind) -> &'static [Rule] {
    match game {
        GameKind::Toki => TOKI,
        GameKind::Onu => ONU,
    }
}

pub(crate) fn full_title(game: GameKind) -> &'static str {
    match game {
        GameKind::Toki => "Tokimon Finder",
        GameKind::Onu => "ONU",
    }
}

pub(super) fn write(page: &mut Page, game: GameKind) {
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
            today's, the same for everyone.",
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
