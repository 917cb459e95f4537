//! A script: lines of commands, with two rules that a prompt does not have.

use super::parser::parse_inline;
use super::{Command, Problem, SyntaxError, command_span};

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

    /// What is wrong with having `command` at this point of a script, if anything.
    #[inline]
    fn objection(&mut self, command: &Command) -> Option<Problem> {
        if self.has_quit {
            return Some(Problem::AfterQuit);
        }
        self.has_quit = matches!(command, Command::Quit);
        matches!(command, Command::Save { .. } | Command::Load(_)).then_some(Problem::NotInScript)
    }
}

impl<'a> Iterator for Script<'a> {
    type Item = (Line<'a>, Result<Command, SyntaxError>);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let line = self.next_line()?;
            let error = match parse_inline(line.text) {
                Ok(None) => continue,
                Ok(Some(command)) => match self.objection(&command) {
                    None => return Some((line, Ok(command))),
                    Some(problem) => SyntaxError::new(problem, line.text, command_span(line.text)),
                },
                Err(error) => error,
            };
            return Some((line, Err(error)));
        }
    }
}
