//! An error, set out with its place, its line and a caret.

use std::ops::Range;

use textwrap::core::display_width;

use super::{Page, Tone, escaped};
use crate::language::{Line, is_blank};

/// How many letters of a long line are shown before the caret, under it and after it.
const CONTEXT: usize = 40;

/// Why a line did not go through.
#[derive(Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub(in crate::ui) enum Label {
    /// It is not a command.
    Error,
    Refused,
    /// The player thought better of it.
    Cancelled,
}

/// Something wrong with one line.
pub(in crate::ui) struct Diagnostic<'a> {
    pub(in crate::ui) label: Label,
    pub(in crate::ui) cause: String,
    pub(in crate::ui) remedy: Option<String>,
    pub(in crate::ui) line: Line<'a>,
    pub(in crate::ui) span: Range<usize>,
}

impl Diagnostic<'_> {
    /// The cause and the remedy as one message.
    pub(in crate::ui) fn message(&self) -> String {
        let remedy = self.remedy.as_ref().map(|remedy| format!(". {remedy}")).unwrap_or_default();
        escaped(&format!("{}{remedy}", self.cause)).into_owned()
    }

    /// Writes it for a line of the file called `file`, or for a line just typed.
    pub(in crate::ui) fn write(&self, page: &mut Page, file: Option<&str>) {
        let before = &self.line.text[..self.span.start];
        let place = file.map(|file| {
            format!("{}:{}:{}: ", escaped(file), self.line.number, before.chars().count() + 1)
        });
        let heading =
            format!("{}{}", place.unwrap_or_default(), page.look.paint(Tone::Bad, self.label));
        page.prose(&format!("{heading}: {}", escaped(&self.cause)));
        // A player can see the line above, and a refusal has no one word at fault.
        if file.is_some() || self.label == Label::Error {
            self.excerpt(page);
        }
        if let Some(remedy) = &self.remedy {
            page.indented("  ", &escaped(remedy));
        }
    }

    fn excerpt(&self, page: &mut Page) {
        let text = self.line.text;
        let before = visible(&tail(&text[..self.span.start]));
        let fault = visible(&head(&text[self.span.clone()]));
        let after = if fault.ends_with('…') {
            String::new()
        } else {
            visible(&head(&text[self.span.end..]))
        };
        page.plain(format!("  {before}{fault}{after}").trim_end()).end_line();
        page.plain(&" ".repeat(2 + display_width(&before)));
        page.put(Tone::Bad, &"^".repeat(display_width(&fault).max(1))).end_line();
    }
}

/// Tabs and other blanks become spaces, so that the caret lines up.
fn visible(text: &str) -> String {
    escaped(&text.replace(is_blank, " ")).into_owned()
}

fn head(text: &str) -> String {
    text.char_indices()
        .nth(CONTEXT)
        .map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}

fn tail(text: &str) -> String {
    let start =
        text.char_indices().nth_back(CONTEXT).map(|(start, letter)| start + letter.len_utf8());
    start.map_or_else(|| text.to_owned(), |start| format!("…{}", &text[start..]))
}
