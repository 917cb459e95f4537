//! ONU: the table, Plan mode and the review.

use serde::Serialize;
use tsify::Tsify;

use super::offer::Offer;
use crate::advice;
use crate::advice::onu::{Choice, Odds, Refutation};
use crate::language::{Spaces, Verb};
use crate::model::onu::{self, Card, Game, Pick, Trial};
use crate::present::advice::onu_review::{choice_line, summary, verdict, weighed};
use crate::present::advice::refutation;
use crate::present::narration;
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
        Self::with_taps(game, events, |card| Verb::Play(Pick::Card(card)))
    }

    /// The same, where a tap on a card comes to `verb`.
    fn with_taps(game: &Game, events: &[Event], verb: impl Fn(Card) -> Verb) -> Self {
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
                command: verb(card).to_string(),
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

const OPENING: &str = "Tap cards to try them. Nothing is played until you say so.";

/// Plan mode: the table as some cards would leave it, where each tap tries one more.
#[derive(Serialize, Tsify)]
pub(super) struct Plan {
    cards: Cards,
    line: Vec<Face>,
    words: String,
    /// The command that tries one card fewer, unless that would be none.
    shorter: Option<String>,
    play: Offer,
}

impl Plan {
    /// The plan with no card in it yet, if `game` allows one.
    pub(super) fn empty(game: &Game) -> Option<Self> {
        game.trial(&[]).ok().filter(|_| !game.status().is_over()).map(|trial| Self::of(&trial))
    }

    pub(super) fn of(trial: &Trial) -> Self {
        let Trial { cards, events, game } = trial;
        let try_all = |cards: &[Card]| Verb::Try(cards.iter().copied().map(Pick::Card).collect());
        let last_play = events.iter().rposition(|event| matches!(event, onu::Event::Played { .. }));
        let last_turn = &events[last_play.unwrap_or(0)..];
        let shown: Vec<_> = last_turn.iter().copied().map(Event::Onu).collect();
        Self {
            cards: Cards::with_taps(game, &shown, |card| try_all(&[&cards[..], &[card]].concat())),
            line: cards.iter().copied().map(Face::from).collect(),
            words: if cards.is_empty() {
                OPENING.to_owned()
            } else {
                narration::trial(last_turn, game)
            },
            shorter: match &cards[..] {
                [] | [_] => None,
                [earlier @ .., _] => Some(try_all(earlier).to_string()),
            },
            play: Offer::new("Play it", Spaces(cards)).open_if(!cards.is_empty()),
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
        let judged = |choice: &Choice| Judged {
            turn: choice.turn,
            top: choice.top.into(),
            played: choice.played.into(),
            better: (choice.given_away() > 0.0).then(|| choice.best.into()),
            verdict: verdict(choice),
            words: choice_line(choice, is_face_up),
            reasons: choice.refutations.iter().map(Reason::from).collect(),
        };
        Self {
            choices: weighed(review).map(judged).collect(),
            summary: summary(review, session),
            winning_line: review.winning_line.iter().flatten().copied().map(Face::from).collect(),
        }
    }
}

impl From<&Refutation> for Reason {
    fn from(refutation: &Refutation) -> Self {
        let line = refutation.main.cards.iter().copied().map(Face::from).collect();
        Self { line, words: refutation::why(refutation) }
    }
}

impl From<Odds> for Chance {
    fn from(Odds { card, chance, .. }: Odds) -> Self {
        Self { face: card.into(), share: chance, words: percent(chance) }
    }
}
