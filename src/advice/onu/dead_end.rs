//! The ways to see at a glance that a face-up game is lost.

use super::position::Position;
use crate::model::onu::{Card, CardSet, Kind};

/// Why no line wins from a position.
///
/// To draw the deck's last card loses, so it is left out of account. `last` names it where it
/// matches the cards in question, since a player would take it for a way out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum DeadEnd {
    /// The draw-two just played takes all that is left of the deck.
    Emptied { top: Card },
    /// Nothing goes on the top card, so the whole deck is drawn.
    Stuck { top: Card, last: Option<Card> },
    /// The draw-twos that are `held`, and those that they have `drawn`, would take a `deck` this large.
    DrawTwos { held: Vec<Card>, drawn: Vec<Card>, deck: usize },
    /// This card in hand goes on nothing that is left.
    Stranded { card: Card, last: Option<Card> },
    /// This card in hand goes on the top card, but on no other, and so none goes on it.
    Partnerless { card: Card, last: Option<Card> },
    /// This `group` shares nothing with the rest of the hand and the deck, and both have a card in hand.
    Split { group: Vec<Card>, last: Option<Card> },
}

impl DeadEnd {
    /// The plainest that holds of `position`, which has made every draw but that of the last card.
    pub(super) fn of(position: Position, order: &[Card]) -> Option<Self> {
        let deck = &order[order.len() - position.deck.len()..];
        let (Position { top, hand, .. }, &last) = (position, deck.last()?);
        let last_beside = |cards: CardSet| links(cards).contains(last).then_some(last);
        if position.owed > 0 {
            return Some(Self::Emptied { top });
        }
        if position.choices().is_empty() {
            return Some(Self::Stuck { top, last: last_beside(CardSet::EMPTY.with(top)) });
        }
        if let Some(draw_twos) = Self::of_draw_twos(hand, deck) {
            return Some(draw_twos);
        }
        let left = (hand | position.deck).without(last);
        let groups = hand.iter().map(|card| group_of(card, left));
        let group = groups
            .filter(|&group| !(hand - group).is_empty())
            .min_by_key(|group| (group.len(), links(*group).contains(top)))?;
        let (last, group): (_, Vec<_>) = (last_beside(group), group.iter().collect());
        Some(match group[..] {
            [card] if card.goes_on(top) => Self::Partnerless { card, last },
            [card] => Self::Stranded { card, last },
            _ => Self::Split { group, last },
        })
    }

    fn of_draw_twos(hand: CardSet, deck: &[Card]) -> Option<Self> {
        let is_draw_two = |card: &Card| card.kind() == Kind::DrawTwo;
        let held: Vec<_> = hand.iter().filter(is_draw_two).collect();
        let mut drawn = Vec::new();
        loop {
            let owed = Kind::DrawTwo.draws() * (held.len() + drawn.len());
            if owed >= deck.len() {
                return Some(Self::DrawTwos { held, drawn, deck: deck.len() });
            }
            drawn.push(*deck[..owed].iter().filter(|card| is_draw_two(card)).nth(drawn.len())?);
        }
    }

    /// The cards that it is about.
    #[cfg(feature = "web")]
    pub(crate) fn cards(&self) -> Vec<Card> {
        match self {
            &(Self::Emptied { top: card }
            | Self::Stuck { top: card, .. }
            | Self::Stranded { card, .. }
            | Self::Partnerless { card, .. }) => vec![card],
            Self::DrawTwos { held, drawn, .. } => [&held[..], drawn].concat(),
            Self::Split { group, .. } => group.clone(),
        }
    }
}

/// The cards that go on any of `cards`. Each of those goes on them too.
fn links(cards: CardSet) -> CardSet {
    cards.iter().fold(CardSet::EMPTY, |links, card| links | card.followers())
}

/// All of `cards` that a run of plays could lead to from `card`.
fn group_of(card: Card, cards: CardSet) -> CardSet {
    let mut group = CardSet::EMPTY.with(card);
    loop {
        match links(group) & cards {
            grown if grown == group => return group,
            grown => group = grown,
        }
    }
}
