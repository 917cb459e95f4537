//! What a session needs from the world outside.

use std::io;
use std::ops::ControlFlow;

use crate::model::Day;

/// Files, interruptions and the date, as a front end provides them. By default
/// there are no files and no calendar, and all work may finish.
pub trait Host {
    /// The text of the script called `name`.
    fn read(&mut self, _name: &str) -> io::Result<String> {
        Err(io::ErrorKind::Unsupported.into())
    }

    /// Writes all of `text` or none. A file that exists and is not replaced
    /// gives [`io::ErrorKind::AlreadyExists`].
    fn write(&mut self, _name: &str, _text: &str, _replace: bool) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }

    /// Whether a file of this name exists.
    fn has_file(&mut self, _name: &str) -> bool {
        false
    }

    /// Hears how many positions a long search holds, and may stop it.
    fn watch(&mut self, _positions: usize) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }

    /// Whether the player wants a replay to stop. It is asked between lines.
    fn is_interrupted(&mut self) -> bool {
        false
    }

    /// The date where the player is.
    fn today(&mut self) -> Option<Day> {
        None
    }
}

/// The [`Host`] with no way out.
#[derive(Clone, Copy, Debug)]
pub struct Sealed;

impl Host for Sealed {}
