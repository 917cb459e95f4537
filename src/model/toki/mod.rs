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
pub(crate) mod quest;
mod refusal;
mod route;
mod rules;
mod setup;
mod sight;
mod turn;
mod view;

pub use action::{Action, Event, Spell};
pub use game::Game;
pub use grid::{Cell, Direction};
pub use map::Mark;
pub use quest::{Cast, SpellKind};
pub use refusal::Refusal;
pub use rules::{Creature, Rules};
pub use setup::{Setup, SetupError};
pub use view::View;

pub(crate) use board::Board;
pub(crate) use grid::CellSet;
pub(crate) use map::Map;
pub(crate) use obstacle::Obstacle;
pub(crate) use quest::Standpoint;
pub(crate) use route::{nearest, route};
pub(crate) use setup::Placement;

use prover::{Depth, Prover};
