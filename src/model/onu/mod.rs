//! ONU: a one-player UNO puzzle with twenty cards. Here is what a player can do, and what comes of it.

mod card;
mod game;
mod grader;
mod layout;
mod view;

pub use card::{Card, Colour, Kind, Number};
pub use game::{BrokenTrial, Game, Trial};
pub use layout::LayoutError;
pub use view::View;

pub(crate) use card::CardSet;
pub(crate) use layout::Layout;

use serde::Serialize;
use strum::{IntoStaticStr, VariantNames};
use thiserror::Error;

/// A player's way of naming the card to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::Display)]
pub enum Pick {
    /// By its place in the hand, counted from 1. Any other number is refused.
    Place(i64),
    /// By name.
    Card(Card),
}

/// Something that happened in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, VariantNames)]
#[serde(tag = "type", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    /// A card became the top card.
    Played {
        /// The card.
        card: Card,
    },
    /// A card went from the deck to the end of the hand.
    Drew {
        /// The card.
        card: Card,
        /// What made the player draw.
        cause: DrawCause,
    },
    /// The hand is empty and the deck is not.
    Won,
    /// The deck is empty.
    Lost,
    /// The player gave up, and so lost.
    Resigned,
}

/// Why a card was drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum DrawCause {
    /// A draw-two was played.
    DrawTwo,
    /// No card in hand was playable.
    NothingPlayable,
}

/// Why a play was refused. The game is as it was before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Refusal {
    /// The game has ended.
    #[error("this game is over")]
    GameOver,
    /// The hand, which is this long, has no card of that number.
    #[error("your hand has no card of that number: it runs from 1 to {0}")]
    IndexOutOfRange(usize),
    /// The player does not hold this card.
    #[error("{0} is not in your hand")]
    NotInHand(Card),
    /// The first card does not go on the second.
    #[error("{0} does not go on {1}")]
    IllegalCard(Card, Card),
    /// Cards were tried with the deck hidden.
    #[error("trying cards would give away the order of a hidden deck")]
    NeedsFaceUp,
}
