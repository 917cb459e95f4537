//! The file of typed lines, which all prompts share.
//!
//! It has rustyline's format, but rustyline would refuse all of it for one bad byte.

use std::fs::{File, OpenOptions};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

use super::state_folder::StateFolder;
use crate::ui::files::{plain_words, text_of};

pub(super) const MOST_LINES: usize = 2000;
/// Only this much of the file's end is read.
const MOST_BYTES: u64 = 1 << 20;
const NAME: &str = "history";
/// The first line. In the others, each backslash is doubled.
const HEADING: &str = "#V2";

pub(super) struct History {
    folder: StateFolder,
    is_failing: bool,
}

impl History {
    pub(super) fn new(folder: StateFolder) -> Self {
        Self { folder, is_failing: false }
    }

    /// The lines, oldest first. Any trouble is left for [`Self::add`] to report.
    pub(super) fn load(&self) -> Vec<String> {
        let load = |folder: &Path| {
            let file = open(&folder.join(NAME), File::options().read(true))?;
            file.lock_shared()?;
            read(&file)
        };
        self.folder.path().and_then(load).unwrap_or_default()
    }

    /// Adds `lines` to the file. The first of each run of failures gives a warning.
    pub(super) fn add(&mut self, lines: &[&str]) -> Option<String> {
        let error = self.write(lines).err();
        let was_failing = std::mem::replace(&mut self.is_failing, error.is_some());
        let cause = plain_words(error.filter(|_| !was_failing)?);
        let place = self.folder.path().map(|path| format!(" in {}", path.join(NAME).display()));
        Some(format!("cannot keep the lines you type{}: {cause}", place.unwrap_or_default()))
    }

    fn write(&self, new: &[&str]) -> io::Result<()> {
        let path = self.folder.made("")?.join(NAME);
        let mut file = open(&path, File::options().read(true).write(true).create(true))?;
        file.lock()?;
        let mut lines = read(&file)?;
        lines.extend(new.iter().map(|&line| line.to_owned()));
        lines.dedup();
        let newest = lines[lines.len().saturating_sub(MOST_LINES)..].join("\n");
        let text = format!("{HEADING}\n{}\n", newest.replace('\\', r"\\"));
        // In place, since the lock is on this very file.
        file.rewind()?;
        file.write_all(text.as_bytes())?;
        file.set_len(text.len() as u64)
    }
}

fn open(path: &Path, options: &mut OpenOptions) -> io::Result<File> {
    // Even to open a FIFO is to wait for ever.
    if path.metadata().is_ok_and(|found| !found.is_file()) {
        return Err(io::Error::other("it is not a plain file"));
    }
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(options, 0o600);
    options.open(path)
}

fn read(mut file: &File) -> io::Result<Vec<String>> {
    let start = file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(MOST_BYTES)))?;
    let mut bytes = Vec::new();
    file.take(MOST_BYTES).read_to_end(&mut bytes)?;
    let text = text_of(&bytes);
    let whole_lines = text.lines().skip(usize::from(start > 0));
    // A recalled line is sent to the terminal as it is.
    let is_shown_safely = |line: &str| line.chars().all(|c| c == '\t' || !c.is_control());
    Ok(whole_lines
        .filter(|&line| !line.is_empty() && line != HEADING && is_shown_safely(line))
        .map(|line| line.replace(r"\\", r"\"))
        .collect())
}
