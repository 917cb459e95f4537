//! What advice may know: the player's view of a game.

use super::{Card, CardSet, Layout};
use crate::model::{Level, Status};

/// A game as its player knows it. Which cards are in the deck follows from the
/// rest. The seed is absent, and so is their order unless the deck lies face up,
/// so a `View` allows no peeking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct View {
    pub(crate) top: Card,
    pub(crate) hand: CardSet,
    pub(crate) deck: CardSet,
    pub(crate) resigned: bool,
    pub(crate) face_up: Option<FaceUp>,
}

/// What a face-up game shows besides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct FaceUp {
    level: Option<Level>,
    /// It ends with the deck as it was dealt, in draw order.
    dealt: [Card; Card::COUNT],
}

impl View {
    /// What the player sees of `layout`, before any draw.
    pub(super) fn of(layout: &Layout) -> Self {
        let face_up = || {
            let mut dealt = Card::ALL;
            dealt[Card::COUNT - layout.deck().len()..].copy_from_slice(layout.deck());
            FaceUp { level: layout.level(), dealt }
        };
        Self {
            top: layout.top(),
            hand: layout.hand().iter().copied().collect(),
            deck: layout.deck().iter().copied().collect(),
            resigned: false,
            face_up: layout.is_face_up().then(face_up),
        }
    }

    /// The level, if the game is one.
    pub fn level(&self) -> Option<Level> {
        self.face_up?.level
    }

    /// The deck in draw order, if it lies face up.
    pub fn order(&self) -> Option<&[Card]> {
        self.face_up.as_ref().map(|face_up| &face_up.dealt[Card::COUNT - self.deck.len()..])
    }

    /// How far the game has come.
    pub fn status(&self) -> Status {
        if self.resigned || self.deck.is_empty() {
            Status::Lost
        } else if self.hand.is_empty() {
            Status::Won
        } else {
            Status::Playing
        }
    }

    /// The card on top of the discard pile.
    pub fn top(&self) -> Card {
        self.top
    }

    /// The cards in hand, by kind and then by colour.
    pub fn hand(&self) -> impl Iterator<Item = Card> + Clone + use<> {
        self.hand.iter()
    }

    /// The cards in the deck, by kind and then by colour, which is not how they are drawn.
    pub fn deck(&self) -> impl Iterator<Item = Card> + Clone + use<> {
        self.deck.iter()
    }

    /// The cards that may be played, by kind and then by colour; none once the game is over.
    pub fn playable(&self) -> impl Iterator<Item = Card> + Clone + use<> {
        self.choices().iter()
    }

    /// [`Self::playable`] as a set.
    pub(crate) fn choices(&self) -> CardSet {
        if self.status().is_over() { CardSet::EMPTY } else { self.hand & self.top.followers() }
    }
}
