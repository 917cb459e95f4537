//! Sends each line to its stream, and keeps the exit code.

use std::io::{self, Write};

use clap::ColorChoice;
use serde::Serialize;

use super::files::plain_words;
use super::output::{Look, Output, paint};
use crate::present::diagnostic::{Severity, trouble};
use crate::present::{Audience, Role, StyledText, Tone, json};
use crate::repl::{Format, Options, Response, Source, Verdict};

/// The exit codes. Of several, the highest wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Exit {
    Success = 0,
    Refused = 1,
    Invalid = 2,
    Io = 3,
}

impl From<Verdict> for Exit {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Accepted => Self::Success,
            Verdict::Refused => Self::Refused,
            Verdict::Invalid => Self::Invalid,
        }
    }
}

impl Exit {
    /// The code for input that could not be read.
    pub(super) fn for_reading(error: &io::Error) -> Self {
        if error.kind() == io::ErrorKind::FileTooLarge { Self::Invalid } else { Self::Io }
    }

    /// The code to end with. A reader that stopped early, as `head` does, is no error.
    pub(super) fn after_writing(self, written: io::Result<()>) -> Self {
        match written {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                let cause = plain_words(error);
                // If standard error fails too, the exit code is all that is left.
                let _ = writeln!(io::stderr(), "error: cannot write the output: {cause}");
                Self::Io
            }
            _ => self,
        }
    }
}

/// All of the program's output goes through this.
pub(super) struct Reporter {
    out: Output,
    err: Output,
    pub(super) json: bool,
    pub(super) quiet: bool,
    exit: Exit,
}

impl Reporter {
    pub(super) fn new(colour: ColorChoice, json: bool, quiet: bool) -> Self {
        let out = Output::new(io::stdout(), colour, Audience::default().width);
        // Errors bound for a file are not wrapped, so that each can be found with `grep`.
        let err = Output::new(io::stderr(), colour, usize::MAX);
        Self { out, err, json, quiet, exit: Exit::Success }
    }

    /// What the flags and the screen ask of the responses to lines from `source`.
    pub(super) fn options(&self, source: Source) -> Options {
        let format = if self.json { Format::Json } else { Format::Text };
        // A pipe goes on after an error, so a stream that nobody reads would fill, and block it.
        let repeats_errors = source != Source::Pipe || self.err.is_terminal;
        Options { source, format, quiet: self.quiet, width: self.out.look.width, repeats_errors }
    }

    /// Standard output as it is now, since windows are resized.
    pub(super) fn look(&mut self) -> Look {
        self.out.measure();
        self.err.measure();
        self.out.look
    }

    /// Standard output's buffer.
    pub(super) fn raw(&mut self) -> &mut Vec<u8> {
        &mut self.out.bytes
    }

    pub(super) fn show(&mut self, response: &Response) -> io::Result<()> {
        response.records().iter().try_for_each(|record| writeln!(self.raw(), "{record}"))?;
        self.print(response.page())
    }

    /// Shows what a job found: `record` under `--json`, and otherwise what `write` writes.
    pub(super) fn result(
        &mut self,
        record: &impl Serialize,
        write: impl FnOnce(&mut StyledText),
    ) -> io::Result<()> {
        if self.json { writeln!(self.raw(), "{}", json::line(record)) } else { self.write(write) }
    }

    /// Reports an error that belongs to no line of input. With [`Exit::Success`] it is a warning.
    pub(super) fn problem(&mut self, exit: Exit, message: &str) -> io::Result<()> {
        self.fail(exit);
        let severity = if exit == Exit::Success { Severity::Warning } else { Severity::Error };
        self.write(|text| trouble(text, severity, message))
    }

    /// Makes the exit code at least `exit`.
    pub(super) fn fail(&mut self, exit: Exit) {
        self.exit = self.exit.max(exit);
    }

    pub(super) fn has_failed(&self) -> bool {
        self.exit != Exit::Success
    }

    /// Writes `text` to standard error, with no line ending.
    pub(super) fn write_stderr(&mut self, tone: Tone, text: &str) -> io::Result<()> {
        let tone = if self.err.look.colour { tone } else { Tone::Plain };
        write!(self.err.bytes, "{}", paint(tone, text))?;
        self.flush()
    }

    /// Standard output goes first, so that the two streams keep their order.
    pub(super) fn flush(&mut self) -> io::Result<()> {
        self.out.flush()?;
        // There is nowhere to report that standard error has failed.
        let _ = self.err.flush();
        Ok(())
    }

    /// The exit code, given how the writing has gone so far.
    pub(super) fn finish(mut self, written: io::Result<()>) -> Exit {
        self.exit.after_writing(written.and_then(|()| self.out.flush()))
    }

    /// Shows the errors of `response`, and nothing else.
    pub(super) fn show_trouble(&mut self, response: &Response) -> io::Result<()> {
        let trouble = response.page().lines().filter(|line| line.role == Role::Trouble);
        trouble.for_each(|line| self.err.line(line));
        self.flush()
    }

    pub(super) fn write(&mut self, write: impl FnOnce(&mut StyledText)) -> io::Result<()> {
        let mut text = StyledText::new(Audience { width: self.out.look.width, at_keyboard: false });
        write(&mut text);
        self.print(&text)
    }

    pub(super) fn print(&mut self, text: &StyledText) -> io::Result<()> {
        for line in text.lines() {
            if line.role == Role::Trouble {
                self.err.line(line);
                self.flush()?;
            } else {
                self.out.line(line);
            }
        }
        self.out.flush_if_due()
    }
}
