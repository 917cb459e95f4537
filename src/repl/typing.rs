//! Help with a line while it is being typed: completion, a grey hint, and tones.

use std::ops::Range;

use super::completion::{Completion, Context};
use super::shorthand::{self, Shorthand};
use crate::language::{Entry, SyntaxError, command_span, parse};
use crate::model::onu::Card;
use crate::model::toki::Cell;
use crate::model::{Day, GameKind};
use crate::present::{Span, Tone};
use crate::session::Session;

/// Helps with one line. It is a snapshot, so an editor can own it.
#[derive(Clone, Debug)]
pub struct Typing(Context);

/// Faint text after the cursor.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ghost {
    /// What to show.
    pub text: String,
    /// Whether it is the rest of the word, and not just a reminder.
    pub is_completion: bool,
}

impl Typing {
    pub(super) fn new(session: &Session, begun: String, has_shorthands: bool) -> Self {
        Self(Context::of(session, begun, has_shorthands))
    }

    /// What could stand at the end of `line`.
    pub fn complete(&self, line: &str) -> Completion {
        self.0.complete(line)
    }

    /// What to show faintly after `line`.
    pub fn ghost(&self, line: &str) -> Option<Ghost> {
        let reminder = |text| Ghost { text, is_completion: false };
        let (start, words) = match self.complete(line) {
            Completion::Words { start, words } => (start, words),
            Completion::FileName(start) => (start, Vec::new()),
        };
        if start == line.len() {
            return self.0.reminder(line).map(reminder);
        }
        // `s` is a whole move, and should not look like the start of `start`.
        self.error(line)?;
        Some(match words.first()?.get(line.len() - start..)? {
            " " => reminder(format!(" {}", self.0.reminder(&format!("{line} "))?)),
            rest => Ghost { text: rest.to_owned(), is_completion: true },
        })
    }

    /// The whole of `line`, in the tones of its words, its mistake and its comment.
    pub fn highlight<'a>(&self, line: &'a str) -> Vec<Span<'a>> {
        let end = command_span(line).end;
        let mistake = self.mistake(line).filter(|span| span.end <= end).unwrap_or(end..end);
        let mut spans = Vec::new();
        for piece in line[..mistake.start].split_inclusive(SEPARATORS) {
            let (word, ending) = piece.split_at(piece.trim_end_matches(SEPARATORS).len());
            spans.extend([(word, self.tone(word)), (ending, Tone::Plain)]);
        }
        spans.extend([
            (&line[mistake.clone()], Tone::Mistake),
            (&line[mistake.end..end], Tone::Plain),
            (&line[end..], Tone::Faint),
        ]);
        let spans = spans.into_iter().filter(|(text, _)| !text.is_empty());
        spans.map(|(text, tone)| Span { text, tone }).collect()
    }

    fn error(&self, line: &str) -> Option<SyntaxError> {
        let line = format!("{}{line}", self.0.begun);
        let is_short = || {
            Shorthand::read(&line, self.0.front).is_some()
                || shorthand::dated(&line, || Day::new(2027, 1, 31)).is_some()
                || shorthand::parse_leniently(shorthand::in_full(&line).as_ref().unwrap_or(&line))
                    .is_ok()
        };
        parse(&line).err().filter(|_| !(self.0.has_shorthands && is_short()))
    }

    /// The wrong part of `line`. A last word that could still come right is not yet wrong.
    fn mistake(&self, line: &str) -> Option<Range<usize>> {
        let (span, begun) = (self.error(line)?.span(), self.0.begun.len());
        let span = span.start.checked_sub(begun)?..span.end - begun;
        let is_unfinished =
            matches!(self.complete(line), Completion::Words { words, .. } if !words.is_empty());
        (!is_unfinished).then_some(span)
    }

    fn tone(&self, word: &str) -> Tone {
        let could_be_a_cell = self.0.front == GameKind::Toki && Cell::named(word).is_some();
        match Card::named(word).filter(|_| !could_be_a_cell) {
            Some(card) => Tone::Card(card.colour()),
            None if Entry::find(word).is_some() => Tone::Command,
            None => Tone::Heading,
        }
    }
}

const SEPARATORS: [char; 3] = [' ', ',', '='];
