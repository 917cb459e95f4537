//! ONU: a one-player UNO puzzle with twenty cards.

mod action;
mod card;
mod game;
mod grader;
mod layout;
mod trial;
mod view;

pub use action::{DrawCause, Event, Pick, Refusal};
pub use card::{Card, Colour, Kind, Number};
pub use game::Game;
pub use layout::LayoutError;
pub use trial::{BrokenTrial, Trial};
pub use view::View;

pub(crate) use game::FinishedGame;
pub(crate) use layout::Layout;

pub(crate) use card::CardSet;
