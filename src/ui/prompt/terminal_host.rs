//! What the prompt hands the core: real files, and a spinner.

use std::io;
use std::ops::ControlFlow;

use crate::model::Day;
use crate::session::Host;
use crate::ui::files::{read_file, typed_path, write_atomically};
use crate::ui::progress::Spinner;

/// The [`Host`] for one line.
pub(super) struct TerminalHost(pub(super) Spinner);

impl Host for TerminalHost {
    fn read(&mut self, name: &str) -> io::Result<String> {
        read_file(&typed_path(name))
    }

    fn write(&mut self, name: &str, text: &str, replace: bool) -> io::Result<()> {
        write_atomically(&typed_path(name), text.as_bytes(), replace)
    }

    fn has_file(&mut self, name: &str) -> bool {
        typed_path(name).symlink_metadata().is_ok()
    }

    fn watch(&mut self, positions: usize) -> ControlFlow<()> {
        self.0.watch(positions)
    }

    fn is_interrupted(&mut self) -> bool {
        self.0.spin("Replaying");
        self.0.is_stopped()
    }

    fn today(&mut self) -> Option<Day> {
        jiff::Zoned::now().date().to_string().parse().ok()
    }
}
