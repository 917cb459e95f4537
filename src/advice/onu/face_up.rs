//! The search for a win when the order of the deck is known.

use rustc_hash::FxHashSet;

use super::position::Position;
use crate::model::onu::{Card, View};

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
