//! The exact search, and its cache.
//!
//! A position's value is the number of orders of its deck that end in a win. A
//! draw adds up the values that follow it, and a choice takes the largest. No
//! value exceeds 18!, which is below 2⁵³, so under best play every `f64` here is
//! a whole number: nothing is rounded, and equal odds are exactly equal.

use std::cmp::Reverse;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

use super::book;
use super::position::Position;
use super::symmetry::{Key, cards_in_play, key};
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

/// Each shard has its own lock, so threads seldom wait. A prime spreads the keys evenly.
const SHARDS: usize = 61;
/// As many as a table of 2¹⁶ slots holds without growing. All the shards come to 68 MB.
const POSITIONS_ON_A_SHARD: usize = (1 << 16) / 8 * 7;

type Shard = FxHashMap<Key, f64>;

/// The values of solved positions, up to a limit, so that nobody waits for the same search twice.
/// It starts empty, and its clones share it.
#[derive(Clone, derive_more::Debug)]
// What it holds changes no answer, so it is not shown.
#[debug("Cache {{ .. }}")]
pub(crate) struct Cache {
    shards: Arc<[Mutex<Shard>; SHARDS]>,
    room_on_a_shard: usize,
}

impl Cache {
    fn with_room(room_on_a_shard: usize) -> Self {
        Self { shards: Arc::new(std::array::from_fn(|_| Mutex::default())), room_on_a_shard }
    }

    fn get(&self, key: Key) -> Option<f64> {
        self.shard(key).get(&key).copied()
    }

    /// A full shard drops its smaller half. Those positions are quick to solve
    /// again, so even a search that outgrows the cache gets on.
    fn insert(&self, key: Key, value: f64) {
        let mut shard = self.shard(key);
        if shard.len() == self.room_on_a_shard {
            let mut entries: Vec<_> = shard.drain().collect();
            entries.sort_unstable_by_key(|&(key, _)| Reverse(cards_in_play(key)));
            shard.extend(entries.into_iter().take(self.room_on_a_shard / 2));
        }
        shard.insert(key, value);
    }

    fn shard(&self, key: Key) -> MutexGuard<'_, Shard> {
        // Every entry is true on its own, so a panic elsewhere spoils nothing.
        self.shards[(key % SHARDS as Key) as usize].lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Default for Cache {
    fn default() -> Self {
        Self::with_room(POSITIONS_ON_A_SHARD)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::advice::unwatched;
    use crate::model::onu::{Game, Pick};

    fn size(cache: &Cache) -> usize {
        cache.shards.iter().map(|shard| shard.lock().unwrap().len()).sum()
    }

    #[test]
    fn a_cramped_store_keeps_to_its_limit_and_gives_the_same_odds() {
        let (cramped, roomy) = (Cache::with_room(500), Cache::default());
        for seed in 0..40 {
            let mut game = Game::deal(seed, drop);
            while let Ok(hint) = roomy.hint(game.view(), &[], &mut unwatched) {
                assert_eq!(cramped.hint(game.view(), &[], &mut unwatched).as_ref(), Ok(&hint));
                game.play(Pick::Card(hint.best().card), drop).unwrap();
            }
        }
        assert!(size(&roomy) > 2 * 500 * SHARDS, "only {} were solved", size(&roomy));
        assert!(size(&cramped) <= 500 * SHARDS);
    }

    #[test]
    fn a_full_shard_keeps_its_larger_positions() {
        let cache = Cache::with_room(2);
        let [small, large, next] = [1, 31, 2].map(|multiple| multiple * SHARDS as Key);
        assert!(cards_in_play(small) < cards_in_play(large));
        for key in [small, large, next] {
            cache.clone().insert(key, 1.0);
        }
        assert_eq!([small, large, next].map(|key| cache.get(key)), [None, Some(1.0), Some(1.0)]);
    }
}
