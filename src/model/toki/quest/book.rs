//! The book of quests, and the one that a seed takes from it. Both are frozen.
//!
//! The levels take turns, so that a book which is half made has some of each. A record is
//! the Fokimons, a bit for each cell; the start; and five Tokimons, with repeats if there are fewer.

use crate::model::toki::{Board, Cell, CellSet};
use crate::model::{Level, Seed};

/// More than the dates of a year span as seeds, 0101 to 1231, so that each has its own.
pub(crate) const BOARDS_A_LEVEL: usize = 1_200;
pub(super) const FOKIMON_BYTES: usize = Cell::COUNT.div_ceil(8);
pub(super) const MOST_TOKIMONS: usize = 5;
pub(crate) const RECORD_BYTES: usize = FOKIMON_BYTES + 1 + MOST_TOKIMONS;

static BOOK: &[u8; BOARDS_A_LEVEL * Level::ALL.len() * RECORD_BYTES] = include_bytes!("book.bin");

/// A board, and the cell that it is played from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Quest {
    pub(super) board: Board,
    pub(super) start: Cell,
}

/// How many Tokimons and how many Fokimons a quest of `level` has.
pub(super) fn creatures(level: Level) -> (usize, usize) {
    match level {
        Level::Easy => (3, 16),
        Level::Medium => (3, 20),
        Level::Hard => (4, 22),
        Level::Expert => (5, 24),
    }
}

impl Quest {
    /// The board of the book that `seed` takes, turned or mirrored as it says.
    pub(super) fn of(level: Level, seed: Seed) -> Self {
        let (number, way) = (seed as usize % BOARDS_A_LEVEL, seed as usize / BOARDS_A_LEVEL % 8);
        let record =
            &BOOK.as_chunks::<RECORD_BYTES>().0[number * Level::ALL.len() + level as usize];
        let is_fokimon = |cell: &Cell| record[cell.index() / 8] >> (cell.index() % 8) & 1 == 1;
        let cell_at = |place: usize| Cell::numbered(record[FOKIMON_BYTES + place]).turned(way);
        let fokimons: CellSet =
            Cell::all().filter(is_fokimon).map(|cell| cell.turned(way)).collect();
        let tokimons = (1..=MOST_TOKIMONS).map(cell_at).collect();
        Self { board: Board { tokimons, fokimons }, start: cell_at(0) }
    }
}
