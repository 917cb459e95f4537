//! A node of the game tree, with the deck's order unknown.

use crate::model::onu::{Card, CardSet, Kind, View};

/// What the player sees, and how many cards a draw-two still makes them take.
#[derive(Clone, Copy, Debug)]
pub(in crate::advice) struct Position {
    pub(super) view: View,
    pub(super) owed: usize,
}

impl Position {
    pub(in crate::advice) fn new(view: View) -> Self {
        Self { view, owed: 0 }
    }

    /// The cards to choose from; none if the next move is a draw.
    pub(super) fn choices(self) -> CardSet {
        if self.owed == 0 { self.view.playable() } else { CardSet::EMPTY }
    }

    /// The only card that can be played. Such a position is not worth storing.
    pub(super) fn forced_play(self) -> Option<Card> {
        self.choices().first().filter(|_| !self.choices().has_several())
    }

    pub(super) fn after_playing(self, card: Card) -> Self {
        let view = View { top: card, hand: self.view.hand.without(card), ..self.view };
        Self { view, owed: card.kind().draws() }
    }

    pub(super) fn after_drawing(self, card: Card) -> Self {
        let View { top, hand, deck } = self.view;
        let view = View { top, hand: hand.with(card), deck: deck.without(card) };
        Self { view, owed: self.owed.saturating_sub(1) }
    }

    /// Whether the top card could have been played this moment.
    pub(super) fn follows_a_play(self) -> bool {
        self.owed == self.view.top.kind().draws()
    }

    pub(super) fn draw_twos_in_hand(self) -> usize {
        self.view.hand.colours_of(Kind::DrawTwo).count_ones() as usize
    }

    /// Whether the deck cannot outlast the draws that are certain to come.
    pub(in crate::advice) fn is_doomed(self) -> bool {
        self.view.deck.len() <= self.owed + Kind::DrawTwo.draws() * self.draw_twos_in_hand()
    }

    /// Whether the hand is gone for good. Ask [`Self::is_doomed`] first.
    pub(super) fn is_won(self) -> bool {
        self.owed == 0 && self.view.hand.is_empty()
    }
}
