//! The store's texts as files in the state folder.

use std::any::Any;
use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::state_folder::StateFolder;
use crate::store::Storage;
use crate::ui::files::{plain_words, read_script, text_of, unless_special, write_atomically};
use crate::ui::volume;

const LOCK: &str = "lock";
/// A prompt that was suspended with the lock must not stop the others, so they wait only so long.
const LOCK_ATTEMPTS: usize = 1000;
const BETWEEN_ATTEMPTS: Duration = Duration::from_millis(2);
const WRITERS: usize = 16;

pub(super) struct FileStorage(pub(super) StateFolder);

impl FileStorage {
    fn path(&self, name: &str) -> io::Result<PathBuf> {
        Ok(self.0.path()?.join(name))
    }

    /// Runs `write` on the path of `name`, with its folder made. An error names the path.
    fn change(&self, name: &str, write: impl FnOnce(&Path) -> io::Result<()>) -> io::Result<()> {
        let (folder, file) = name.rsplit_once('/').unwrap_or(("", name));
        let written = self.0.made(folder).and_then(|folder| write(&folder.join(file)));
        written.map_err(|error| {
            let place = self.describe(if folder.is_empty() { file } else { folder });
            io::Error::new(error.kind(), format!("{place}: {}", plain_words(error)))
        })
    }
}

impl Storage for FileStorage {
    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let entries = match self.path(folder).map(fs::read_dir) {
            Ok(Err(error)) if !is_absent(&error) => return Err(plain_words(error)),
            Ok(Ok(entries)) => entries,
            Ok(Err(_)) | Err(_) => return Ok(Vec::new()),
        };
        let files = entries.flatten().filter_map(|entry| entry.file_name().into_string().ok());
        // Drafts are hidden, and so is what editors and file managers leave.
        Ok(files
            .filter(|file| !file.starts_with('.'))
            .map(|file| format!("{folder}/{file}"))
            .collect())
    }

    fn read(&self, name: &str, start: usize) -> io::Result<String> {
        let path = self.path(name).or(Err(ErrorKind::NotFound))?;
        let mut file = match File::open(unless_special(&path)?) {
            Err(error) if is_absent(&error) => return Err(ErrorKind::NotFound.into()),
            opened => opened.map_err(plain_words)?,
        };
        file.seek(SeekFrom::Start(start as u64))?;
        Ok(text_of(&read_script(Ok(file))?).into_owned())
    }

    fn write(&mut self, name: &str, text: &str) -> io::Result<()> {
        self.change(name, |path| write_atomically(path, text.as_bytes(), true))
    }

    /// Most of a write is the wait for the disk, and several can share one wait.
    fn write_all(&mut self, texts: &[(&str, String)]) -> io::Result<()> {
        let Some((first, _)) = texts.first() else { return Ok(()) };
        let write = |(name, text): &(&str, String)| {
            write_atomically(&self.path(name)?, text.as_bytes(), true)
        };
        self.change(first, |_| {
            std::thread::scope(|scope| {
                let shares = texts.chunks(texts.len().div_ceil(WRITERS));
                let writers: Vec<_> = shares
                    .map(|share| scope.spawn(move || share.iter().try_for_each(write)))
                    .collect();
                let failed = |_| Err(io::Error::other("a write was cut off"));
                writers.into_iter().try_for_each(|writer| writer.join().unwrap_or_else(failed))
            })
        })
    }

    fn append(&mut self, name: &str, line: &str) -> io::Result<()> {
        self.change(name, |path| {
            let mut file = OpenOptions::new()
                .create(true)
                .read(true)
                .append(true)
                .open(unless_special(path)?)?;
            // A last line that was cut short must not take this one with it.
            let mut last = [b'\n'];
            let _ = file.seek(SeekFrom::End(-1)).and_then(|_| file.read_exact(&mut last));
            let start = if last == [b'\n'] { "" } else { "\n" };
            // One write, so that another prompt's line cannot land inside it.
            file.write_all(format!("{start}{line}\n").as_bytes())?;
            volume::flush(&file)
        })
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        match fs::remove_file(self.path(name)?) {
            Err(error) if !is_absent(&error) => Err(plain_words(error)),
            Ok(()) | Err(_) => Ok(()),
        }
    }

    fn now(&self) -> u64 {
        milliseconds(SystemTime::now())
    }

    fn modified(&self, name: &str) -> Option<u64> {
        self.path(name).and_then(|path| path.metadata()?.modified()).ok().map(milliseconds)
    }

    /// The system unlocks it however the process ends.
    fn lock(&self) -> Box<dyn Any> {
        let file = self.path(LOCK).and_then(|path| File::create(unless_special(&path)?));
        for _ in 0..LOCK_ATTEMPTS {
            match file.as_ref().map(File::try_lock) {
                Ok(Err(TryLockError::WouldBlock)) => std::thread::sleep(BETWEEN_ATTEMPTS),
                _ => break,
            }
        }
        Box::new(file)
    }

    fn describe(&self, name: &str) -> String {
        self.path(name).map_or_else(|_| name.to_owned(), |path| path.display().to_string())
    }
}

fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

fn milliseconds(time: SystemTime) -> u64 {
    time.duration_since(SystemTime::UNIX_EPOCH).map_or(0, |since| since.as_millis() as u64)
}
