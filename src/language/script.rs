//! A script: lines of commands, with two rules that a prompt does not have.

use super::{Command, Problem, SyntaxError, command_span, parse};

/// The most that a front end should read as one script.
pub const MAX_SCRIPT_BYTES: usize = 64 << 20;

/// A line, without its ending, and its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line<'a> {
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

    fn next_line(&mut self) -> Option<Line<'a>> {
        if self.rest.is_empty() {
            return None;
        }
        let end = self.rest.bytes().position(|byte| matches!(byte, b'\n' | b'\r'));
        let (text, rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
        let rest = rest.strip_prefix('\r').unwrap_or(rest);
        self.rest = rest.strip_prefix('\n').unwrap_or(rest);
        self.lines_read += 1;
        Some(Line { number: self.lines_read, text })
    }

    fn admit(&mut self, command: Command, line: &str) -> Result<Command, SyntaxError> {
        let problem = match command {
            _ if self.has_quit => Problem::AfterQuit,
            Command::Save { .. } | Command::Load(_) => Problem::NotInScript,
            _ => {
                self.has_quit = matches!(command, Command::Quit);
                return Ok(command);
            }
        };
        Err(SyntaxError::new(problem, line, command_span(line)))
    }
}

impl<'a> Iterator for Script<'a> {
    type Item = (Line<'a>, Result<Command, SyntaxError>);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let line = self.next_line()?;
            if let Some(parsed) = parse(line.text).transpose() {
                return Some((line, parsed.and_then(|command| self.admit(command, line.text))));
            }
        }
    }
}
