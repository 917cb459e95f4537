//! What came of a line, as text and as JSON.

use std::fmt::Display;

use serde::Serialize;

use super::options::Options;
use crate::language::{Command, Problem, SourceLine, SyntaxError, command_span};
use crate::present::diagnostic::{self, Diagnostic, Severity};
use crate::present::json::{self, Extra, Record};
use crate::present::phrase::defused;
use crate::present::{Audience, Page, Tone};
use crate::session::{Answer, Refusal, Reply, Session};

/// How a line fared. Later ones are worse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    /// It went through, or held nothing to do.
    Accepted,
    /// It is a command, and was refused.
    Refused,
    /// It is no command.
    Invalid,
}

/// An error, as a program would want it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Fault {
    /// The stable word for its kind.
    pub code: &'static str,
    /// The cause and the cure.
    pub message: String,
    /// The line that it lies in, if it lies in one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
}

/// All that there is to show for one submitted line.
#[derive(Clone, Debug)]
pub struct Response {
    options: Options,
    page: Page,
    records: Vec<String>,
    replies: Vec<(Command, Reply)>,
    verdict: Verdict,
    fault: Option<Fault>,
    pub(super) is_last: bool,
    pub(super) clears_screen: bool,
}

impl Response {
    pub(crate) fn new(options: &Options) -> Self {
        Self {
            options: options.clone(),
            page: Page::new(Audience { width: options.width, at_keyboard: options.at_keyboard() }),
            records: Vec::new(),
            replies: Vec::new(),
            verdict: Verdict::Accepted,
            fault: None,
            is_last: false,
            clears_screen: false,
        }
    }

    /// The text for people, errors included.
    pub fn page(&self) -> &Page {
        &self.page
    }

    /// The JSON, one line for each command.
    pub fn records(&self) -> &[String] {
        &self.records
    }

    /// At a keyboard, each command that went through, for a front end that draws its own answers.
    pub fn replies(&self) -> &[(Command, Reply)] {
        &self.replies
    }

    /// The worst that happened.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// The first error, if there was one.
    pub fn fault(&self) -> Option<&Fault> {
        self.fault.as_ref()
    }

    /// Whether the conversation has ended.
    pub fn is_last(&self) -> bool {
        self.is_last
    }

    /// Whether the screen is to be cleared before the page is shown.
    pub fn clears_screen(&self) -> bool {
        self.clears_screen
    }

    /// Drops what an accepted line gave, once that is shown.
    pub(super) fn clear(&mut self) {
        self.page.clear();
        self.records.clear();
        self.replies.clear();
    }

    /// Writes text for people, unless the options rule it out.
    pub(crate) fn say(&mut self, write: impl FnOnce(&mut Page)) {
        if self.options.wants_text() {
            write(&mut self.page);
        }
    }

    /// Reports trouble that lies in no one line. Only a warning leaves the verdict alone.
    pub(super) fn trouble(&mut self, label: Severity, message: &str) {
        if label != Severity::Warning {
            self.verdict = self.verdict.max(Verdict::Refused);
        }
        diagnostic::trouble(&mut self.page, label, message);
    }

    /// Shows a line as if it had been typed at `prompt`.
    pub(super) fn echo(&mut self, prompt: &str, line: impl Display) {
        self.say(|page| page.put(Tone::Heading, prompt).show(Tone::Command, line).end_line());
    }

    /// Notes a command that went through. Its text is written apart, since several may share one.
    pub(super) fn accepted(
        &mut self,
        (line, command): (SourceLine, &Command),
        reply: &Reply,
        extra: Option<Extra>,
        session: &Session,
    ) {
        self.is_last |= *reply.answer() == Answer::Quit;
        if self.options.at_keyboard() {
            self.replies.push((command.clone(), reply.clone()));
        }
        if self.options.wants_json() && !self.options.quiet {
            let mut record = self.record(line, command, session).accepted(reply, extra, session);
            if let Answer::Refused(refusal) = reply.answer() {
                record =
                    record.with_error(&Diagnostic::of_refusal(refusal, command, line, session));
            }
            self.records.push(json::line(&record));
        }
    }

    pub(super) fn refused(
        &mut self,
        (line, command): (SourceLine, &Command),
        refusal: &Refusal,
        session: &Session,
    ) {
        let diagnostic = Diagnostic::of_refusal(refusal, command, line, session);
        self.fail(Verdict::Refused, &diagnostic, command, session);
    }

    pub(super) fn invalid(&mut self, line: SourceLine, error: &SyntaxError, session: &Session) {
        let is_whole = error.problem() != Problem::LineTooLong;
        let as_written = defused(if is_whole { &line.text[command_span(line.text)] } else { "" });
        self.fail(Verdict::Invalid, &Diagnostic::of_syntax(error, line), as_written, session);
    }

    fn fail(
        &mut self,
        verdict: Verdict,
        diagnostic: &Diagnostic,
        command: impl Display,
        session: &Session,
    ) {
        self.verdict = self.verdict.max(verdict);
        self.fault.get_or_insert_with(|| Fault {
            code: diagnostic.code,
            message: diagnostic.message(),
            line: Some(diagnostic.line.number),
        });
        if self.options.wants_json() {
            let record = self.record(diagnostic.line, command, session).with_error(diagnostic);
            self.records.push(json::line(&record));
        }
        diagnostic.write(&mut self.page, self.options.source.name());
    }

    fn record<'a>(
        &'a self,
        line: SourceLine,
        command: impl Display,
        session: &'a Session,
    ) -> Record<'a> {
        Record::new(self.options.source.file(), line.number, command.to_string(), session)
    }
}
