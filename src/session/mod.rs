//! The interpreter: it applies commands to one game of each kind, and keeps
//! their history. Whatever it needs from outside is handed in as a [`Host`].

mod dealer;
mod effect;
mod fields;
mod flags;
mod game;
mod history;
mod host;
mod interpreter;
mod journal;
mod refusal;
mod replay;
mod reply;
mod save;
mod state;

pub use flags::Flags;
pub use game::Game;
pub use history::UNDO_DEPTH;
pub use host::{Host, Sealed};
pub use refusal::{Cause, Failure, Refusal};
pub use reply::{Answer, Event, Hint, Reply, SessionEvent};
pub use state::Session;
