//! Where the cards lie before the first move.

use strum::{IntoStaticStr, VariantNames};
use thiserror::Error;

use super::{Card, CardSet, Kind};
use crate::model::{Level, Random};

/// A top card, a hand and a deck in draw order, with no card twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Layout {
    /// The top card, the hand, the deck, and then the cards out of play.
    cards: [Card; Card::COUNT],
    hand_end: u8,
    deck_end: u8,
    origin: Origin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Origin {
    Dealt,
    /// Dealt with the deck face up.
    Level(Level),
    ByHand {
        is_face_up: bool,
    },
}

impl Layout {
    /// How many cards a dealt hand holds.
    pub(crate) const HAND: usize = 5;

    /// The next deal from `random`. How it shuffles is frozen.
    pub(super) fn dealt(random: &mut Random) -> Self {
        let mut cards = Card::ALL;
        random.shuffle_front(&mut cards, Card::COUNT - 1);
        let draw_twos = cards.iter().take_while(|card| card.kind() == Kind::DrawTwo).count();
        cards[..=draw_twos].rotate_right(1);
        Self {
            cards,
            hand_end: 1 + Self::HAND as u8,
            deck_end: Card::COUNT as u8,
            origin: Origin::Dealt,
        }
    }

    /// The same deal as a puzzle of `level`.
    pub(super) fn for_level(self, level: Level) -> Self {
        Self { origin: Origin::Level(level), ..self }
    }

    /// A position laid by hand. The cards not named count as discarded.
    pub(crate) fn by_hand(top: Card, hand: &[Card], deck: &[Card]) -> Result<Self, LayoutError> {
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
            origin: Origin::ByHand { is_face_up: false },
        })
    }

    /// The same position, laid by hand with its deck face up or down.
    pub(crate) fn turned(self, is_face_up: bool) -> Self {
        Self { origin: Origin::ByHand { is_face_up }, ..self }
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
        matches!(self.origin, Origin::ByHand { .. })
    }

    pub(crate) fn is_face_up(&self) -> bool {
        match self.origin {
            Origin::Dealt => false,
            Origin::Level(_) => true,
            Origin::ByHand { is_face_up } => is_face_up,
        }
    }

    pub(super) fn level(&self) -> Option<Level> {
        match self.origin {
            Origin::Level(level) => Some(level),
            Origin::Dealt | Origin::ByHand { .. } => None,
        }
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

#[cfg(test)]
mod tests {
    use super::*;

    /// Stored games depend on these: if the test fails, fix the code.
    #[test]
    fn a_seed_decides_the_whole_deal() {
        for (seed, deal) in [
            (
                0,
                "Y2 [Y4, R2, R4, B2, Y1] [G4, G3, R+2, Y+2, B4, R3, B3, B1, B+2, Y3, R1, G1, G2, G+2]",
            ),
            // The shuffle puts B+2 first, so it goes to the hand.
            (
                6,
                "B4 [B+2, Y+2, Y1, G2, B3] [Y2, G3, R3, G4, G1, B1, B2, R1, G+2, R2, R+2, R4, Y4, Y3]",
            ),
            (
                u32::MAX,
                "B3 [Y2, G4, R2, Y+2, Y3] [B+2, Y1, B2, G3, R+2, G2, G+2, G1, B4, Y4, R4, B1, R1, R3]",
            ),
        ] {
            let layout = Layout::dealt(&mut Random::for_game(seed));
            assert_eq!(format!("{} {:?} {:?}", layout.top(), layout.hand(), layout.deck()), deal);
        }
    }
}
