//! Tokimon Finder: a search of a hidden 10×10 grid, or in a lock of a smaller one.

mod action;
mod board;
mod classic;
mod facts;
mod game;
mod grade;
mod grid;
pub(crate) mod lock;
mod moves;
mod notes;
mod prover;
pub(crate) mod quest;
mod refusal;
mod route;
mod rules;
mod sense;
mod setup;
mod view;

pub use action::{Action, Cast, Event, Spell, SpellKind};
pub use board::Mark;
pub use game::Game;
pub use grid::{Cell, Direction};
pub use lock::PictureError;
pub use notes::{NoteEdit, Pencil};
pub use refusal::Refusal;
pub use rules::{Creature, Rules};
pub use setup::{Setup, SetupError};
pub use view::View;

pub(crate) use board::{Board, Map};
pub(crate) use facts::Facts;
pub(crate) use grade::{Grade, Impasse, Work};
pub(crate) use grid::CellSet;
pub(crate) use route::{Obstacle, way};
pub(crate) use setup::Placement;

use prover::{Depth, Prover};
use quest::knowledge::Knowledge;
