//! Where the cards lie before the first move.

use strum::{IntoStaticStr, VariantNames};
use thiserror::Error;

use super::{Card, CardSet, Kind};
use crate::model::{Random, Seed};

/// A top card, a hand and a deck in draw order, with no card twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    /// The top card, the hand, the deck, and then the cards out of play.
    cards: [Card; Card::COUNT],
    hand_end: u8,
    deck_end: u8,
    by_hand: bool,
}

impl Layout {
    /// How many cards a dealt hand holds.
    pub(crate) const HAND: usize = 5;

    /// The deal for `seed`. How it shuffles is frozen.
    #[inline]
    pub(super) fn dealt(seed: Seed) -> Self {
        let mut cards = Card::ALL;
        Random::for_game(seed).shuffle_front(&mut cards, Card::COUNT - 1);
        let draw_twos = cards.iter().take_while(|card| card.kind() == Kind::DrawTwo).count();
        cards[..=draw_twos].rotate_right(1);
        Self { cards, hand_end: 1 + Self::HAND as u8, deck_end: Card::COUNT as u8, by_hand: false }
    }

    /// A position laid by hand. The cards not named count as discarded.
    pub fn by_hand(top: Card, hand: &[Card], deck: &[Card]) -> Result<Self, LayoutError> {
        if hand.is_empty() || deck.is_empty() {
            return Err(LayoutError::PartEmpty);
        }
        let named = [&[top], hand, deck].concat();
        let in_play = CardSet::distinct(named.iter().copied()).map_err(LayoutError::CardTwice)?;
        let mut cards = Card::ALL;
        let out_of_play = Card::ALL.iter().filter(|&&card| !in_play.contains(card));
        for (place, &card) in cards.iter_mut().zip(named.iter().chain(out_of_play)) {
            *place = card;
        }
        Ok(Self {
            cards,
            hand_end: 1 + hand.len() as u8,
            deck_end: named.len() as u8,
            by_hand: true,
        })
    }

    pub(crate) fn top(&self) -> Card {
        self.cards[0]
    }

    pub(crate) fn hand(&self) -> &[Card] {
        &self.cards[1..self.hand_end.into()]
    }

    pub(crate) fn deck(&self) -> &[Card] {
        &self.cards[self.hand_end.into()..self.deck_end.into()]
    }

    pub(super) fn out_of_play(&self) -> &[Card] {
        &self.cards[self.deck_end.into()..]
    }

    pub(super) fn is_by_hand(&self) -> bool {
        self.by_hand
    }
}

/// Why there can be no such position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum LayoutError {
    /// This card is named twice.
    #[error("{0} is named twice, and there is one of each card")]
    CardTwice(Card),
    /// The hand or the deck has no card.
    #[error("the hand and the deck each need at least one card")]
    PartEmpty,
}
