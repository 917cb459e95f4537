//! Solved positions, kept so that nobody waits for the same search twice.

use std::cmp::Reverse;
use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

use super::symmetry::{Key, cards_in_play};

/// Each shard has its own lock, so threads seldom wait. A prime spreads the keys evenly.
const SHARDS: usize = 61;
/// As many as a table of 2¹⁶ slots holds without growing. All the shards come to 68 MB.
const POSITIONS_ON_A_SHARD: usize = (1 << 16) / 8 * 7;

type Shard = FxHashMap<Key, f64>;

/// The values of positions, up to a limit. It starts empty, and its clones share it.
#[derive(Clone)]
pub(crate) struct Cache {
    shards: Arc<[Mutex<Shard>; SHARDS]>,
    room_on_a_shard: usize,
}

impl Cache {
    pub(super) fn with_room(room_on_a_shard: usize) -> Self {
        Self { shards: Arc::new(std::array::from_fn(|_| Mutex::default())), room_on_a_shard }
    }

    pub(super) fn get(&self, key: Key) -> Option<f64> {
        self.shard(key).get(&key).copied()
    }

    /// A full shard drops its smaller half. Those positions are quick to solve
    /// again, so even a search that outgrows the cache gets on.
    pub(super) fn insert(&self, key: Key, value: f64) {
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

/// What it holds changes no answer, so it is not shown.
impl fmt::Debug for Cache {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Cache").finish_non_exhaustive()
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
