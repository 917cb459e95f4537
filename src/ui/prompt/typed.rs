//! What comes of asking for a line.

use std::io;

use crate::ui::exit::Exit;
use crate::ui::reporter::Reporter;

pub(super) enum Typed {
    /// A line, or several that were pasted together.
    Line(String),
    /// Ctrl-C.
    Cancelled,
    /// Ctrl-D, or the end of a pipe.
    End,
}

impl Typed {
    /// `text` from a keyboard, less each line in which a byte was not UTF-8.
    pub(super) fn checked(text: String, reporter: &mut Reporter) -> io::Result<Self> {
        let is_sound = |text: &str| !text.contains(char::REPLACEMENT_CHARACTER);
        if is_sound(&text) {
            return Ok(Self::Line(text));
        }
        let mut rest = String::new();
        for line in text.lines() {
            if is_sound(line) {
                rest.extend([line, "\n"]);
            } else {
                let warning = format!("this line was not UTF-8, and is dropped: {line}");
                reporter.problem(Exit::Success, &warning)?;
            }
        }
        Ok(if rest.is_empty() { Self::Cancelled } else { Self::Line(rest) })
    }
}
