//! The store's texts as files in the state folder.

use std::any::Any;
use std::cell::Cell;
use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::state_folder::StateFolder;
use crate::present::phrase::defused;
use crate::store::Storage;
use crate::ui::files::{
    fill_and_rename, plain_words, read_script, text_of, unless_special, write_atomically,
};
use crate::ui::volume;

const LOCK: &str = "lock";
/// A prompt that was suspended with the lock must not stop the others, so they wait only so long.
const LONGEST_WAIT: Duration = Duration::from_secs(2);
/// A longer wait than this is not made in silence.
const SILENT_WAIT: Duration = Duration::from_millis(200);
const WRITERS: usize = 16;

pub(super) struct FileStorage {
    folder: StateFolder,
    /// Whether the last wait for the lock was in vain. There is no other until it has been free.
    has_given_up: Cell<bool>,
}

impl FileStorage {
    pub(super) fn new(folder: StateFolder) -> Self {
        Self { folder, has_given_up: Cell::new(false) }
    }

    fn path(&self, name: &str) -> io::Result<PathBuf> {
        Ok(self.folder.path()?.join(name))
    }

    /// Runs `write` on the path of `name`, with its folder made. An error names the path.
    fn change(&self, name: &str, write: impl FnOnce(&Path) -> io::Result<()>) -> io::Result<()> {
        let (folder, file) = name.rsplit_once('/').unwrap_or(("", name));
        let written = self.folder.made(folder).and_then(|folder| write(&folder.join(file)));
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
    fn write_all(&mut self, texts: &[(String, String)]) -> io::Result<()> {
        let Some((first, _)) = texts.first() else { return Ok(()) };
        let top = self.folder.path()?;
        let write = |(name, text): &(String, String)| {
            fill_and_rename(&top.join(name), true, |file| file.write_all(text.as_bytes())).map(drop)
        };
        self.change(first, |path| {
            std::thread::scope(|scope| {
                let shares = texts.chunks(texts.len().div_ceil(WRITERS));
                let writers: Vec<_> = shares
                    .map(|share| scope.spawn(move || share.iter().try_for_each(write)))
                    .collect();
                let failed = |_| Err(io::Error::other("a write was cut off"));
                writers.into_iter().try_for_each(|writer| writer.join().unwrap_or_else(failed))
            })?;
            path.parent().map_or(Ok(()), volume::flush_folder)
        })
    }

    fn append(&mut self, additions: &[(&str, String)]) -> io::Result<()> {
        let mut begun = Vec::new();
        let appended = additions.iter().try_for_each(|(name, lines)| {
            self.change(name, |path| {
                let mut options = OpenOptions::new();
                let file =
                    options.create(true).read(true).append(true).open(unless_special(path)?)?;
                let length = file.metadata()?.len();
                begun.push((path.to_owned(), length));
                append_lines(file, lines)?;
                path.parent().filter(|_| length == 0).map_or(Ok(()), volume::flush_folder)
            })
        });
        // A disk that fills takes the first part of a write.
        for (path, length) in begun.into_iter().filter(|_| appended.is_err()) {
            let _ = match length {
                0 => fs::remove_file(path),
                _ => OpenOptions::new().write(true).open(path).and_then(|it| it.set_len(length)),
            };
        }
        appended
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
        let path = self.folder.made("").map(|folder| folder.join(LOCK));
        let Ok(file) = path.and_then(|path| File::create(unless_special(&path)?)) else {
            return Box::new(());
        };
        let is_held_after = |wait| volume::lock(&file, wait).is_err();
        self.has_given_up.set(if self.has_given_up.get() {
            is_held_after(Duration::ZERO)
        } else {
            is_held_after(SILENT_WAIT) && {
                let lock = self.describe(LOCK);
                let _ = writeln!(
                    io::stderr(),
                    "Waiting up to 2 seconds for the process that holds {}.",
                    defused(&lock)
                );
                is_held_after(LONGEST_WAIT - SILENT_WAIT)
            }
        });
        Box::new(file)
    }

    fn describe(&self, name: &str) -> String {
        self.path(name).map_or_else(|_| name.to_owned(), |path| path.display().to_string())
    }
}

fn append_lines(mut file: File, lines: &str) -> io::Result<()> {
    // A last line that was cut short must not take these with it.
    let mut last = [b'\n'];
    let _ = file.seek(SeekFrom::End(-1)).and_then(|_| file.read_exact(&mut last));
    let start = if last == [b'\n'] { "" } else { "\n" };
    // One write, so that another prompt's line cannot land inside it.
    file.write_all(format!("{start}{lines}\n").as_bytes())?;
    volume::flush(&file)
}

fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

fn milliseconds(time: SystemTime) -> u64 {
    time.duration_since(SystemTime::UNIX_EPOCH).map_or(0, |since| since.as_millis() as u64)
}
