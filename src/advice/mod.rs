//! Hints, odds, reviews and bots.
//!
//! Advice on a game under way is given its `View` and nothing else, so it
//! cannot peek. It answers with a model's actions and structured reasons.

mod bot;
mod grade;
pub mod onu;
pub mod toki;

pub use bot::{Bot, Player, Strategy, play_onu, play_toki};
pub use grade::Grade;

pub(crate) use grade::Finding;

use std::ops::ControlFlow;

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
    /// A lock that was laid by hand cannot be won.
    #[error("no move is sure to win this lock")]
    #[strum(serialize = "trapped")]
    NoSureWin,
    /// The watcher stopped the search.
    #[error("the search was interrupted")]
    Interrupted,
    /// A classic game is all luck, so it has no review.
    #[error("a review needs the counts of the sense rules")]
    NeedsSense,
    /// Only a position that is laid by hand is graded.
    #[error("`grade` is for a position that is laid by hand")]
    NotLaid,
    /// A classic game is all luck, so it has no grade.
    #[error("a classic board is all luck, so it has no grade")]
    #[strum(serialize = "needs_sense")]
    NoCountsToGrade,
    /// Nor has a deal whose deck is hidden.
    #[error("a deal with its deck face down needs luck, so it has no grade")]
    #[strum(serialize = "needs_face_up")]
    NoDeckToGrade,
    /// A board has not been started, or only on a Fokimon.
    #[error("a board is graded from a safe start, and this has none")]
    #[strum(serialize = "not_started")]
    NoStartToGrade,
}

/// Is told now and then how many positions a long search has solved, and may stop it.
pub type Watcher<'a> = dyn FnMut(usize) -> ControlFlow<()> + 'a;

/// The [`Watcher`] that lets every search finish.
pub fn unwatched(_positions: usize) -> ControlFlow<()> {
    ControlFlow::Continue(())
}
