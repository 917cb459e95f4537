//! Tells the user what came of each line, as text or JSON, and keeps the exit code.

use std::fmt::Display;
use std::io;

use super::args::Args;
use super::exit::Exit;
use super::json::{self, Record};
use super::output::Output;
use super::text::diagnostic::{Diagnostic, Label};
use super::text::{self, Page, Tone, escaped, remedy};
use crate::language::{Command, Line, Problem, SyntaxError, command_span};
use crate::model::GameKind;
use crate::session::{Answer, Refusal, Reply, Session};

/// Where lines come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Source<'a> {
    Script(&'a str),
    Pipe,
    Keyboard,
}

impl<'a> Source<'a> {
    /// The name that an error gives it. A player needs none.
    pub(super) fn name(self) -> Option<&'a str> {
        match self {
            Self::Script("-") | Self::Pipe => Some("<stdin>"),
            Self::Script(name) => Some(name),
            Self::Keyboard => None,
        }
    }
}

/// The one way out for everything the program says.
pub(super) struct Reporter {
    out: Output,
    err: Output,
    pub(super) json: bool,
    pub(super) quiet: bool,
    exit: Exit,
}

impl Reporter {
    pub(super) fn new(args: &Args) -> Self {
        let (out, err) = (Output::stdout(args.color), Output::stderr(args.color));
        Self { out, err, json: args.json, quiet: args.quiet, exit: Exit::Success }
    }

    /// The page for standard output, whatever the flags.
    pub(super) fn page(&mut self) -> &mut Page {
        &mut self.out.page
    }

    /// Writes text for people, unless the flags rule it out.
    pub(super) fn say(&mut self, write: impl FnOnce(&mut Page)) {
        if !self.json && !self.quiet {
            write(&mut self.out.page);
        }
    }

    /// Writes to standard error, after all that waits for standard output.
    pub(super) fn aside(&mut self, write: impl FnOnce(&mut Page)) -> io::Result<()> {
        self.out.flush()?;
        write(&mut self.err.page);
        // There is nowhere to report that standard error has failed.
        let _ = self.err.flush();
        Ok(())
    }

    /// Shows a command as if it had been typed at the prompt.
    pub(super) fn echo(&mut self, front: GameKind, command: impl Display) {
        self.say(|page| {
            page.put(Tone::Heading, text::prompt(front)).show(Tone::Command, command).end_line()
        });
    }

    pub(super) fn outcome(
        &mut self,
        (source, line): (Source, Line),
        command: &Command,
        outcome: &Result<Reply, Refusal>,
        session: &Session,
    ) -> io::Result<()> {
        let refused = |refusal: &Refusal| Diagnostic {
            label: if *refusal == Refusal::Cancelled { Label::Cancelled } else { Label::Refused },
            cause: refusal.to_string(),
            remedy: remedy::for_refusal(refusal, command, session),
            line,
            span: command_span(line.text),
        };
        let record = || Record::new(source, line.number, command, session);
        match outcome {
            Err(refusal) => {
                return self.fail(
                    Exit::Refused,
                    source,
                    record(),
                    refusal.code(),
                    &refused(refusal),
                );
            }
            Ok(_) if self.quiet => {}
            Ok(reply) if self.json => {
                let mut record = record();
                record.accept(reply);
                if let Answer::Refused(refusal) = reply.answer() {
                    record.set_error(refusal.code(), refused(refusal).message());
                }
                json::write_line(&mut self.out.page.bytes, &record)?;
            }
            Ok(reply) => text::reply(&mut self.out.page, reply, session),
        }
        self.out.spill()
    }

    pub(super) fn syntax_error(
        &mut self,
        (source, line): (Source, Line),
        error: &SyntaxError,
        session: &Session,
    ) -> io::Result<()> {
        let diagnostic = Diagnostic {
            label: Label::Error,
            cause: error.to_string(),
            remedy: remedy::for_syntax(error, line.text),
            line,
            span: error.span(),
        };
        let is_whole = error.problem() != Problem::LineTooLong;
        let as_written = escaped(if is_whole { &line.text[command_span(line.text)] } else { "" });
        let record = Record::new(source, line.number, &as_written, session);
        self.fail(Exit::Invalid, source, record, error.code(), &diagnostic)
    }

    fn fail(
        &mut self,
        exit: Exit,
        source: Source,
        mut record: Record,
        code: &'static str,
        diagnostic: &Diagnostic,
    ) -> io::Result<()> {
        // A slip at the keyboard is part of play, and no failure of the run.
        if source != Source::Keyboard {
            self.exit = self.exit.max(exit);
        }
        if self.json {
            record.set_error(code, diagnostic.message());
            json::write_line(&mut self.out.page.bytes, &record)?;
        }
        self.aside(|page| diagnostic.write(page, source.name()))
    }

    /// Reports trouble that lies in no one line. With [`Exit::Success`] it is a warning.
    pub(super) fn problem(&mut self, exit: Exit, message: &str) -> io::Result<()> {
        self.exit = self.exit.max(exit);
        let label = if exit == Exit::Success { "warning" } else { "error" };
        self.aside(|page| {
            page.prose(&format!("{}: {}", page.look.paint(Tone::Bad, label), escaped(message)))
        })
    }

    pub(super) fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }

    pub(super) fn measure_terminal(&mut self) {
        self.out.measure();
        self.err.measure();
    }

    /// The exit code, given how the writing has gone so far.
    pub(super) fn finish(mut self, written: io::Result<()>) -> Exit {
        self.exit.after_writing(written.and_then(|()| self.out.flush()))
    }
}
