//! The folder for history and autosaves. Trouble with it never stops a game.

use std::io;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use crate::ui::files::plain_words;

/// `tokimon` in the platform's state folder: `$XDG_STATE_HOME`, or `~/.local/state`.
pub(super) struct StateFolder {
    path: Option<PathBuf>,
    has_failed: bool,
    warning: Option<String>,
}

impl StateFolder {
    pub(super) fn locate() -> Self {
        let base = etcetera::choose_base_strategy().ok();
        let path =
            base.map(|base| base.state_dir().unwrap_or_else(|| base.data_dir()).join("tokimon"));
        Self { path, has_failed: false, warning: None }
    }

    pub(super) fn path(&self) -> io::Result<&Path> {
        self.path.as_deref().ok_or_else(|| io::Error::other("there is no home folder"))
    }

    /// Runs `write` with the folder made, and tells whether all went well.
    /// Only the first failure leaves a warning.
    pub(super) fn write(&mut self, write: impl FnOnce(&Path) -> io::Result<()>) -> bool {
        let written =
            self.path().and_then(|path| std::fs::create_dir_all(path).and_then(|()| write(path)));
        let Err(error) = written else { return true };
        if !std::mem::replace(&mut self.has_failed, true) {
            let place = self
                .path
                .as_ref()
                .map(|path| format!(" in {}", path.display()))
                .unwrap_or_default();
            let cause = plain_words(error);
            self.warning = Some(format!(
                "cannot keep history or autosaves{place}: {cause}. `save NAME` still works."
            ));
        }
        false
    }

    pub(super) fn take_warning(&mut self) -> Option<String> {
        self.warning.take()
    }
}
