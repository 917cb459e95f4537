//! The whole game solved: every deal, weighted by how often it is dealt.

use rustc_hash::FxHashMap;

use super::book;
use super::position::Position;
use super::solver::{Play, Solver, orders};
use super::symmetry::{Key, key};
use crate::advice::{Refusal, Watcher};
use crate::model::onu::{Card, CardSet, Layout};

/// What a search of every deal finds.
#[derive(Clone, Debug)]
pub(crate) struct Solution {
    /// The share of deals won by best play with the deck hidden.
    pub(crate) best_play: f64,
    /// The share of deals won by playing a uniformly random playable card.
    pub(crate) random_play: f64,
    /// The opening book, as the crate ships it.
    pub(crate) book: Vec<u8>,
}

/// Solves ONU from scratch, without the opening book. It takes some seconds.
pub(crate) fn solve(watcher: &mut Watcher) -> Result<Solution, Refusal> {
    let random_play = win_rate(&mut Solver::from_scratch(Play::Random, watcher))?;
    let mut solver = Solver::from_scratch(Play::Best, watcher);
    let best_play = win_rate(&mut solver)?;
    let entries = book_positions()
        .map(|(key, position)| Ok((key, solver.winning_orders(position)?)))
        .collect::<Result<_, _>>()?;
    Ok(Solution { best_play, random_play, book: book::write(entries) })
}

fn win_rate(solver: &mut Solver) -> Result<f64, Refusal> {
    let (mut won, mut dealt) = (0.0, 0.0);
    for opening in openings() {
        won += weight(opening) * solver.chance(opening)?;
        dealt += weight(opening);
    }
    Ok(won / dealt)
}

/// Every hand on one top card. By symmetry any number card would do.
fn openings() -> impl Iterator<Item = Position> {
    let [top, others @ ..] = Card::ALL;
    (0..1_u32 << others.len()).filter(|mask| mask.count_ones() as usize == Layout::HAND).map(
        move |mask| {
            let hand: CardSet = (0..others.len())
                .filter(|bit| mask >> bit & 1 == 1)
                .map(|bit| others[bit])
                .collect();
            Position { top, hand, deck: CardSet::ALL.without(top) - hand, owed: 0 }
        },
    )
}

/// How many shuffles give this hand, for one order of the deck. Draw-twos that
/// lie before the first number card end up in the hand, so such hands are dealt
/// more often.
fn weight(opening: Position) -> f64 {
    let held = opening.draw_twos_in_hand();
    (0..=held)
        .map(|before| orders(held) / orders(held - before) * orders(Layout::HAND - before))
        .sum()
}

/// One of each position that the book holds.
fn book_positions() -> impl Iterator<Item = (Key, Position)> {
    let mut seen = FxHashMap::default();
    let mut pending: Vec<_> = openings().collect();
    while let Some(position) = pending.pop() {
        let is_open = book::is_large(position) && !position.is_won();
        if is_open && seen.insert(key(position), position).is_none() {
            let choices = position.choices();
            pending.extend(choices.iter().map(|card| position.after_playing(card)));
            if choices.is_empty() {
                pending.extend(position.deck.iter().map(|card| position.after_drawing(card)));
            }
        }
    }
    seen.into_iter().filter(|&(_, position)| book::covers(position))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::advice::onu::Cache;
    use crate::advice::unwatched;

    #[test]
    fn the_book_holds_every_opening_position_and_agrees_with_the_search() {
        let watcher = &mut unwatched;
        let mut solver = Solver::from_scratch(Play::Best, watcher);
        let mut checked = 0;
        for (key, position) in book_positions() {
            let entry = book::look_up(key);
            assert!(entry.is_some(), "{position:?} is missing");
            if key % 251 == 0 {
                assert_eq!(entry, solver.winning_orders(position).ok(), "{position:?}");
                checked += 1;
            }
        }
        assert!(checked > 500, "only {checked} entries were checked");
    }

    /// R2, R3, B3 is the only win, and R3 first is as likely.
    #[test]
    fn random_play_shares_its_chance_among_the_cards_that_go() {
        let card = |name| Card::named(name).unwrap();
        let hand = ["R2", "R3", "B3"].map(card).into_iter().collect();
        let deck = ["Y+2"].map(card).into_iter().collect();
        let position = Position { top: card("R1"), hand, deck, owed: 0 };
        let chance = |play| Solver::from_scratch(play, &mut unwatched).chance(position);
        assert_eq!([Play::Best, Play::Random].map(chance), [Ok(1.0), Ok(0.5)]);
    }

    #[test]
    fn best_play_by_the_book_wins_the_known_share_of_deals() {
        let rate = win_rate(&mut Solver::best_play(&Cache::default(), &mut unwatched)).unwrap();
        assert_eq!(format!("{rate:.9}"), "0.590407207");
    }
}
