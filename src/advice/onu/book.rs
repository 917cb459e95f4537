//! The opening book: the values that would take too long to search for.
//!
//! It holds every position of a dealt game that is large, follows a play
//! and forces no play. An entry is a big-endian integer, the key above the
//! number of winning orders, and the entries are sorted. `tokimon solve --book
//! FILE` writes it.

use super::position::Position;
use super::symmetry::{KEY_BITS, Key};

const ENTRY_BYTES: usize = 10;
/// Room for 14!, the most that a dealt game can reach.
const VALUE_BITS: u32 = ENTRY_BYTES as u32 * u8::BITS - KEY_BITS;
const PADDING: usize = size_of::<u128>() - ENTRY_BYTES;

static BOOK: &[u8] = include_bytes!("book.bin");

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
    let (entries, _) = BOOK.as_chunks();
    let place = entries.binary_search_by_key(&key, |entry| decode(entry).0).ok()?;
    Some(decode(&entries[place]).1)
}

/// The bytes of a book with these entries.
pub(super) fn write(mut entries: Vec<(Key, f64)>) -> Vec<u8> {
    entries.sort_unstable_by_key(|&(key, _)| key);
    let encode = |(key, wins)| (u128::from(key) << VALUE_BITS | wins as u128).to_be_bytes();
    entries.into_iter().flat_map(|entry| encode(entry).into_iter().skip(PADDING)).collect()
}

fn decode(entry: &[u8; ENTRY_BYTES]) -> (Key, f64) {
    let mut bytes = [0; size_of::<u128>()];
    bytes[PADDING..].copy_from_slice(entry);
    let entry = u128::from_be_bytes(bytes);
    ((entry >> VALUE_BITS) as Key, (entry % (1 << VALUE_BITS)) as f64)
}
