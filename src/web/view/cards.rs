//! The ONU table: the deck, the pile and the hand.

use serde::Serialize;
use tsify::Tsify;

use crate::model::onu::{self, Card, Game};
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
    /// In a level, the deck in draw order.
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
            let is_playable = game.playable().any(|playable| playable == card);
            Held {
                face: card.into(),
                name: format!("{card}, {}", if is_playable { "playable" } else { "does not go" }),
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
