//! What outlasts a prompt: its autosave, its unfinished games and its results.
//!
//! Trouble with the store never stops a game. It gives a warning, and the
//! prompt then stops claiming that anything is saved.

mod autosaves;
mod import;
mod keeper;
mod kept;
mod label;
mod recall;
mod results;

pub(super) use keeper::{Arrival, Memory};
pub(super) use results::Results;
