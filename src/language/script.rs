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
    rest: &'a str,
    lines_read: usize,
    has_quit: bool,
}

impl<'a> Script<'a> {
    /// A script with this text.
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, lines_read: 0, has_quit: false }
    }

    fn next_line(&mut self) -> Option<SourceLine<'a>> {
        if self.rest.is_empty() {
            return None;
        }
        let end = self.rest.bytes().position(|byte| matches!(byte, b'\n' | b'\r'));
        let (text, rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
        let rest = rest.strip_prefix('\r').unwrap_or(rest);
        self.rest = rest.strip_prefix('\n').unwrap_or(rest);
        self.lines_read += 1;
        Some(SourceLine { number: self.lines_read, text })
    }

    /// What is wrong with having `command`, from `line`, at this point of a script.
    fn objection(&mut self, command: &Command, line: &str) -> Option<SyntaxError> {
        let of_line = |problem| Some(SyntaxError::new(problem, line, command_span(line)));
        if self.has_quit {
            return of_line(Problem::AfterQuit);
        }
        self.has_quit = matches!(command, Command::Quit);
        if let Some(Order { verb: Verb::Daily(_, None), .. }) = command.order() {
            let end = command_span(line).end;
            return Some(SyntaxError::new(
                Problem::MissingArgument(Expected::Date),
                line,
                end..end,
            ));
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
