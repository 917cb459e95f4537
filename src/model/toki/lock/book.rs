//! The book of locks, and a seed's picture in it. Both are frozen.

use super::Picture;
use super::picture::MOST_SIDE;
use crate::model::toki::Cell;
use crate::model::toki::quest::BOARDS_A_LEVEL;
use crate::model::{Level, Random, Seed};

pub(crate) const RECORD_BYTES: usize = 2 + MOST_SIDE * MOST_SIDE / 2;
const HIGH_BIT: u8 = 0x80;

/// The levels take turns. A record is the start, with its high bit set for two spells; the
/// Tokimon, with its high bit set for six rows in place of five; and then half a byte for each
/// cell of six rows of six. That is its count, or 0 for `~`, since the book has no count of 0.
static BOOK: &[u8; BOARDS_A_LEVEL * Level::ALL.len() * RECORD_BYTES] = include_bytes!("book.bin");

impl Picture {
    /// The picture of the book that `seed` takes, turned or mirrored as it says.
    pub(super) fn of(level: Level, seed: Seed) -> Self {
        let (number, round) = (seed % BOARDS_A_LEVEL as Seed, seed as usize / BOARDS_A_LEVEL);
        let place = number as usize * Level::ALL.len() + level as usize;
        // The book has each in a standard orientation, which would show from one day to the next.
        let way = (Random::for_game(number).below(8) + round) % 8;
        Self::from_record(&BOOK.as_chunks().0[place]).turned(way)
    }

    fn from_record(&[start, tokimon, ref halves @ ..]: &[u8; RECORD_BYTES]) -> Self {
        let half = |place: usize| halves[place / 2] >> (place % 2 * 4) & 0xF;
        let count = |row, column| Some(half(row * MOST_SIDE + column)).filter(|&it| it > 0);
        Self {
            corner: Cell::numbered(if tokimon < HIGH_BIT { 44 } else { 55 }),
            counts: std::array::from_fn(|row| std::array::from_fn(|column| count(row, column))),
            start: Cell::numbered(start & !HIGH_BIT),
            tokimon: Cell::numbered(tokimon & !HIGH_BIT),
            spells: 1 + start / HIGH_BIT,
        }
    }

    /// The one orientation of its eight that the book holds, so that no two there are alike.
    pub(super) fn standard(&self) -> Self {
        (0..8).map(|way| self.turned(way)).min().unwrap_or(*self)
    }

    #[cfg(any(feature = "cli", test))]
    pub(super) fn record(&self) -> Vec<u8> {
        let marked = |cell: Cell, is_set: bool| cell.index() as u8 | (HIGH_BIT * u8::from(is_set));
        let marks = [
            marked(self.start, self.spells == 2),
            marked(self.tokimon, self.corner.row() + 1 == MOST_SIDE),
        ];
        let pairs = self.counts.as_flattened().as_chunks().0.iter();
        let halves = pairs.map(|[low, high]| low.unwrap_or(0) | high.unwrap_or(0) << 4);
        marks.into_iter().chain(halves).collect()
    }
}
