//! What a person at a keyboard may type in place of a command.
//!
//! A shorthand is expanded to ordinary lines before it is parsed, so the
//! language, and every save, knows nothing of it.

mod moves;
mod reading;
mod spelling;

pub(super) use moves::Moves;
pub(super) use reading::{Shorthand, with_first_word_in_full, words_for};
pub(super) use spelling::words;
