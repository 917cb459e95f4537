//! The reasons an action is not allowed.

use strum::{IntoStaticStr, VariantNames};
use thiserror::Error;

use super::{Cell, Direction};

/// Why an action was refused. The game is as it was before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Refusal {
    /// The game has ended.
    #[error("this game is over")]
    GameOver,
    /// No starting cell has been chosen.
    #[error("the game needs a starting cell first")]
    NotStarted,
    /// This cell was offered as a start, but the game is under way.
    #[error("the game has already started")]
    AlreadyStarted(Cell),
    /// A step from this cell in this direction leaves the grid.
    #[error("a step {way} from {0} would leave the grid", way = .1.name())]
    OffGrid(Cell, Direction),
    /// The player stands on this cell now.
    #[error("you are on {0} already")]
    AlreadyThere(Cell),
    /// Known cells do not lead to this one.
    #[error("no route over known cells leads to {0}")]
    NoRoute(Cell),
    /// Classic rules have no counts to explore by.
    #[error("exploring needs the counts of the sense rules")]
    NeedsSense,
    /// No reachable, unvisited cell touches a count of 0.
    #[error("no new cell within reach touches a 0")]
    NothingToExplore,
    /// All three spells are spent.
    #[error("you have no spells left")]
    NoSpells,
    /// Every Tokimon is collected or revealed.
    #[error("no hidden Tokimon is left to reveal")]
    NothingToReveal,
    /// Every Fokimon is dead.
    #[error("no Fokimon is left to kill")]
    NothingToKill,
}
