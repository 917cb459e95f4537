//! The exact search.
//!
//! A position's value is the number of orders of its deck that end in a win. A
//! draw adds up the values that follow it, and a choice takes the largest. No
//! value exceeds 18!, which is below 2⁵³, so under best play every `f64` here is
//! a whole number: nothing is rounded, and equal odds are exactly equal.

use super::book;
use super::cache::Cache;
use super::position::Position;
use super::symmetry::key;
use crate::advice::{Refusal, Watcher};
use crate::model::onu::Card;

const POSITIONS_BETWEEN_REPORTS: usize = 1 << 16;

/// How the player is taken to choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Play {
    Best,
    Random,
}

/// One search. It leaves the positions that it values in a cache.
pub(super) struct Solver<'a, 'w> {
    play: Play,
    uses_book: bool,
    cache: Cache,
    solved: usize,
    watcher: &'a mut Watcher<'w>,
}

impl<'a, 'w> Solver<'a, 'w> {
    pub(super) fn best_play(cache: &Cache, watcher: &'a mut Watcher<'w>) -> Self {
        Self { play: Play::Best, uses_book: true, cache: cache.clone(), solved: 0, watcher }
    }

    /// A search that owes nothing to the book or to any other, and forgets nothing.
    pub(super) fn from_scratch(play: Play, watcher: &'a mut Watcher<'w>) -> Self {
        Self { play, uses_book: false, cache: Cache::with_room(usize::MAX), solved: 0, watcher }
    }

    /// The chance of winning from `position`.
    pub(super) fn chance(&mut self, position: Position) -> Result<f64, Refusal> {
        Ok(self.winning_orders(position)? / orders(position.deck.len()))
    }

    pub(super) fn winning_orders(&mut self, position: Position) -> Result<f64, Refusal> {
        if position.is_doomed() {
            return Ok(0.0);
        }
        if position.is_won() {
            return Ok(orders(position.deck.len()));
        }
        if let Some(card) = position.forced_play() {
            return self.winning_orders(position.after_playing(card));
        }
        let key = key(position);
        if let Some(wins) = self.cache.get(key) {
            return Ok(wins);
        }
        if self.uses_book
            && book::covers(position)
            && let Some(wins) = book::look_up(key)
        {
            return Ok(wins);
        }
        let wins = self.search(position)?;
        self.cache.insert(key, wins);
        self.solved += 1;
        if self.solved.is_multiple_of(POSITIONS_BETWEEN_REPORTS)
            && (self.watcher)(self.solved).is_break()
        {
            return Err(Refusal::Interrupted);
        }
        Ok(wins)
    }

    fn search(&mut self, position: Position) -> Result<f64, Refusal> {
        let (choices, deck) = (position.choices(), position.deck);
        if choices.is_empty() {
            return deck.iter().map(|card| self.winning_orders(position.after_drawing(card))).sum();
        }
        let mut wins: f64 = 0.0;
        for card in choices.iter() {
            let next = self.winning_orders(position.after_playing(card))?;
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
