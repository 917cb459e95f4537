//! Text for people. It is tagged by meaning, and only [`palette`] knows colours.

mod advice;
mod cards;
pub(super) mod diagnostic;
mod grid;
pub(super) mod help;
mod narration;
mod page;
mod palette;
mod phrase;
pub(super) mod remedy;
mod reply;
pub(super) mod summary;

pub(super) use advice::why;
pub(super) use page::{Look, Page};
pub(super) use palette::Tone;
pub(super) use phrase::{counted, escaped, listed};
pub(super) use reply::{prompt, reply};
