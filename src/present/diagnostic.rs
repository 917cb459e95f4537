//! An error, set out with its place, its line and a caret.

use std::ops::Range;

use textwrap::core::display_width;

use super::phrase::{defused, escaped, shortened, visible};
use super::remedy;
use super::styled_text::{Flow, Role, StyledText, Tone};
use crate::language::{Order, Refusal, SourceLine, SyntaxError, command_span};
use crate::session::Session;

/// How many letters of a long line are shown before the caret, under it and after it.
const CONTEXT: usize = 40;

/// The kinds of trouble.
#[derive(Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Severity {
    /// A line is not a command, or something else could not be done.
    Error,
    Refused,
    /// The player thought better of it.
    Cancelled,
    /// Play goes on.
    Warning,
}

/// Writes trouble that lies in no one line.
pub(crate) fn trouble(out: &mut StyledText, severity: Severity, message: &str) {
    out.as_role(Role::Trouble, |out| {
        out.show(Tone::Bad, severity).plain(": ").plain(&escaped(message)).end_prose()
    });
}

/// Something wrong with one line.
pub(crate) struct Diagnostic<'a> {
    pub(crate) code: &'static str,
    pub(crate) line: SourceLine<'a>,
    severity: Severity,
    cause: String,
    remedy: Option<String>,
    span: Range<usize>,
}

impl<'a> Diagnostic<'a> {
    /// A line that is a shorthand comes with the commands that it is `short_for`.
    pub(crate) fn of_syntax(
        error: &SyntaxError,
        line: SourceLine<'a>,
        short_for: Option<&[String]>,
    ) -> Self {
        Self {
            code: error.code(),
            line,
            severity: Severity::Error,
            cause: error.to_string(),
            remedy: short_for.map(remedy::for_shorthand).or_else(|| remedy::for_syntax(error)),
            span: error.span(),
        }
    }

    pub(crate) fn of_refusal(
        refusal: &Refusal,
        order: Option<&Order>,
        line: SourceLine<'a>,
        session: &Session,
    ) -> Self {
        Self {
            code: refusal.code(),
            line,
            severity: if *refusal == Refusal::Cancelled {
                Severity::Cancelled
            } else {
                Severity::Refused
            },
            cause: refusal.to_string(),
            remedy: remedy::for_refusal(refusal, order, session),
            span: command_span(line.text),
        }
    }

    /// The same with a better `remedy`, if there is one.
    pub(crate) fn with_remedy(self, remedy: Option<String>) -> Self {
        Self { remedy: remedy.or(self.remedy), ..self }
    }

    /// The cause and the remedy as one message.
    pub(crate) fn message(&self) -> String {
        let remedy = self.remedy.as_ref().map(|remedy| format!(". {remedy}")).unwrap_or_default();
        escaped(&format!("{}{remedy}", self.cause)).into_owned()
    }

    /// Writes it for a line of the file called `file`, or for a line just typed.
    pub(crate) fn write(&self, out: &mut StyledText, file: Option<&str>) {
        out.as_role(Role::Trouble, |out| {
            if let Some(file) = file {
                let column = self.line.text[..self.span.start].chars().count() + 1;
                out.plain(&format!("{}:{}:{column}: ", defused(file), self.line.number));
            }
            trouble(out, self.severity, &self.cause);
            // A player can see the line above, and a refusal has no one word at fault.
            if file.is_some() || self.severity == Severity::Error {
                self.excerpt(out);
            }
            if let Some(remedy) = &self.remedy {
                out.say(&escaped(remedy)).end(Flow::Detail);
            }
        });
    }

    fn excerpt(&self, out: &mut StyledText) {
        let text = self.line.text;
        let before = visible(&tail(&text[..self.span.start]));
        let fault = shortened(&text[self.span.clone()], CONTEXT);
        let rest = if fault.ends_with('…') { "" } else { &text[self.span.end..] };
        let after = shortened(rest, CONTEXT);
        out.plain(&format!("  {before}{fault}{after}")).end_line();
        out.plain(&" ".repeat(2 + display_width(&before)));
        out.put(Tone::Bad, &"^".repeat(display_width(&fault).max(1))).end_line();
    }
}

fn tail(text: &str) -> String {
    let start =
        text.char_indices().nth_back(CONTEXT).map(|(start, letter)| start + letter.len_utf8());
    start.map_or_else(|| text.to_owned(), |start| format!("…{}", &text[start..]))
}
