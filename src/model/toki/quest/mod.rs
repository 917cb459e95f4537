//! Quests: their casts, which of those can be proved, and the book of boards that such casts win.

mod book;
mod cast;
#[cfg(any(feature = "cli", test))]
mod demands;
#[cfg(any(feature = "cli", test))]
pub(crate) mod generator;
#[cfg(any(feature = "cli", test))]
mod grade;
mod moves;
mod standpoint;
#[cfg(any(feature = "cli", test))]
mod walker;

pub use cast::{Cast, SpellKind};

pub(super) use book::{Quest, creatures};
pub(crate) use standpoint::Standpoint;

#[cfg(test)]
mod tests;
