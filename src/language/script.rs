//! A script: lines of commands, with three rules that a prompt does not have.

use super::{Command, Expected, Order, Problem, SyntaxError, Verb, command_span, parse};

/// The most that a front end should read as one script.
pub(crate) const MAX_SCRIPT_BYTES: usize = 64 << 20;

/// The error for `what`, which has grown past the limit of a script.
#[cfg(any(feature = "cli", feature = "web"))]
pub(crate) fn too_large(what: &str) -> std::io::Error {
    let message =
        format!("{what} is larger than the limit of {} MiB for a script", MAX_SCRIPT_BYTES >> 20);
    std::io::Error::new(std::io::ErrorKind::FileTooLarge, message)
}

/// A line, without its ending, and its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SourceLine<'a> {
    /// Counted from 1.
    pub number: usize,
    /// As it was written.
    pub text: &'a str,
}

/// The commands of a script, parsed one at a time so that memory stays flat.
///
/// Lines end with LF, CRLF or CR. Blank lines and comments are passed over.
#[derive(Clone, Debug)]
pub struct Script<'a> {
    text: &'a str,
    read: Bookmark,
    has_quit: bool,
}

/// How much of a script has been read.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Bookmark {
    bytes_read: usize,
    pub(crate) lines_read: usize,
}

impl<'a> Script<'a> {
    /// A script with this text.
    pub fn new(text: &'a str) -> Self {
        Self::resumed(text, Bookmark::default())
    }

    /// The rest of it, from a bookmark that the same text has given.
    pub(crate) fn resumed(text: &'a str, read: Bookmark) -> Self {
        Self { text, read, has_quit: false }
    }

    pub(crate) fn bookmark(&self) -> Bookmark {
        self.read
    }

    /// Its lines as they were written, blank ones and comments too.
    pub(crate) fn lines(mut self) -> impl Iterator<Item = SourceLine<'a>> {
        std::iter::from_fn(move || self.next_line())
    }

    fn next_line(&mut self) -> Option<SourceLine<'a>> {
        let rest = self.text.get(self.read.bytes_read..).filter(|rest| !rest.is_empty())?;
        let end = rest.bytes().position(|byte| matches!(byte, b'\n' | b'\r'));
        let (text, rest) = rest.split_at(end.unwrap_or(rest.len()));
        let rest = rest.strip_prefix('\r').unwrap_or(rest);
        self.read.bytes_read = self.text.len() - rest.strip_prefix('\n').unwrap_or(rest).len();
        self.read.lines_read += 1;
        Some(SourceLine { number: self.read.lines_read, text })
    }

    /// What is wrong with having `command`, from `line`, at this point of a script.
    fn objection(&mut self, command: &Command, line: &str) -> Option<SyntaxError> {
        let of_line = |problem| Some(SyntaxError::new(problem, line, command_span(line)));
        if self.has_quit {
            return of_line(Problem::AfterQuit);
        }
        self.has_quit = matches!(command, Command::Quit);
        if let Some(Order { verb: Verb::Daily(_, None), .. }) = command.order() {
            let (end, problem) = (command_span(line).end, Problem::MissingArgument(Expected::Date));
            return Some(SyntaxError::new(problem, line, end..end));
        }
        if command.suits_scripts() { None } else { of_line(Problem::NotInScript) }
    }
}

impl<'a> Iterator for Script<'a> {
    type Item = (SourceLine<'a>, Result<Command, SyntaxError>);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let line = self.next_line()?;
            let parsed = match parse(line.text) {
                Ok(None) => continue,
                Ok(Some(command)) => self.objection(&command, line.text).map_or(Ok(command), Err),
                Err(error) => Err(error),
            };
            return Some((line, parsed));
        }
    }
}
