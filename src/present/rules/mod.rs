//! The words of each rule set, and the rules of ONU.

mod classic;
pub(crate) mod lock;
mod quest;
mod sense;

use serde::Serialize;

use super::grid::legend::Legend;
use super::styled_text::{StyledText, Tone};
use crate::model::PuzzleKind;
use crate::model::toki::{Game, Rules, SpellKind};

/// All that is said of one rule set. Each fills this in, in a module of its own.
pub(crate) struct Words {
    rules: &'static [Rule],
    /// What follows "New".
    pub(super) noun: &'static str,
    /// What a new game asks of its player, to follow a colon.
    pub(super) goal: fn(&Game) -> String,
    /// Why a game that was not resigned has ended.
    pub(super) cause_of_end: fn(&Game) -> String,
    /// Says what to type in a game under way, which may be new. At the keyboard that is a line
    /// of 60 columns at most. Elsewhere only a new game has it.
    pub(super) ask_for_move: fn(&mut StyledText, &Game, bool),
    pub(super) after_loss: &'static str,
    /// What went wrong with a spell that left only guesses, and what taking it back restores.
    pub(super) miscast: (&'static str, &'static str),
    pub(super) legend: Legend,
    pub(super) nudge_legend: Legend,
    pub(super) final_legend: fn(&Game) -> Legend,
    /// What to tap next in a game under way, if anything helps.
    #[cfg_attr(not(feature = "web"), expect(dead_code))]
    pub(crate) tip: fn(&Game) -> Option<&'static str>,
    /// What to tap once a spell that needs a cell is chosen.
    #[cfg_attr(not(feature = "web"), expect(dead_code))]
    pub(crate) aiming_tip: fn(SpellKind) -> &'static str,
}

pub(crate) fn words(rule_set: Rules) -> &'static Words {
    match rule_set {
        Rules::Classic => &classic::WORDS,
        Rules::Sense => &sense::WORDS,
        Rules::Quest => &quest::WORDS,
        Rules::Lock => &lock::WORDS,
    }
}

/// One rule, with how to play it by typing and by tapping.
#[cfg_attr(not(feature = "web"), expect(dead_code))]
pub(crate) struct Rule {
    /// Only the rule that tells the levels from the other ways to play has none.
    pub(crate) picture: Option<Picture>,
    pub(crate) words: &'static str,
    typed: &'static str,
    pub(crate) tapped: &'static str,
}

/// What the page draws beside a rule.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Picture {
    Tokimon,
    Count,
    Step,
    Flag,
    Spell,
    Jump,
    Kill,
    Reveal,
    Pencil,
    Match,
    Draw,
    Deck,
}

/// Those of Tokimon Finder under this rule set, or else of ONU.
pub(crate) fn of(rule_set: Option<Rules>) -> &'static [Rule] {
    rule_set.map_or(ONU, |rule_set| words(rule_set).rules)
}

pub(super) fn write(out: &mut StyledText, rule_set: Option<Rules>) {
    let kind = PuzzleKind::under(rule_set);
    out.put(Tone::Heading, kind.row().full_title);
    // Only this kind of puzzle has more than one rule set.
    if let (PuzzleKind::Toki, Some(rule_set)) = (kind, rule_set) {
        out.plain(&format!(" · {rule_set} rules"));
    }
    out.end_line();
    for Rule { words, typed, .. } in of(rule_set) {
        out.put(Tone::Faint, "• ").prose(&format!("{words} {typed}"));
    }
}

const ONU: &[Rule] = &[
    Rule {
        picture: Some(Picture::Match),
        words: "Empty your hand to win. A card goes on its own colour or its own number.",
        typed: "Type its place in your hand, such as `2`, or its name, such as `R3`.",
        tapped: "",
    },
    Rule {
        picture: Some(Picture::Draw),
        words: "A +2 goes only on its own colour, and you draw two. While nothing goes, you draw.",
        typed: "That happens by itself; you cannot draw or pass by choice.",
        tapped: "",
    },
    Rule {
        picture: Some(Picture::Deck),
        words: "There are 20 cards: 1 to 4 and a +2 in each of four colours. You lose the \
            moment you draw the deck's last card.",
        typed: "You hold five, one starts the pile, and 14 are the deck. With the deck face up, \
            `try R1 R4` looks ahead. `review` judges a finished game.",
        tapped: "",
    },
    Rule {
        picture: None,
        words: "In a level the deck lies face up, and there is always a way to win. With the \
            deck hidden it takes luck too, and a hint gives each card's exact odds.",
        typed: "`new easy`, `medium`, `hard` and `expert` are the levels, and `daily` is \
            today's, the same for everyone. `new hidden` turns the deck face down, and `learn matching` is the \
            first lesson.",
        tapped: "",
    },
];
