//! The seeded random source.
//!
//! A seed must give the same game in every release. `rand` promises that for
//! the raw output of a named generator, but not for its ranges or shuffles, so
//! those are written here and must never change.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::Seed;

/// A stream of random choices.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Random(Xoshiro256PlusPlus);

impl Random {
    pub(crate) fn for_game(seed: Seed) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed.into()))
    }

    /// A stream that no game uses, so a bot's choices owe nothing to its board.
    pub(crate) fn for_bot(seed: Seed) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(!u64::from(seed)))
    }

    /// A uniform number below `bound`, or 0 if that is 0 (Lemire's method).
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u64;
        loop {
            let product = u128::from(self.0.next_u64()) * u128::from(bound);
            if !is_biased(product as u64, bound) {
                return (product >> u64::BITS) as usize;
            }
        }
    }

    /// Moves a uniform choice of `count` items, in uniform order, to the front.
    pub(crate) fn shuffle_front<T>(&mut self, items: &mut [T], count: usize) {
        for place in 0..count {
            items.swap(place, place + self.below(items.len() - place));
        }
    }
}

/// Whether a draw is among the `2⁶⁴ mod bound` that would favour some results.
fn is_biased(fraction: u64, bound: u64) -> bool {
    // The first test nearly always spares the division.
    fraction < bound && fraction < bound.wrapping_neg() % bound
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_surplus_draws_are_rejected() {
        // 2⁶⁴ mod 10 is 6.
        assert!(is_biased(5, 10));
        assert!(!is_biased(6, 10));
        assert!(!is_biased(0, 16));
        assert!(!is_biased(0, 0));
    }

    #[test]
    fn every_order_of_three_is_about_as_likely() {
        let mut random = Random::for_game(0);
        let mut seen = std::collections::HashMap::new();
        for _ in 0..60_000 {
            let mut items = [1, 2, 3];
            random.shuffle_front(&mut items, 3);
            *seen.entry(items).or_insert(0) += 1;
        }
        assert_eq!(seen.len(), 6);
        assert!(seen.values().all(|n| (9_600..10_400).contains(n)), "{seen:?}");
    }
}
