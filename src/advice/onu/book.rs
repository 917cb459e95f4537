//! The opening book: the values that would take too long to search for.
//!
//! It holds every position of a dealt game that is large, follows a play
//! and forces no play. An entry is a big-endian integer, the key above the
//! number of winning orders, and the entries are sorted. The file has all their
//! first bytes, then all their second and so on, since in such columns they
//! deflate to a third of their size. `tokimon solve --book FILE` writes it.

use std::sync::LazyLock;

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec;

use super::position::Position;
use super::symmetry::{KEY_BITS, Key};

const ENTRY_BYTES: usize = 10;
/// Room for 14!, the most that a dealt game can reach.
const VALUE_BITS: u32 = ENTRY_BYTES as u32 * u8::BITS - KEY_BITS;
const TIGHTEST: u8 = 10;

/// Only a hidden deal needs it, so nothing else waits for it to be unpacked.
static BOOK: LazyLock<Vec<u8>> =
    LazyLock::new(|| decompress_to_vec(include_bytes!("book.bin")).expect("the book is whole"));

/// Whether a search from `position` would keep a player waiting. No move makes
/// a small position large.
pub(super) fn is_large(position: Position) -> bool {
    let (deck, hand) = (position.deck.len(), position.hand.len());
    deck >= 10 || deck >= 7 && deck + hand >= 16
}

/// Whether the book would hold `position`, should a deal lead to it.
pub(super) fn covers(position: Position) -> bool {
    is_large(position) && position.follows_a_play() && position.forced_play().is_none()
}

/// The number of winning orders for `key`.
pub(super) fn look_up(key: Key) -> Option<f64> {
    let columns = || BOOK.chunks_exact(BOOK.len() / ENTRY_BYTES);
    let mut rows = 0..BOOK.len() / ENTRY_BYTES;
    for (place, column) in columns().take((KEY_BITS / u8::BITS) as usize).enumerate() {
        let (column, wanted) = (&column[rows.clone()], byte((key, 0.0), place));
        rows = rows.start + column.partition_point(|&byte| byte < wanted)
            ..rows.start + column.partition_point(|&byte| byte <= wanted);
    }
    let entry =
        |row| columns().fold(0, |entry, column| entry << u8::BITS | u128::from(column[row]));
    let entry = rows.map(entry).find(|entry| entry >> VALUE_BITS == key.into())?;
    Some((entry % (1 << VALUE_BITS)) as f64)
}

/// The bytes of a book with these entries.
pub(super) fn write(mut entries: Vec<(Key, f64)>) -> Vec<u8> {
    entries.sort_unstable_by_key(|&(key, _)| key);
    let column = |place| entries.iter().map(move |&entry| byte(entry, place));
    compress_to_vec(&Vec::from_iter((0..ENTRY_BYTES).flat_map(column)), TIGHTEST)
}

/// The byte at this `place` of an entry.
fn byte((key, wins): (Key, f64), place: usize) -> u8 {
    let bytes = (u128::from(key) << VALUE_BITS | wins as u128).to_be_bytes();
    bytes[bytes.len() - ENTRY_BYTES + place]
}
