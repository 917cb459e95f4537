//! The folder for all that lasts from one prompt to the next.

use std::env;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use crate::ui::files::{clear_drafts, plain_words};
use crate::ui::volume::flush_folder;

/// `tokimon` in the platform's state folder: `$XDG_STATE_HOME`, or `~/.local/state`.
#[derive(Clone, Debug)]
pub(super) struct StateFolder(Option<PathBuf>);

impl StateFolder {
    pub(super) fn locate() -> Self {
        let base = etcetera::choose_base_strategy().ok();
        let usual = base.map(|base| base.state_dir().unwrap_or_else(|| base.data_dir()));
        // etcetera tells nothing of a user who has no home, as in many containers.
        let named =
            || env::var_os("XDG_STATE_HOME").map(PathBuf::from).filter(|it| it.is_absolute());
        Self(usual.or_else(named).map(|state| state.join("tokimon")))
    }

    pub(super) fn path(&self) -> io::Result<&Path> {
        self.0.as_deref().ok_or_else(|| {
            io::Error::other("there is no home folder, and XDG_STATE_HOME names none")
        })
    }

    /// A folder inside this one, or for `""` this one itself, ready to be written in:
    /// it exists, only its owner can enter it, and it holds no abandoned draft.
    pub(super) fn made(&self, subfolder: &str) -> io::Result<PathBuf> {
        let top = self.path()?;
        let folder = top.join(subfolder);
        let missing = folder.ancestors().take_while(|folder| !folder.exists()).count();
        make_private(top).and_then(|()| make_private(&folder)).map_err(plain_words)?;
        folder.ancestors().skip(1).take(missing).try_for_each(flush_folder).map_err(plain_words)?;
        clear_drafts(&folder);
        Ok(folder)
    }
}

#[cfg(unix)]
fn make_private(folder: &Path) -> io::Result<()> {
    use std::os::unix::fs::{DirBuilderExt, PermissionsExt};

    fs::DirBuilder::new().recursive(true).mode(0o700).create(folder)?;
    let mode = folder.metadata()?.permissions().mode();
    if mode & 0o077 != 0 {
        // Some file systems have no modes, and games are still worth keeping there.
        let _ = fs::set_permissions(folder, fs::Permissions::from_mode(mode & !0o077));
    }
    Ok(())
}

#[cfg(not(unix))]
fn make_private(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)
}
