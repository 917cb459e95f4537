//! Where a front end keeps texts between one visit and the next, and what their formats share.

use std::any::Any;
use std::io::{self, ErrorKind};

use serde::{Deserialize, Serialize};
use thiserror::Error;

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
    fn write_all(&mut self, texts: &[(String, String)]) -> io::Result<()> {
        texts.iter().try_for_each(|(name, text)| self.write(name, text))
    }

    /// Adds lines to the texts of these names: all of them, or none. They get lines of their own,
    /// whatever another session is adding.
    fn append(&mut self, additions: &[(&str, String)]) -> io::Result<()>;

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

    fn append(&mut self, _: &[(&str, String)]) -> io::Result<()> {
        Err(ErrorKind::Unsupported.into())
    }

    fn remove(&mut self, _: &str) -> io::Result<()> {
        Ok(())
    }

    fn now(&self) -> u64 {
        0
    }
}

/// Why a stored text cannot be used. Such a text is never changed.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub(super) enum Unreadable {
    #[error("it is not there")]
    Missing,
    #[error("{0}")]
    Damaged(String),
    #[error("it has format {0}, which only a later tokimon knows")]
    LaterFormat(u64),
}

impl Unreadable {
    pub(super) fn damaged(cause: &str) -> Self {
        Self::Damaged(cause.to_owned())
    }
}

impl From<io::Error> for Unreadable {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound => Self::Missing,
            _ => Self::Damaged(error.to_string()),
        }
    }
}

#[derive(Deserialize)]
struct Version {
    format: u64,
}

/// The value in `json`, unless its format is later than `newest`.
pub(super) fn from_json<'a, T: Deserialize<'a>>(
    json: &'a str,
    newest: u64,
) -> Result<T, Unreadable> {
    match serde_json::from_str(json) {
        Ok(Version { format }) if format > newest => Err(Unreadable::LaterFormat(format)),
        _ => serde_json::from_str(json).map_err(|_| Unreadable::damaged("it is damaged")),
    }
}

pub(super) fn to_json(value: &impl Serialize) -> String {
    // It fails only for a map whose keys are not text, and none is stored.
    serde_json::to_string(value).unwrap_or_default()
}

/// `text`, less a last line that has no ending. Every line is written with one, so that was cut.
pub(super) fn whole_lines(text: &str) -> &str {
    text.trim_end_matches(|letter| !matches!(letter, '\n' | '\r'))
}
