//! The ONU table: the deck, the pile and the hand.

use serde::Serialize;
use tsify::Tsify;

use crate::language::Verb;
use crate::model::onu::{self, Card, Game, Pick};
use crate::present::phrase::counted;
use crate::session::Event;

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
    pub(super) fn with_taps(game: &Game, events: &[Event], verb: impl Fn(Card) -> Verb) -> Self {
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
