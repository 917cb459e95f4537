//! The exact search.
//!
//! A position's value is the number of orders of its deck that end in a win. A
//! draw adds up the values that follow it, and a choice takes the largest. No
//! value exceeds 18!, which is below 2⁵³, so under best play every `f64` here is
//! a whole number: nothing is rounded, and equal odds are exactly equal.

use std::ops::ControlFlow;

use rustc_hash::FxHashMap;

use super::book;
use super::position::Position;
use super::symmetry::{Key, key};
use crate::advice::Refusal;
use crate::model::onu::Card;

/// Is told now and then how many positions a long search holds, and may stop it.
pub type Watcher<'a> = dyn FnMut(usize) -> ControlFlow<()> + 'a;

/// The [`Watcher`] that lets every search finish.
pub fn unwatched(_positions: usize) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

const POSITIONS_BETWEEN_REPORTS: usize = 1 << 16;

/// How the player is taken to choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Play {
    Best,
    Random,
}

/// A search that remembers every position it has valued.
#[derive(Debug)]
pub(crate) struct Solver {
    play: Play,
    uses_book: bool,
    known: FxHashMap<Key, f64>,
}

impl Solver {
    pub(crate) fn best_play() -> Self {
        Self { uses_book: true, ..Self::without_book(Play::Best) }
    }

    pub(super) fn without_book(play: Play) -> Self {
        Self { play, uses_book: false, known: FxHashMap::default() }
    }

    /// The chance of winning from `position`.
    pub(super) fn chance(
        &mut self,
        position: Position,
        watcher: &mut Watcher,
    ) -> Result<f64, Refusal> {
        Ok(self.winning_orders(position, watcher)? / orders(position.view.deck.len()))
    }

    pub(super) fn winning_orders(
        &mut self,
        position: Position,
        watcher: &mut Watcher,
    ) -> Result<f64, Refusal> {
        if position.is_doomed() {
            return Ok(0.0);
        }
        if position.is_won() {
            return Ok(orders(position.view.deck.len()));
        }
        if let Some(card) = position.forced_play() {
            return self.winning_orders(position.after_playing(card), watcher);
        }
        let key = key(position);
        if let Some(&wins) = self.known.get(&key) {
            return Ok(wins);
        }
        if self.uses_book
            && book::covers(position)
            && let Some(wins) = book::look_up(key)
        {
            return Ok(wins);
        }
        let wins = self.search(position, watcher)?;
        self.known.insert(key, wins);
        let positions = self.known.len();
        if positions.is_multiple_of(POSITIONS_BETWEEN_REPORTS) && watcher(positions).is_break() {
            return Err(Refusal::Interrupted);
        }
        Ok(wins)
    }

    fn search(&mut self, position: Position, watcher: &mut Watcher) -> Result<f64, Refusal> {
        let (choices, deck) = (position.choices(), position.view.deck);
        if choices.is_empty() {
            return deck
                .iter()
                .map(|card| self.winning_orders(position.after_drawing(card), watcher))
                .sum();
        }
        let mut wins: f64 = 0.0;
        for card in choices.iter() {
            let next = self.winning_orders(position.after_playing(card), watcher)?;
            match self.play {
                Play::Best if next == orders(deck.len()) => return Ok(next),
                Play::Best => wins = wins.max(next),
                Play::Random => wins += next / choices.len() as f64,
            }
        }
        Ok(wins)
    }
}

/// The number of orders in which `cards` cards can lie.
pub(super) fn orders(cards: usize) -> f64 {
    FACTORIALS[cards]
}

const FACTORIALS: [f64; Card::COUNT] = {
    let mut table = [1.0; Card::COUNT];
    let mut cards = 2;
    while cards < Card::COUNT {
        table[cards] = table[cards - 1] * cards as f64;
        cards += 1;
    }
    table
};
