//! Hints, odds, reviews and bots.
//!
//! Advice on a game under way is given its `View` and nothing else, so it
//! cannot peek. It answers with a model's actions and structured reasons.

mod bot;
pub mod onu;
mod player;
pub mod toki;
mod watcher;

pub use bot::{Bot, Strategy};
pub use player::{Player, play_onu, play_toki};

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
    #[error("a review is for a finished game, since it gives away what is hidden")]
    GameNotOver,
    /// Every way on is a proved Fokimon, and no spell is left.
    #[error("Fokimons block every way on, and you have no spells left")]
    Trapped,
    /// The watcher stopped the search.
    #[error("the search was interrupted")]
    Interrupted,
    /// A classic game is all luck, so it has no review.
    #[error("a review needs the counts of the sense rules")]
    NeedsSense,
}
