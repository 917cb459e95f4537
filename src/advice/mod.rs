//! Hints, odds, reviews and bots.
//!
//! Advice on a game under way is given its `View` and nothing else, so it
//! cannot peek. It answers with a model's actions and structured reasons.

mod bot;
pub mod onu;
mod referee;
pub mod toki;

pub use bot::{Bot, Strategy};

use strum::{IntoStaticStr, VariantNames};
use thiserror::Error;

/// Why no advice can be given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Refusal {
    /// A hint was asked for after the end.
    #[error("this game is over")]
    GameOver,
    /// A review was asked for before the end.
    #[error("a review is for a finished ONU game, since it gives away the deck")]
    GameNotOver,
    /// Every way on is a proved Fokimon, and no spell is left.
    #[error("Fokimons block every way on, and you have no spells left")]
    Trapped,
    /// The watcher stopped the search.
    #[error("the search was interrupted")]
    Interrupted,
}
