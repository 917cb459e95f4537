//! A node of the game tree, and the search for a win from it when the order of the deck is known.

use rustc_hash::FxHashSet;

use crate::model::onu::{Card, CardSet, Kind, View};

/// What the player sees, and how many cards a draw-two still makes them take. It does not say
/// how the deck is ordered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::advice) struct Position {
    pub(super) top: Card,
    pub(super) hand: CardSet,
    pub(super) deck: CardSet,
    pub(super) owed: usize,
}

impl Position {
    pub(in crate::advice) fn new(view: &View) -> Self {
        Self { top: view.top, hand: view.hand, deck: view.deck, owed: 0 }
    }

    /// The cards to choose from; none if the next move is a draw.
    pub(super) fn choices(self) -> CardSet {
        if self.owed == 0 { self.hand & self.top.followers() } else { CardSet::EMPTY }
    }

    /// The only card that can be played. Such a position is not worth storing.
    pub(super) fn forced_play(self) -> Option<Card> {
        self.choices().first().filter(|_| !self.choices().has_several())
    }

    pub(super) fn after_playing(self, card: Card) -> Self {
        Self { top: card, hand: self.hand.without(card), owed: card.kind().draws(), ..self }
    }

    pub(super) fn after_drawing(self, card: Card) -> Self {
        let (hand, deck) = (self.hand.with(card), self.deck.without(card));
        Self { hand, deck, owed: self.owed.saturating_sub(1), ..self }
    }

    /// Whether the top card could have been played this moment.
    pub(super) fn follows_a_play(self) -> bool {
        self.owed == self.top.kind().draws()
    }

    pub(super) fn draw_twos_in_hand(self) -> usize {
        self.hand.colours_of(Kind::DrawTwo).count_ones() as usize
    }

    /// Whether the deck cannot outlast the draws that are certain to come.
    pub(in crate::advice) fn is_doomed(self) -> bool {
        self.deck.len() <= self.owed + Kind::DrawTwo.draws() * self.draw_twos_in_hand()
    }

    /// Whether the hand is gone for good. Ask [`Self::is_doomed`] first.
    pub(super) fn is_won(self) -> bool {
        self.owed == 0 && self.hand.is_empty()
    }
}

/// Plays that win from `position`, if any do. `arrivals` are the cards of the
/// hand and then of the deck, in order. Earlier cards are tried first.
pub(super) fn winning_line(position: Position, arrivals: &[Card]) -> Option<Vec<Card>> {
    search(position, arrivals, &mut FxHashSet::default())
}

/// The same from `position` of a game whose `view` shows its deck.
pub(super) fn winning_line_in(view: &View, position: Position) -> Option<Vec<Card>> {
    let arrivals: Vec<_> = view.hand().chain(view.order()?.iter().copied()).collect();
    winning_line(position, &arrivals)
}

fn search(
    position: Position,
    arrivals: &[Card],
    tried: &mut FxHashSet<Position>,
) -> Option<Vec<Card>> {
    if position.is_doomed() || !tried.insert(position) {
        return None;
    }
    if position.is_won() {
        return Some(Vec::new());
    }
    let (choices, mut cards) = (position.choices(), arrivals.iter().copied());
    if choices.is_empty() {
        let next = cards.find(|&card| position.deck.contains(card))?;
        return search(position.after_drawing(next), arrivals, tried);
    }
    cards.filter(|&card| choices.contains(card)).find_map(|card| {
        let mut line = search(position.after_playing(card), arrivals, tried)?;
        line.insert(0, card);
        Some(line)
    })
}
