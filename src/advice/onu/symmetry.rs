//! One key for all the positions that differ only in the names of their colours
//! and numbers: up to 576 of them, with the same odds.
//!
//! Picture the cards as a table with a row for each colour and a column for
//! each kind. A column fits in a byte: four bits for the hand, four for the
//! deck. The top card's row and column go first. Then each order of the other
//! three rows is tried, the free number columns are sorted, and the smallest
//! result is the key.

use super::position::Position;
use crate::model::onu::{Colour, Kind, Number};

/// Names a position up to symmetry, in [`KEY_BITS`] bits.
pub(super) type Key = u64;

pub(super) const KEY_BITS: u32 = 43;

const COLOURS: usize = Colour::ALL.len();
const ORDERS: [[usize; COLOURS]; 6] =
    [[0, 1, 2, 3], [0, 1, 3, 2], [0, 2, 1, 3], [0, 2, 3, 1], [0, 3, 1, 2], [0, 3, 2, 1]];

/// A column under each of the [`ORDERS`].
type Variants = [u8; ORDERS.len()];

pub(super) fn key(position: Position) -> Key {
    let Position { top, hand, deck, owed } = position;
    let reordered = &REORDERED[top.colour() as usize];
    let mut columns = Kind::ALL.map(|kind| {
        reordered[usize::from(hand.colours_of(kind) << COLOURS | deck.colours_of(kind))]
    });
    let on_draw_two = top.kind() == Kind::DrawTwo;
    if on_draw_two {
        // All four number columns are free, so the largest goes first.
        for (left, right) in [(0, 1), (1, 2), (2, 3)] {
            sort_pair(&mut columns, left, right);
        }
        columns[..=Number::Four as usize].rotate_right(1);
    } else {
        columns.swap(0, top.kind().index());
    }
    for (left, right) in [(1, 2), (2, 3), (1, 2)] {
        sort_pair(&mut columns, left, right);
    }
    let flags = (owed as Key) << 1 | Key::from(on_draw_two);
    let pack = |order: usize| {
        columns.iter().fold(flags, |key, column| key << u8::BITS | Key::from(column[order]))
    };
    (0..ORDERS.len()).map(pack).fold(Key::MAX, Key::min)
}

/// How many cards the hand and the deck hold together.
pub(super) fn cards_in_play(key: Key) -> u32 {
    (key % (1 << (Kind::ALL.len() as u32 * u8::BITS))).count_ones()
}

/// One step of a sorting network, taken under every order at once.
fn sort_pair(columns: &mut [Variants], left: usize, right: usize) {
    let (a, b) = (columns[left], columns[right]);
    columns[left] = std::array::from_fn(|order| a[order].min(b[order]));
    columns[right] = std::array::from_fn(|order| a[order].max(b[order]));
}

/// By top colour and column: that column's variants, with the top colour first.
static REORDERED: [[Variants; 256]; COLOURS] = {
    let mut table = [[[0; ORDERS.len()]; 256]; COLOURS];
    let mut entry = 0;
    while entry < COLOURS * 256 * ORDERS.len() {
        let (top, column, order) = (entry % COLOURS, entry / COLOURS % 256, entry / COLOURS / 256);
        table[top][column][order] = reorder(column as u8, top, ORDERS[order]);
        entry += 1;
    }
    table
};

const fn reorder(column: u8, top: usize, order: [usize; COLOURS]) -> u8 {
    const FIRST_ROW: u8 = 1 << COLOURS | 1;
    let mut reordered = 0;
    let mut row = 0;
    while row < COLOURS {
        reordered |= (column >> ((top + order[row]) % COLOURS) & FIRST_ROW) << row;
        row += 1;
    }
    reordered
}
