//! The command language: text in, [`Command`]s out.
//!
//! One table, [`COMMANDS`], names every command and its parser rule. Help is
//! printed from it. Completion and suggestions ask the parser what it
//! [`Expected`], so none of them can drift from the grammar.

mod command;
mod error;
mod expectation;
mod expected;
mod new_game;
mod parser;
mod print;
mod script;
mod table;

pub use command::{Bare, Command, Order, Verb};
pub use error::{Problem, SyntaxError};
pub use expectation::{Expectation, Key, Value};
pub use expected::Expected;
pub use new_game::{Creatures, NewGame, Plan, TokiOptions};
pub use parser::{MAX_LINE_BYTES, command_span, expected_after, parse};
pub use script::{Line, MAX_SCRIPT_BYTES, Script};
pub use table::{COMMANDS, Entry, Section};

#[cfg(feature = "cli")]
pub(crate) use parser::{is_blank, is_control};
