//! The file of typed lines, which all prompts share.
//!
//! rustyline only reads it. Its own writer empties the file first, so a write that failed would
//! lose every line.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use rustyline::history::{FileHistory, History};

use super::state_folder::StateFolder;
use crate::language::MAX_LINE_BYTES;
use crate::ui::files::{plain_words, unless_special, write_atomically};
use crate::ui::volume;

const FILE: &str = "history";
/// A file of its own, since a lock on the history would be lost when that is replaced.
const LOCK: &str = "history.lock";
const MOST_LINES: usize = 2000;
/// A prompt that is suspended while it holds the lock must not block the others.
const LOCK_WAIT: Duration = Duration::from_secs(1);

pub(super) struct HistoryFile {
    folder: StateFolder,
    /// The lines that are not in the file yet.
    pub(super) unsaved: Vec<String>,
    is_failing: bool,
}

impl HistoryFile {
    /// The file in `folder`, and its lines. Any error is reported later, by the first save.
    pub(super) fn open(folder: &StateFolder) -> (Self, FileHistory) {
        let mut lines = no_lines();
        let _ = folder.path().and_then(checked_path).map(|path| lines.load(&path));
        (Self { folder: folder.clone(), unsaved: Vec::new(), is_failing: false }, lines)
    }

    /// Adds the unsaved lines to the file. Returns a warning if that fails and the last save did not.
    pub(super) fn save(&mut self) -> Option<String> {
        let error = self.write().inspect(|()| self.unsaved.clear()).err();
        let was_failing = std::mem::replace(&mut self.is_failing, error.is_some());
        let cause = plain_words(error.filter(|_| !was_failing)?);
        let place = self.folder.path().map(|path| format!(" in {}", path.join(FILE).display()));
        Some(format!("cannot keep the lines you type{}: {cause}", place.unwrap_or_default()))
    }

    fn write(&self) -> io::Result<()> {
        let folder = self.folder.made("")?;
        let lock = File::create(unless_special(&folder.join(LOCK))?)?;
        volume::lock(&lock, if self.is_failing { Duration::ZERO } else { LOCK_WAIT })?;
        let (path, mut lines) = (checked_path(&folder)?, no_lines());
        let old = match fs::read_to_string(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => String::new(),
            read => lines.load(&path).map_err(io::Error::other).and(read)?,
        };
        self.unsaved.iter().for_each(|line| _ = lines.add(line));
        let escape = |line: &String| line.replace('\\', r"\\").replace('\n', r"\n") + "\n";
        let new = format!("#V2\n{}", lines.iter().map(escape).collect::<String>());
        let Some(added) = new.strip_prefix(&old) else {
            return write_atomically(&path, new.as_bytes(), true);
        };
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let mut file = options.append(true).create(true).open(path)?;
        // Half a line could end inside a character, and make the whole file unreadable.
        file.write_all(added.as_bytes()).inspect_err(|_| _ = file.set_len(old.len() as u64))
    }
}

fn no_lines() -> FileHistory {
    let mut lines = FileHistory::new();
    let _ = lines.set_max_len(MOST_LINES);
    lines
}

/// The path of the history in `folder`, unless reading it might never end.
fn checked_path(folder: &Path) -> io::Result<PathBuf> {
    let path = folder.join(FILE);
    // Each byte of a line may be escaped.
    match unless_special(&path)?.metadata() {
        Ok(found) if found.len() > (MOST_LINES * MAX_LINE_BYTES * 2) as u64 => {
            Err(io::Error::other("it is too large to be a history"))
        }
        Ok(_) | Err(_) => Ok(path),
    }
}
