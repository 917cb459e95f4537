//! What the prompt hands a session: real files, and a player to ask.

use std::io;
use std::ops::ControlFlow;

use super::console::Console;
use super::questions;
use crate::model::GameKind;
use crate::session::Host;
use crate::ui::files::{read_file, typed_path, write_atomically};
use crate::ui::progress::Spinner;
use crate::ui::reporter::{Reporter, Source};

/// The [`Host`] for one command.
pub(super) struct Desk<'a> {
    console: &'a mut Console,
    reporter: &'a mut Reporter,
    spinner: Spinner,
}

impl<'a> Desk<'a> {
    pub(super) fn new(console: &'a mut Console, reporter: &'a mut Reporter) -> Self {
        let spinner = Spinner::new(reporter.quiet, Some(console.fresh_interrupt()));
        Self { console, reporter, spinner }
    }

    fn has_player(&self) -> bool {
        self.console.source() == Source::Keyboard
    }
}

impl Host for Desk<'_> {
    fn read(&mut self, name: &str) -> io::Result<String> {
        read_file(&typed_path(name))
    }

    /// Text from a pipe may be a stranger's, so it never replaces a file.
    fn write(&mut self, name: &str, text: &str, replace: bool) -> io::Result<()> {
        write_atomically(&typed_path(name), text.as_bytes(), replace && self.has_player())
    }

    fn may_drop(&mut self, games: &[GameKind]) -> bool {
        self.spinner.clear();
        !self.has_player()
            || questions::confirm_drop(games, self.console, self.reporter).unwrap_or(false)
    }

    fn watch(&mut self, positions: usize) -> ControlFlow<()> {
        self.spinner.watch(positions)
    }
}
