//! Two games and the language that plays them: **Tokimon Finder**, a search of a
//! hidden grid, and **ONU**, a one-player UNO puzzle.
//!
//! | Module | Use it to |
//! |---|---|
//! | [`model`] | play either game by its rules |
//! | [`advice`] | get hints, exact odds, reviews and bots |
//! | [`language`] | parse lines and scripts into commands |
//! | [`results`] | name the figures and lists that replies carry |
//! | [`session`] | run commands, with undo and saves |
//! | [`store`] | say where unfinished games and results are kept |
//! | [`present`] | read replies as tagged text |
//! | [`repl`] | hold the whole conversation: one line in, one response out |
//!
//! Each uses only the ones above it, and none touches a terminal or a file. The
//! terminal program sits behind the default `cli` feature, and the page's engine
//! behind `web`. Another front end can leave both out with `default-features = false`.
//!
//! # Both games, through the models alone
//!
//! ```
//! use tokimon::model::toki::{Action, Cell, Direction, Rules, Setup};
//! use tokimon::model::{Status, onu, toki};
//!
//! // Tokimon Finder, on a board laid by hand.
//! let cell = |name| Cell::named(name).unwrap();
//! let setup = Setup::by_hand(Rules::Classic, &[cell("A2")], &[cell("J10")])?;
//! let mut finder = toki::Game::new(&setup, 0);
//! let mut events = Vec::new();
//! for action in [Action::Start(cell("A1")), Action::Step(Direction::Right)] {
//!     finder.apply(&action, |event| events.push(event))?;
//! }
//! assert!(events.contains(&toki::Event::Collected { at: cell("A2") }));
//! assert_eq!(finder.status(), Status::Won);
//!
//! // ONU, dealt from seed 7: always play the first card that goes.
//! let mut puzzle = onu::Game::deal(7, drop);
//! while let Some(card) = { puzzle.playable().next() } {
//!     puzzle.play(onu::Pick::Card(card), |event| println!("{event:?}"))?;
//! }
//! assert!(puzzle.status().is_over());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod advice;
pub mod language;
pub mod model;
pub mod present;
pub mod repl;
pub mod results;
pub mod session;
pub mod store;
#[cfg(feature = "cli")]
pub mod ui;
#[cfg(feature = "web")]
#[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only wasm has the exports"))]
mod web;

#[cfg(doctest)]
#[doc = include_str!("../docs/bots.md")]
struct BotsPage;

#[cfg(test)]
#[path = "../tests/library/mod.rs"]
mod tests;
