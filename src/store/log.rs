//! A file that only grows, so that each of its lines is read once.

use std::io;

use super::storage::{Storage, Unreadable};

/// What the lines of a log add up to. A line that this release writes may be added twice, and
/// then changes nothing more.
pub(super) trait Tally: Default {
    const FILE: &'static str;

    fn add(&mut self, line: &str) -> Result<(), Unreadable>;
}

#[derive(Default)]
pub(super) struct Log<T> {
    /// As of the last read, and with the lines that are owed.
    pub(super) tally: T,
    /// The lines that this session has added, and how many of them it has written.
    noted: Vec<String>,
    pub(super) written: usize,
    pub(super) bytes_read: usize,
    lines_read: usize,
    /// With its ending.
    last_line: String,
}

impl<T: Tally> Log<T> {
    /// Counts `line` at once, and owes it to the file.
    pub(super) fn note(&mut self, line: String) {
        // It was made just now, so it can be read.
        let _ = self.tally.add(&line);
        self.noted.push(line);
    }

    /// The lines that count already, but have yet to be written.
    pub(super) fn owed(&self) -> &[String] {
        &self.noted[self.written..]
    }

    /// Reads what has been added since the last time. A line that cannot be
    /// read costs only itself, and the first such is given back with its number.
    pub(super) fn catch_up(
        &mut self,
        storage: &dyn Storage,
    ) -> io::Result<Option<(usize, Unreadable)>> {
        let read = |start| match storage.read(T::FILE, start) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(String::new()),
            read => read,
        };
        let mut text = read(self.bytes_read - self.last_line.len())?;
        if !text.starts_with(&self.last_line) {
            // Someone has edited or replaced the file.
            text = read(0)?;
            let old = std::mem::take(self);
            old.owed().iter().for_each(|line| self.note(line.clone()));
        }
        let (mut first_fault, mut last_line) = (None, None);
        for line in text[self.last_line.len()..].split_inclusive('\n') {
            let is_whole = line.ends_with('\n');
            if let Err(fault) = self.tally.add(line)
                && !line.trim().is_empty()
            {
                first_fault.get_or_insert((self.lines_read + 1, fault));
                // It may be that another session is writing it now.
                if !is_whole {
                    break;
                }
            }
            self.bytes_read += line.len();
            self.lines_read += usize::from(is_whole);
            last_line = Some(line);
        }
        last_line.into_iter().for_each(|line| line.clone_into(&mut self.last_line));
        Ok(first_fault)
    }
}
