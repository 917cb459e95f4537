//! What rustyline calls as keys are pressed: completion, grey hints and colour.

use std::borrow::Cow;
use std::ops::Range;

use rustyline::completion::Completer;
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::hint::{Hint, Hinter};
use rustyline::validate::Validator;
use textwrap::core::display_width;

use super::completion::Context;
use crate::language::{Entry, command_span, parse};
use crate::model::GameKind;
use crate::model::onu::Card;
use crate::model::toki::Cell;
use crate::ui::text::{Look, Tone};

/// Helps with one line. A line that is no command, such as a yes or no, has no context.
pub(super) struct Helper {
    pub(super) context: Option<Context>,
    pub(super) look: Look,
    pub(super) prompt_width: usize,
}

/// Grey text after the cursor.
pub(super) struct Grey {
    text: String,
    /// Whether the right arrow types it.
    is_completion: bool,
}

impl rustyline::Helper for Helper {}

impl Validator for Helper {}

impl Completer for Helper {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &rustyline::Context,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        Ok(self
            .context
            .as_ref()
            .map(|context| context.candidates(&line[..cursor]))
            .unwrap_or_default())
    }
}

impl Hint for Grey {
    fn display(&self) -> &str {
        &self.text
    }

    fn completion(&self) -> Option<&str> {
        self.is_completion.then_some(&self.text)
    }
}

impl Hinter for Helper {
    type Hint = Grey;

    fn hint(&self, line: &str, cursor: usize, _: &rustyline::Context) -> Option<Grey> {
        // Without colour a hint would pass for typed text.
        let context = self.context.as_ref().filter(|_| self.look.colour && cursor == line.len())?;
        let (start, candidates) = context.candidates(line);
        let grey = if start == line.len() {
            Grey { text: context.reminder(line)?, is_completion: false }
        } else if parse(&format!("{}{line}", context.begun)).is_ok() {
            // `s` is a whole move, and should not look like the start of `start`.
            return None;
        } else {
            match candidates.first()?.get(line.len() - start..)? {
                " " => Grey {
                    text: format!(" {}", context.reminder(&format!("{line} "))?),
                    is_completion: false,
                },
                rest => Grey { text: rest.to_owned(), is_completion: true },
            }
        };
        let room = self.look.width.saturating_sub(self.prompt_width + display_width(line) + 1);
        Some(if display_width(&grey.text) <= room {
            grey
        } else {
            Grey { text: clipped(&grey.text, room)?, is_completion: false }
        })
    }
}

fn clipped(text: &str, room: usize) -> Option<String> {
    Some(text.chars().take(room.checked_sub(1)?).chain(['…']).collect())
}

impl Highlighter for Helper {
    fn highlight<'l>(&self, text: &'l str, _: usize) -> Cow<'l, str> {
        let Some(context) = &self.context else { return text.into() };
        text.split('\n')
            .map(|line| highlighted(line, context))
            .collect::<Vec<_>>()
            .join("\n")
            .into()
    }

    fn highlight_hint<'h>(&self, hint: &'h str) -> Cow<'h, str> {
        Tone::Faint.paint(hint).to_string().into()
    }

    fn highlight_char(&self, _: &str, _: usize, change: CmdKind) -> bool {
        change != CmdKind::MoveCursor
    }
}

fn highlighted(line: &str, context: &Context) -> String {
    let end = command_span(line).end;
    let mistake = mistake(line, context).filter(|span| span.end <= end).unwrap_or(end..end);
    let words = |text: &str| {
        text.split_inclusive([' ', ',', '='])
            .map(|word| painted(word, context.front))
            .collect::<String>()
    };
    format!(
        "{}{}{}{}",
        words(&line[..mistake.start]),
        Tone::Mistake.paint(&line[mistake.clone()]),
        &line[mistake.end..end],
        Tone::Faint.paint(&line[end..])
    )
}

/// The wrong part of `line`. A last word that could still come right is not yet wrong.
fn mistake(line: &str, context: &Context) -> Option<Range<usize>> {
    let span = parse(&format!("{}{line}", context.begun)).err()?.span();
    let span = span.start.checked_sub(context.begun.len())?..span.end - context.begun.len();
    let is_unfinished = span.end == line.len() && !context.candidates(line).1.is_empty();
    (!is_unfinished).then_some(span)
}

/// A word, with the sign or space that ends it.
fn painted(piece: &str, front: GameKind) -> String {
    let (word, ending) = piece.split_at(piece.trim_end_matches([' ', ',', '=']).len());
    let card = Card::named(word).filter(|_| front == GameKind::Onu || Cell::named(word).is_none());
    let tone = match card {
        Some(card) => Tone::Card(card.colour()),
        None if Entry::find(word).is_some() => Tone::Command,
        None => Tone::Heading,
    };
    format!("{}{ending}", tone.paint(word))
}
