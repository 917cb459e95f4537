//! What came of a line, as text and as JSON.

use serde::Serialize;

use crate::language::{Command, Refusal, SyntaxError};
use crate::present::{Audience, StyledText};
use crate::session::Reply;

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
    pub(super) text: StyledText,
    pub(super) records: Vec<String>,
    pub(super) verdict: Verdict,
    pub(super) fault: Option<Fault>,
    pub(super) is_last: bool,
    pub(super) clears_screen: bool,
    /// Each command that went through, for a front end that draws its own replies.
    pub(crate) replies: Vec<(Command, Reply)>,
    /// The first, and every warning, for a front end that words its own trouble.
    pub(crate) refusal: Option<Box<Refusal>>,
    pub(crate) warnings: Vec<String>,
    /// The first, for a front end that offers to fix it.
    pub(crate) syntax_error: Option<Box<SyntaxError>>,
    /// Whether it is the help on shorthands, which is no command's reply.
    pub(crate) tells_of_keys: bool,
}

impl Response {
    pub(super) fn new(audience: Audience) -> Self {
        Self {
            text: StyledText::new(audience),
            records: Vec::new(),
            verdict: Verdict::Accepted,
            fault: None,
            is_last: false,
            clears_screen: false,
            replies: Vec::new(),
            refusal: None,
            warnings: Vec::new(),
            syntax_error: None,
            tells_of_keys: false,
        }
    }

    /// This and the `next` as one.
    pub(crate) fn followed_by(mut self, next: Self) -> Self {
        self.text.append(&next.text);
        self.records.extend(next.records);
        self.replies.extend(next.replies);
        self.warnings.extend(next.warnings);
        Self {
            verdict: self.verdict.max(next.verdict),
            fault: self.fault.or(next.fault),
            is_last: next.is_last,
            clears_screen: self.clears_screen || next.clears_screen,
            refusal: self.refusal.or(next.refusal),
            syntax_error: self.syntax_error.or(next.syntax_error),
            tells_of_keys: self.tells_of_keys || next.tells_of_keys,
            ..self
        }
    }

    /// The text for people, errors included.
    pub fn page(&self) -> &StyledText {
        &self.text
    }

    /// The JSON, one line for each command.
    pub fn records(&self) -> &[String] {
        &self.records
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

    /// Whether the screen is to be cleared before the text is shown.
    pub fn clears_screen(&self) -> bool {
        self.clears_screen
    }
}
