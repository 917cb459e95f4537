//! Advice that is shown on the table, one step at a time.

use serde::Serialize;
use tsify::Tsify;

use super::board::Board;
use super::offer::{Offer, capitalised};
use super::text::{TextLine, prose};
use crate::advice::onu::Odds;
use crate::advice::toki::{Guess, Missed, Review, Step};
use crate::model::toki::Cell;
use crate::present::advice::{hint, proof, toki_review};
use crate::present::phrase::percent;
use crate::session::{Hint, Session};

#[derive(Serialize, Tsify)]
pub(super) struct Walkthrough {
    title: &'static str,
    slides: Vec<Slide>,
    /// The move that it leads up to.
    advice: Option<Offer>,
}

#[derive(Serialize, Tsify)]
struct Slide {
    words: Vec<TextLine>,
    /// Where a cell has several, the last one holds.
    markers: Vec<Marker>,
    odds: Vec<CardOdds>,
    /// The board that it speaks of, unless that is the one on the table.
    board: Option<Board>,
}

#[derive(Clone, Copy, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Marker {
    cell: Cell,
    kind: MarkerKind,
    words: &'static str,
    /// Whether an earlier slide made the point.
    is_earlier: bool,
}

#[derive(Clone, Copy, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
enum MarkerKind {
    Count,
    Safe,
    Fokimon,
    Guess,
    Target,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct CardOdds {
    card: String,
    words: String,
    is_best: bool,
}

impl Walkthrough {
    pub(super) fn of_hint(hint: &Hint, session: &Session) -> Self {
        let command = hint::suggestion(hint, session, true);
        let conclusion = format!("Try `{command}`. {}", hint::conclusion(hint, session));
        let goes_on = hint::way_back(hint, session).is_none();
        let slides = match hint {
            Hint::Toki(hint) => {
                proof_slides(&hint.steps, hint.cell().filter(|_| goes_on), &conclusion)
            }
            Hint::Onu(hint) => {
                let on_card = |&Odds { card, chance, .. }: &Odds| CardOdds {
                    card: card.to_string(),
                    words: percent(chance),
                    is_best: chance == hint.best().chance && chance > 0.0,
                };
                let odds = hint.odds().iter().map(on_card).collect();
                vec![Slide { odds, ..Slide::new(&conclusion, Vec::new()) }]
            }
        };
        Self { title: "Hint", slides, advice: Some(Offer::new(capitalised(&command), command)) }
    }

    pub(super) fn of_review(review: &Review, session: &Session) -> Self {
        let guesses = marked(review.guesses.iter().map(|guess| guess.at), MarkerKind::Guess);
        let mut slides =
            vec![Slide::new(&toki_review::summary(review, session), guesses.collect())];
        slides.extend(review.guesses.iter().map(guess_slide));
        slides.extend(review.missed.iter().flat_map(missed_slides));
        Self { title: "Review", slides, advice: None }
    }
}

impl Slide {
    fn new(words: &str, markers: Vec<Marker>) -> Self {
        Self { words: prose(words), markers, odds: Vec::new(), board: None }
    }
}

/// A slide for each step, and one for where they lead. What is proved stays marked.
fn proof_slides(steps: &[Step], target: Option<Cell>, conclusion: &str) -> Vec<Slide> {
    let (mut slides, mut earlier) = (Vec::new(), Vec::new());
    for step in steps {
        let safe = marked(step.safe(), MarkerKind::Safe);
        let proved: Vec<_> = safe.chain(marked(step.fokimons(), MarkerKind::Fokimon)).collect();
        let counts = marked(step.from(), MarkerKind::Count);
        let markers = earlier.iter().chain(&proved).copied().chain(counts).collect();
        slides.push(Slide::new(&proof::why(step), markers));
        earlier.extend(proved.into_iter().map(|marker| Marker { is_earlier: true, ..marker }));
    }
    earlier.extend(marked(target, MarkerKind::Target));
    slides.push(Slide::new(conclusion, earlier));
    slides
}

fn guess_slide(guess: &Guess) -> Slide {
    let markers = marked([guess.at], MarkerKind::Guess).chain(marked(guess.safe, MarkerKind::Safe));
    Slide::new(&toki_review::guess_line(guess), markers.collect())
}

fn missed_slides(missed: &Missed) -> impl Iterator<Item = Slide> {
    let slides = proof_slides(&missed.steps, missed.safe, &toki_review::missed_line(missed));
    slides.into_iter().map(|slide| Slide { board: Some(Board::of(&missed.game, &[])), ..slide })
}

fn marked(cells: impl IntoIterator<Item = Cell>, kind: MarkerKind) -> impl Iterator<Item = Marker> {
    let words = match kind {
        MarkerKind::Count => "this count is used",
        MarkerKind::Safe => "proved safe",
        MarkerKind::Fokimon => "proved to be a Fokimon",
        MarkerKind::Guess => "a guess",
        MarkerKind::Target => "the cell to choose",
    };
    cells.into_iter().map(move |cell| Marker { cell, kind, words, is_earlier: false })
}
