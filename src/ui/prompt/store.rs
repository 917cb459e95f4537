//! The store as files in the state folder.

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use tempfile::NamedTempFile;

use super::state_folder::StateFolder;
use crate::language::MAX_LINE_BYTES;
use crate::repl::{Store, Stored};
use crate::ui::files::{plain_words, read_file, write_atomically};

/// Holds a locked file for each prompt that is open and has written.
const PROMPTS: &str = "prompts";

pub(super) struct Files {
    folder: StateFolder,
    prompt: String,
    /// The system unlocks it however the process ends.
    lock: Option<NamedTempFile>,
}

impl Files {
    pub(super) fn new(folder: StateFolder) -> Self {
        // The time for people to read, and a random part so that no two prompts share a name.
        let time = jiff::Timestamp::now().strftime("%FT%H%M%SZ");
        Self { folder, prompt: format!("{time}-{:08x}", rand::random::<u32>()), lock: None }
    }

    fn path(&self, name: &str) -> io::Result<PathBuf> {
        Ok(self.folder.path()?.join(name))
    }

    /// Runs `write` on the path of `name`, with its folder made. An error names the path.
    fn change(
        &mut self,
        name: &str,
        write: impl FnOnce(&Path) -> io::Result<()>,
    ) -> io::Result<()> {
        if !self.lock.as_ref().is_some_and(|lock| lock.path().exists()) {
            // Without it, other prompts merely take this one's games for put aside.
            self.lock = self.announce().ok();
        }
        let (folder, file) = name.rsplit_once('/').unwrap_or(("", name));
        let written = self.folder.made(folder).and_then(|folder| write(&folder.join(file)));
        written.map_err(|error| {
            let place = self.describe(if folder.is_empty() { file } else { folder });
            io::Error::new(error.kind(), format!("{place}: {}", plain_words(error)))
        })
    }

    /// Makes this prompt's lock, and clears away those of prompts that were killed.
    fn announce(&self) -> io::Result<NamedTempFile> {
        let folder = self.folder.made(PROMPTS)?;
        for entry in fs::read_dir(&folder)?.flatten() {
            if entry.file_name().to_str().is_some_and(|prompt| !self.is_open(prompt)) {
                let _ = fs::remove_file(entry.path());
            }
        }
        let lock =
            tempfile::Builder::new().prefix(&self.prompt).rand_bytes(0).tempfile_in(folder)?;
        lock.as_file().lock()?;
        Ok(lock)
    }
}

impl Store for Files {
    fn list(&self, folder: &str) -> io::Result<Vec<Stored>> {
        let entries = match self.path(folder).map(fs::read_dir) {
            Ok(Err(error)) if !is_absent(&error) => return Err(plain_words(error)),
            Ok(Ok(entries)) => entries,
            Ok(Err(_)) | Err(_) => return Ok(Vec::new()),
        };
        let stored = |entry: fs::DirEntry| {
            let name = format!("{folder}/{}", entry.file_name().to_str()?);
            let metadata = entry.path().metadata().ok().filter(fs::Metadata::is_file)?;
            let label = first_line(&entry.path()).unwrap_or_default();
            Some(Stored { name, label, modified: metadata.modified().map_or(0, milliseconds) })
        };
        Ok(entries.flatten().filter_map(stored).collect())
    }

    fn read(&self, name: &str) -> io::Result<String> {
        let path = self.path(name).ok().filter(|path| path.exists()).ok_or(ErrorKind::NotFound)?;
        read_file(plain_file(&path)?)
    }

    fn write(&mut self, name: &str, text: &str) -> io::Result<()> {
        self.change(name, |path| write_atomically(path, text.as_bytes(), true))
    }

    fn append(&mut self, name: &str, line: &str) -> io::Result<()> {
        self.change(name, |path| {
            let mut file =
                OpenOptions::new().create(true).read(true).append(true).open(plain_file(path)?)?;
            // A last line that was cut short must not take this one with it.
            let mut last = [b'\n'];
            let _ = file.seek(SeekFrom::End(-1)).and_then(|_| file.read_exact(&mut last));
            let start = if last == [b'\n'] { "" } else { "\n" };
            // One write, so that another prompt's line cannot land inside it.
            file.write_all(format!("{start}{line}\n").as_bytes())?;
            file.sync_data()
        })
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.change(name, |path| {
            fs::remove_file(path)
                .or_else(|error| if is_absent(&error) { Ok(()) } else { Err(error) })
        })
    }

    fn prompt(&self) -> String {
        self.prompt.clone()
    }

    fn is_open(&self, prompt: &str) -> bool {
        let lock = self
            .path(&format!("{PROMPTS}/{prompt}"))
            .and_then(|path| File::open(plain_file(&path)?));
        prompt == self.prompt || lock.is_ok_and(|lock| lock.try_lock_shared().is_err())
    }

    fn now(&self) -> u64 {
        milliseconds(SystemTime::now())
    }

    fn describe(&self, name: &str) -> String {
        self.path(name).map_or_else(|_| name.to_owned(), |path| path.display().to_string())
    }
}

/// `path`, unless something is there that could keep a reader waiting for ever.
fn plain_file(path: &Path) -> io::Result<&Path> {
    if path.is_file() || !path.exists() {
        Ok(path)
    } else {
        Err(io::Error::other("it is not a plain file"))
    }
}

fn first_line(path: &Path) -> Option<String> {
    BufReader::new(File::open(path).ok()?.take(MAX_LINE_BYTES as u64)).lines().next()?.ok()
}

fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

fn milliseconds(time: SystemTime) -> u64 {
    time.duration_since(SystemTime::UNIX_EPOCH).map_or(0, |since| since.as_millis() as u64)
}
