//! ONU: the table and the review.

use serde::Serialize;
use tsify::Tsify;

use super::offer::Offer;
use super::plan;
use crate::advice;
use crate::advice::onu::{Choice, Odds, Refutation};
use crate::language::Verb;
use crate::model::onu::{self, Card, Game, Pick};
use crate::present::advice::onu_review::{choice_line, summary, verdict, weighed};
use crate::present::advice::refutation;
use crate::present::phrase::{counted, percent};
use crate::session::{Event, Session};

/// The deck, the pile and the hand.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) struct Cards {
    top: Face,
    /// The pile, from the bottom to the top.
    discarded: Vec<Face>,
    hand: Vec<Held>,
    deck_size: usize,
    /// As in `14 cards`.
    deck_words: String,
    /// The deck in draw order, if it lies face up.
    order: Option<Vec<Face>>,
}

/// What is printed on a card.
#[derive(Serialize, Tsify)]
pub(super) struct Face {
    card: String,
    #[tsify(type = r#""red" | "yellow" | "blue" | "green""#)]
    colour: &'static str,
    symbol: &'static str,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Held {
    face: Face,
    /// As in `R+2, playable`.
    name: String,
    is_playable: bool,
    /// The line that a tap on it stands for.
    command: String,
    /// If the last line drew it, how many cards were drawn first.
    beat: Option<usize>,
}

impl From<Card> for Face {
    fn from(card: Card) -> Self {
        Self { card: card.to_string(), colour: card.colour().name(), symbol: card.kind().symbol() }
    }
}

impl Cards {
    /// `game`, as `events` have just left it.
    pub(super) fn of(game: &Game, events: &[Event]) -> Self {
        let drawn = events.iter().filter_map(|event| {
            let Event::Onu(onu::Event::Drew { card, .. }) = *event else { return None };
            Some(card)
        });
        let held = |card: Card| {
            let is_playable = game.can_play(card);
            let state = match game.status().is_over() {
                _ if is_playable => "playable",
                false => "does not go",
                true if game.last_draws().last() == Some(&card) && game.deck_size() == 0 => {
                    "the deck's last card, which always loses"
                }
                true => "left in hand",
            };
            Held {
                face: card.into(),
                name: format!("{card}, {state}"),
                command: Verb::Play(Pick::Card(card)).to_string(),
                is_playable,
                beat: drawn.clone().position(|drawn| drawn == card),
            }
        };
        Self {
            top: game.top().into(),
            discarded: game.discarded().map(Face::from).collect(),
            hand: game.hand().map(held).collect(),
            deck_size: game.deck_size(),
            deck_words: counted(game.deck_size(), "card"),
            order: game.order().map(|order| order.iter().copied().map(Face::from).collect()),
        }
    }
}

/// The review of a game, choice by choice.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) struct Review {
    choices: Vec<Judged>,
    summary: Vec<String>,
    winning_line: Vec<Face>,
    /// With the deck face up, it opens that line in Plan mode.
    plan: Option<Offer>,
}

#[derive(Serialize, Tsify)]
struct Judged {
    turn: usize,
    top: Face,
    played: Chance,
    /// A better card, if there was one.
    better: Option<Chance>,
    verdict: &'static str,
    /// All of that, as a sentence.
    words: String,
    /// With the deck face up, one for each card that would have lost.
    reasons: Vec<Reason>,
}

#[derive(Serialize, Tsify)]
struct Reason {
    line: Vec<Face>,
    words: String,
    plan: Offer,
}

#[derive(Serialize, Tsify)]
struct Chance {
    face: Face,
    share: f64,
    words: String,
}

impl Review {
    pub(super) fn of(review: &advice::onu::Review, session: &Session) -> Self {
        let is_face_up = session.onu().is_some_and(|game| game.order().is_some());
        let plays = session.onu().map_or(&[][..], Game::plays);
        let judged = |choice: &Choice| Judged {
            turn: choice.turn,
            top: choice.top.into(),
            played: choice.played.into(),
            better: (choice.given_away() > 0.0).then(|| choice.best.into()),
            verdict: verdict(choice),
            words: choice_line(choice, is_face_up),
            reasons: (choice.refutations.iter())
                .map(|it| Reason::of(it, plays.iter().take(choice.turn - 1)))
                .collect(),
        };
        Self {
            choices: weighed(review).map(judged).collect(),
            summary: summary(review, session),
            winning_line: review.winning_line.iter().flatten().copied().map(Face::from).collect(),
            plan: review.winning_line.as_ref().filter(|_| is_face_up).map(plan::offer),
        }
    }
}

impl Reason {
    /// That of a card which could have followed these `plays`.
    fn of<'a>(refutation: &'a Refutation, plays: impl Iterator<Item = &'a Card>) -> Self {
        let line = refutation.main.cards.iter().copied().map(Face::from).collect();
        let plan = plan::offer(plays.chain(&refutation.main.cards));
        Self { line, words: refutation::why(refutation), plan }
    }
}

impl From<Odds> for Chance {
    fn from(Odds { card, chance, .. }: Odds) -> Self {
        Self { face: card.into(), share: chance, words: percent(chance) }
    }
}
