//! Trouble with the store never stops a game. It is told once.

use std::fmt::Display;
use std::io;

use rustc_hash::FxHashSet;

#[derive(Default)]
pub(super) struct Warnings {
    untold: Vec<String>,
    files_named: FxHashSet<String>,
    is_failing: bool,
}

impl Warnings {
    pub(super) fn add(&mut self, warning: String) {
        self.untold.push(warning);
    }

    /// Adds a warning about `file`, unless it has had one.
    pub(super) fn about(&mut self, file: &str, warning: impl Display) {
        if self.files_named.insert(file.to_owned()) {
            self.add(warning.to_string());
        }
    }

    /// Warns when writing begins to fail.
    pub(super) fn after_writing(&mut self, written: &io::Result<()>) {
        let was_failing = std::mem::replace(&mut self.is_failing, written.is_err());
        if let Err(error) = written
            && !was_failing
        {
            self.add(format!("cannot autosave: {error}. `save NAME` still works."));
        }
    }

    pub(super) fn is_failing(&self) -> bool {
        self.is_failing
    }

    /// Has the next failure told, even if it has been before.
    pub(super) fn rearm(&mut self) {
        self.is_failing = false;
    }

    pub(super) fn take(&mut self) -> Vec<String> {
        std::mem::take(&mut self.untold)
    }
}
