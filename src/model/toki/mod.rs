//! Tokimon Finder: a search of a hidden 10×10 grid.

mod action;
mod board;
mod flags;
mod game;
mod grader;
mod grid;
mod map;
mod moves;
mod obstacle;
mod prover;
mod refusal;
mod route;
mod setup;
mod sight;
mod turn;
mod view;

pub use action::{Action, Event, Spell};
pub use game::Game;
pub use grid::{Cell, Direction};
pub use map::Mark;
pub use refusal::Refusal;
pub use setup::{Creature, Rules, Setup, SetupError};
pub use view::View;

pub(crate) use board::Board;
pub(crate) use grid::CellSet;
pub(crate) use map::Map;
pub(crate) use obstacle::Obstacle;
pub(crate) use prover::Prover;
pub(crate) use route::{nearest, reachable};
pub(crate) use setup::Placement;
