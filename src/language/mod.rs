//! The command language: text in, [`Command`]s out.
//!
//! One table, [`COMMANDS`], names every command. The parser looks its first word
//! up there, and help is printed from it. Completion asks the parser what it
//! [`Expected`], and a suggestion is a word that the parser has taken in the
//! place of the wrong one. A test misspells each word of the documented grammar,
//! so that none goes without.

mod command;
mod entry;
mod error;
mod expectation;
mod expected;
mod lesson;
mod letters;
mod new_game;
mod parser;
mod print;
mod puzzle_code;
mod refusal;
mod replay;
mod script;
mod suggestion;
mod table;

pub use command::{Bare, Command, Date, Order, StoreCommand, Subject, Verb};
pub use entry::{Entry, Section};
pub use error::{Problem, SyntaxError};
pub use expectation::{CellState, Comparison, Expectation, Key, Value};
pub use expected::Expected;
pub use lesson::Lesson;
pub use new_game::{Creatures, GameOptions, NewGame, TokiOptions};
pub use parser::{expected_after, parse};
pub use puzzle_code::{CodeFault, PuzzleCode};
pub use refusal::{Cause, Code, Failure, Refusal, StoreRefusal};
pub use replay::{Place, ReplayCommand};
pub use script::{Script, SourceLine};
pub use table::COMMANDS;

pub(crate) use error::MAX_LINE_BYTES;
pub(crate) use lesson::{AnyLesson, LessonFile, Words};
pub(crate) use letters::{is_blank, is_control, is_file_name, steers};
pub(crate) use parser::command_span;
pub(crate) use print::Spaces;
#[cfg(any(feature = "cli", feature = "web"))]
pub(crate) use script::too_large;
pub(crate) use script::{Bookmark, MAX_SCRIPT_BYTES};
