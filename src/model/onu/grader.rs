//! The grade of a deal: how often random play wins it.
//!
//! It decides which deal a level's seed gives, so its results must never change.
//! Chances are whole numbers, so a band's edge is exact on every platform.

use rustc_hash::FxHashMap;

use super::{Event, Game, Layout, Pick, View};
use crate::model::{Level, Random, Seed, Status};

/// A chance, in parts of [`CERTAIN`].
type Chance = u128;

/// A number that can be shared out at every turn of a win with nothing left over.
///
/// A win takes at most 18 plays. The nth from the end is a choice among at most
/// n cards, and never more than 7, so each factor is a multiple of all such counts.
const CERTAIN: Chance = 2 * 6 * 12 * 60 * 60 * Chance::pow(420, 12);
const PERCENT: Chance = CERTAIN / 100;

impl Game {
    /// Deals the puzzle of `level` for `seed`, with its deck face up, and tells
    /// `report` of any draws it forces.
    pub fn deal_level(level: Level, seed: Seed, report: impl FnMut(Event)) -> Self {
        let mut random = Random::for_game(seed);
        loop {
            let layout = Layout::dealt(&mut random);
            if level_of(chance(layout)) == Some(level) {
                return Self::lay(layout.for_level(level), seed, report);
            }
        }
    }

    /// The chance that random play wins from here, and the level that has such deals.
    pub(crate) fn grade(&self) -> (f64, Option<Level>) {
        let chance = chance_from(self, &mut FxHashMap::default());
        (chance as f64 / CERTAIN as f64, level_of(chance))
    }
}

fn level_of(chance: Chance) -> Option<Level> {
    match chance.div_ceil(PERCENT) {
        1 => Some(Level::Expert),
        2..=5 => Some(Level::Hard),
        6..=25 => Some(Level::Medium),
        26..=50 => Some(Level::Easy),
        _ => None,
    }
}

/// The chance that playing a random playable card at every turn wins `layout`.
fn chance(layout: Layout) -> Chance {
    chance_from(&Game::lay(layout, 0, drop), &mut FxHashMap::default())
}

fn chance_from(game: &Game, known: &mut FxHashMap<View, Chance>) -> Chance {
    match (game.status(), known.get(game.view())) {
        (Status::Won, _) => return CERTAIN,
        (Status::Lost, _) => return 0,
        (Status::Waiting | Status::Playing, Some(&chance)) => return chance,
        (Status::Waiting | Status::Playing, None) => {}
    }
    let choices = game.view().choices();
    let after = |card| {
        let mut next = game.clone();
        next.play(Pick::Card(card), drop).map_or(0, |()| chance_from(&next, known))
    };
    let chance = choices.iter().map(after).sum::<Chance>() / choices.len() as Chance;
    known.insert(*game.view(), chance);
    chance
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::onu::Card;

    fn laid(top: &str, hand: &str, deck: &str) -> Layout {
        let cards = |names: &str| names.split(',').flat_map(Card::named).collect::<Vec<_>>();
        Layout::by_hand(cards(top)[0], &cards(hand), &cards(deck)).unwrap()
    }

    #[test]
    fn chances_agree_with_an_independent_program() {
        let rows: Vec<_> = include_str!("../../../tests/data/onu-levels.tsv").lines().collect();
        assert_eq!(rows.len(), 30);
        for row in rows {
            let columns: Vec<_> = row.split('\t').collect();
            let share = chance(laid(columns[0], columns[1], columns[2])) as f64 / CERTAIN as f64;
            assert_eq!(format!("{share:.9}"), columns[3], "{row}");
        }
    }

    #[test]
    fn a_band_holds_its_upper_edge_and_not_its_lower() {
        use Level::{Easy, Expert, Hard, Medium};
        assert_eq!(PERCENT * 100, CERTAIN);
        for (edge, at, above) in [
            (0, None, Some(Expert)),
            (1, Some(Expert), Some(Hard)),
            (5, Some(Hard), Some(Medium)),
            (25, Some(Medium), Some(Easy)),
            (50, Some(Easy), None),
        ] {
            assert_eq!([level_of(edge * PERCENT), level_of(edge * PERCENT + 1)], [at, above]);
        }
    }

    #[test]
    fn one_good_card_of_two_is_exactly_a_half() {
        assert_eq!(chance(laid("R1", "R2,Y2,R3", "G4")), 50 * PERCENT);
    }
}
