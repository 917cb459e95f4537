//! One line in, one response out: the whole conversation, for any front end.
//!
//! A front end reads a line, hands it to [`Repl::submit`] and shows the
//! [`Response`]. Nothing here waits for input or touches a terminal or a file:
//! the world is handed in, as a [`Host`](crate::session::Host) and a [`Store`].
//!
//! ```
//! use tokimon::repl::{Options, Repl, Source};
//! use tokimon::session::{Flags, Sealed};
//!
//! let mut repl = Repl::new(Flags::default(), 7, Options::new(Source::Pipe));
//! repl.submit("start A1", &mut Sealed);
//! repl.submit("jump", &mut Sealed);
//! assert_eq!(repl.prompt(), "where> ");
//! let response = repl.submit("B2", &mut Sealed);
//! assert!(response.page().to_string().contains("You caught a Tokimon at B2"));
//! ```

mod completion;
mod conversation;
mod errand;
mod gate;
mod memory;
mod options;
mod question;
#[cfg(feature = "cli")]
pub(crate) mod referee;
#[cfg(feature = "web")]
mod relay;
mod response;
mod script;
mod shorthand;
mod store;
mod turn;
mod typing;
mod visit;

pub use completion::Completion;
pub use conversation::Repl;
pub use options::{Format, Options, Source};
pub use response::{Fault, Response, Verdict};
pub use script::Recording;
pub use store::{Store, Stored};
pub use typing::{Ghost, Typing};
pub use visit::Start;

#[cfg(feature = "web")]
pub(crate) use question::Topic;
