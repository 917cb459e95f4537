//! Where a front end keeps texts between one visit and the next.

use std::any::Any;
use std::io::{self, ErrorKind};

/// Named texts that several sessions share, and a clock. It need not know what they mean.
///
/// A name is plain, as in `results`, or has one folder, as in `games/a.tks`.
pub trait Storage {
    /// The whole names of the texts in `folder`, in any order. A missing folder has none.
    fn list(&self, folder: &str) -> io::Result<Vec<String>>;

    /// A text from byte `start` on. One that does not exist gives [`ErrorKind::NotFound`].
    fn read(&self, name: &str, start: usize) -> io::Result<String>;

    /// Replaces a text, whole or not at all.
    fn write(&mut self, name: &str, text: &str) -> io::Result<()>;

    /// Writes several texts of one folder, each by its name. It may be quicker than one by one.
    fn write_all(&mut self, texts: &[(&str, String)]) -> io::Result<()> {
        texts.iter().try_for_each(|(name, text)| self.write(name, text))
    }

    /// Adds `line`, which may be several, on lines of its own, whatever another session is adding.
    fn append(&mut self, name: &str, line: &str) -> io::Result<()>;

    /// Removes a text, if it is still there.
    fn remove(&mut self, name: &str) -> io::Result<()>;

    /// The milliseconds since 1970.
    fn now(&self) -> u64;

    /// When a text was written, if that is known.
    fn modified(&self, _name: &str) -> Option<u64> {
        None
    }

    /// Keeps other sessions waiting until the value is dropped, where that can be done.
    fn lock(&self) -> Box<dyn Any> {
        Box::new(())
    }

    /// What to call the text of this name in a message.
    fn describe(&self, name: &str) -> String {
        name.to_owned()
    }
}

/// What a script has, and a program that hands in no storage.
pub(super) struct NoStorage;

impl Storage for NoStorage {
    fn list(&self, _: &str) -> io::Result<Vec<String>> {
        Ok(Vec::new())
    }

    fn read(&self, _: &str, _: usize) -> io::Result<String> {
        Err(ErrorKind::NotFound.into())
    }

    fn write(&mut self, _: &str, _: &str) -> io::Result<()> {
        Err(ErrorKind::Unsupported.into())
    }

    fn append(&mut self, _: &str, _: &str) -> io::Result<()> {
        Err(ErrorKind::Unsupported.into())
    }

    fn remove(&mut self, _: &str) -> io::Result<()> {
        Ok(())
    }

    fn now(&self) -> u64 {
        0
    }
}
