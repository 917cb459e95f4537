//! The rules in a few lines, for someone who taps. `rules` has them in full.

use serde::Serialize;
use tsify::Tsify;

use crate::model::toki::{self, Rules};
use crate::model::{GameKind, Status};
use crate::session::Game;

/// One rule, and the picture that goes with it.
#[derive(Clone, Copy, Serialize, Tsify)]
pub(super) struct Lesson {
    picture: Picture,
    words: &'static str,
}

#[derive(Clone, Copy, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
enum Picture {
    Tokimon,
    Count,
    Step,
    Flag,
    Spell,
    Match,
    Draw,
    Deck,
}

const fn lesson(picture: Picture, words: &'static str) -> Lesson {
    Lesson { picture, words }
}

const CATCH: Lesson = lesson(
    Picture::Tokimon,
    "Catch every Tokimon hiding in the grass. Land on a Fokimon and you lose.",
);
const COUNT: Lesson =
    lesson(Picture::Count, "A number counts the Fokimons in the eight cells round it.");
const STEP: Lesson =
    lesson(Picture::Step, "Tap a bright cell to walk there. You walk by sides, never by corners.");
const FLAG: Lesson = lesson(
    Picture::Flag,
    "Hold or right-click to flag a Fokimon. Tap a number that has all its flags to open the rest.",
);
const SPELL: Lesson = lesson(
    Picture::Spell,
    "You may cast three spells in all: jump anywhere, reveal a random Tokimon or kill a random Fokimon.",
);
const MATCH: Lesson =
    lesson(Picture::Match, "Empty your hand. A card goes on its own colour or its own number.");
const DRAW: Lesson = lesson(
    Picture::Draw,
    "A +2 goes only on its colour, and you draw two. While nothing goes, you draw.",
);
const DECK: Lesson = lesson(
    Picture::Deck,
    "You lose when the deck runs out. In a level it lies face up, and there is always a way to win.",
);

pub(super) fn lessons(kind: GameKind, rules: Option<Rules>) -> Vec<Lesson> {
    match (kind, rules) {
        (GameKind::Toki, Some(Rules::Classic)) => vec![CATCH, STEP, SPELL],
        (GameKind::Toki, Some(Rules::Sense) | None) => vec![CATCH, COUNT, STEP, FLAG, SPELL],
        (GameKind::Onu, _) => vec![MATCH, DRAW, DECK],
    }
}

pub(super) fn pitch(kind: GameKind) -> &'static str {
    match kind {
        GameKind::Toki => "Find them all by the numbers.",
        GameKind::Onu => "Shed every card in your hand.",
    }
}

pub(super) fn classics(kind: GameKind) -> &'static str {
    match kind {
        GameKind::Toki => {
            "A level never needs a guess. Nor does Sense, where you choose the start and open \
             the ground yourself. Classic has no numbers, and is mostly luck."
        }
        GameKind::Onu => "With the deck hidden it takes luck too, and a hint gives the odds.",
    }
}

pub(super) const WHERE_TO: &str = "Tap the cell to jump to.";

/// What to tap next.
pub(super) fn tip(game: &Game) -> Option<&'static str> {
    Some(match (game.status(), game.toki().map(|game| game.rules())) {
        (Status::Won | Status::Lost, _) => return None,
        (Status::Waiting, _) => "Tap any cell to start there.",
        (Status::Playing, Some(Rules::Classic)) => {
            "Tap a bright cell to walk there, or cast a spell."
        }
        (Status::Playing, Some(Rules::Sense))
            if game.toki().is_some_and(toki::Game::can_explore) =>
        {
            "A cell with no number has no Fokimon round it. Tap Explore to open all that safe grass."
        }
        (Status::Playing, Some(Rules::Sense)) => {
            "Numbers count the Fokimons round them. Tap a bright cell that must be safe."
        }
        (Status::Playing, None) => "Tap a raised card: it matches the pile's colour or number.",
    })
}
