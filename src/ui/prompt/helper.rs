//! What rustyline calls as keys are pressed: completion, grey hints and colour.

use std::borrow::Cow;
use std::cell::Cell;
use std::io::{self, Write};

use rustyline::completion::{Completer, Pair, longest_common_prefix};
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::hint::{Hint, Hinter};
use rustyline::validate::{ValidationContext, ValidationResult, Validator};
use textwrap::core::display_width;

use super::keys::{FinalKey, Keys};
use super::{file_names, listing};
use crate::present::Tone;
use crate::repl::{Completion, Ghost, Typing};
use crate::ui::output::Look;
use crate::ui::palette::{paint, painted};

const ERASE_REST_OF_ROW: &[u8] = b"\x1b[K";

/// Helps with one line.
pub(super) struct Helper {
    typing: Option<Typing>,
    look: Look,
    prompt_width: usize,
    keys: Keys,
    skips_next_hint: Cell<bool>,
}

impl Helper {
    pub(super) fn new(typing: Option<Typing>, look: Look, prompt_width: usize, keys: Keys) -> Self {
        Self { typing, look, prompt_width, keys, skips_next_hint: Cell::new(false) }
    }

    /// rustyline lists `choices` below the line as it stands, grey hint and all.
    /// If they all begin with more than was `typed`, it first draws the line again.
    fn clear_hint_above(&self, choices: &[String], typed: &str) -> io::Result<()> {
        let shared = longest_common_prefix(choices).unwrap_or_default();
        self.skips_next_hint.set(shared.len() > typed.len());
        io::stdout().write_all(ERASE_REST_OF_ROW)?;
        io::stdout().flush()
    }
}

impl rustyline::Helper for Helper {}

impl Validator for Helper {
    /// The message is shown on the line, which a step would otherwise leave blank.
    fn validate(&self, _: &mut ValidationContext) -> rustyline::Result<ValidationResult> {
        Ok(ValidationResult::Valid(match self.keys.final_key() {
            Some(FinalKey::Step(step)) => Some(step.to_owned()),
            Some(FinalKey::Cancel) | None => None,
        }))
    }
}

impl Completer for Helper {
    type Candidate = Pair;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &rustyline::Context,
    ) -> rustyline::Result<(usize, Vec<Pair>)> {
        let (line, rest) = line.split_at(cursor);
        let (start, choices) = match self.typing.as_ref().map(|typing| typing.complete(line)) {
            Some(Completion::Words { start, words }) => (start, words),
            Some(Completion::FileName(start)) => {
                (start, file_names::starting_with(&line[..start], &line[start..]))
            }
            None => (cursor, Vec::new()),
        };
        if choices.len() > 1 && rest.is_empty() {
            self.clear_hint_above(&choices, &line[start..])?;
        }
        Ok((start, listing::fitted(&choices)))
    }
}

/// A ghost, as rustyline wants it.
pub(super) struct Grey(Ghost);

impl Hint for Grey {
    fn display(&self) -> &str {
        &self.0.text
    }

    fn completion(&self) -> Option<&str> {
        self.0.is_completion.then_some(&self.0.text)
    }
}

impl Hinter for Helper {
    type Hint = Grey;

    fn hint(&self, line: &str, cursor: usize, _: &rustyline::Context) -> Option<Grey> {
        if self.skips_next_hint.take() {
            return None;
        }
        // Without colour a hint would pass for typed text.
        let typing = self.typing.as_ref().filter(|_| self.look.colour && cursor == line.len())?;
        let ghost = typing.ghost(line)?;
        let room = self.look.width.saturating_sub(self.prompt_width + display_width(line) + 1);
        if display_width(&ghost.text) <= room {
            return Some(Grey(ghost));
        }
        let text = ghost.text.chars().take(room.checked_sub(1)?).chain(['…']).collect();
        Some(Grey(Ghost { text, is_completion: false }))
    }
}

impl Highlighter for Helper {
    fn highlight<'l>(&self, text: &'l str, _: usize) -> Cow<'l, str> {
        let Some(typing) = &self.typing else { return text.into() };
        let lines: Vec<_> = text.split('\n').map(|line| painted(typing.highlight(line))).collect();
        lines.join("\n").into()
    }

    fn highlight_hint<'h>(&self, hint: &'h str) -> Cow<'h, str> {
        paint(Tone::Faint, hint).to_string().into()
    }

    fn highlight_char(&self, _: &str, _: usize, change: CmdKind) -> bool {
        change != CmdKind::MoveCursor
    }
}
