//! Where a front end keeps texts between one visit and the next.

use std::io;

/// Named texts that several prompts share, and a clock. The [`Repl`](super::Repl)
/// decides what is kept, in what form and for how long.
///
/// A name is plain, as in `results`, or has one folder, as in `games/a.tks`.
pub trait Store {
    /// The texts in `folder`, in any order. A folder that does not exist has none.
    fn list(&self, folder: &str) -> io::Result<Vec<Stored>>;

    /// A whole text. One that does not exist gives [`io::ErrorKind::NotFound`].
    fn read(&self, name: &str) -> io::Result<String>;

    /// Replaces a text, whole or not at all.
    fn write(&mut self, name: &str, text: &str) -> io::Result<()>;

    /// Adds `line` as a line of its own, whatever another prompt is adding.
    fn append(&mut self, name: &str, line: &str) -> io::Result<()>;

    /// Removes a text, if it is still there.
    fn remove(&mut self, name: &str) -> io::Result<()>;

    /// A name for this prompt that no other has, and that can be part of a file's name.
    fn prompt(&self) -> String;

    /// Whether the prompt of this name is still open.
    fn is_open(&self, prompt: &str) -> bool;

    /// The milliseconds since 1970.
    fn now(&self) -> u64;

    /// What to call the text of this name in a message.
    fn describe(&self, name: &str) -> String {
        name.to_owned()
    }
}

/// What a list tells of a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stored {
    /// Its whole name, with the folder.
    pub name: String,
    /// Its first line.
    pub label: String,
    /// When it was written, by [`Store::now`]; 0 if that is not known.
    pub modified: u64,
}
