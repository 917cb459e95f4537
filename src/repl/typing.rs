//! Help with a line while it is being typed: completion, a grey hint, and tones.

use std::ops::Range;

use super::completion::Completion;
use super::shorthand::{self, Shorthand};
use crate::language::{Entry, SyntaxError, command_span, parse};
use crate::model::onu::{self, Card};
use crate::model::toki::{Cell, Game, View};
use crate::model::{Day, GameKind, Status};
use crate::present::{Span, Tone};
use crate::session::{Guide, Session};

/// Helps with one line. It is a snapshot, so an editor can own it.
#[derive(Clone, Debug)]
pub struct Typing {
    /// The start of the command, while a question asks for its rest.
    pub(super) begun: String,
    pub(super) front: GameKind,
    pub(super) status: Option<Status>,
    pub(super) is_guided: bool,
    pub(super) is_replaying: bool,
    /// Whether Tokimon is played by its counts, and so cell by cell.
    pub(super) has_counts: bool,
    /// The Tokimon game, if it is a quest or a lock.
    pub(super) aimed: Option<View>,
    pub(super) onu: Option<onu::Game>,
    pub(super) has_shorthands: bool,
}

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
        let (guide, session) = (session.guide(session.front()), session.shown());
        Self {
            begun,
            has_shorthands,
            front: session.front(),
            status: session.game(session.front()).map(|game| game.status()),
            is_guided: guide.is_some(),
            is_replaying: matches!(guide, Some(Guide::Replay(_))),
            has_counts: session.toki_rules().has_counts(),
            aimed: session.toki().filter(|game| game.rules().casts_need_targets()).map(Game::view),
            onu: session.onu().cloned(),
        }
    }

    /// What to show faintly after `line`.
    pub fn ghost(&self, line: &str) -> Option<Ghost> {
        let reminder = |text| Ghost { text, is_completion: false };
        let (start, words) = match self.complete(line) {
            Completion::Words { start, words } => (start, words),
            Completion::FileName(start) => (start, Vec::new()),
        };
        if start == line.len() {
            return self.reminder(line).map(reminder);
        }
        // `s` is a whole move, and should not look like the start of `start`.
        self.error(line)?;
        Some(match words.first()?.get(line.len() - start..)? {
            " " => reminder(format!(" {}", self.reminder(&format!("{line} "))?)),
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
        let line = format!("{}{line}", self.begun);
        let is_short = || {
            Shorthand::read(&line, self.front).is_some()
                || shorthand::dated(&line, || Day::new(2027, 1, 31)).is_some()
                || shorthand::parse_leniently(shorthand::in_full(&line).as_ref().unwrap_or(&line))
                    .is_ok()
        };
        parse(&line).err().filter(|_| !(self.has_shorthands && is_short()))
    }

    /// The wrong part of `line`. A last word that could still come right is not yet wrong.
    fn mistake(&self, line: &str) -> Option<Range<usize>> {
        let (span, begun) = (self.error(line)?.span(), self.begun.len());
        let span = span.start.checked_sub(begun)?..span.end - begun;
        let is_unfinished =
            matches!(self.complete(line), Completion::Words { words, .. } if !words.is_empty());
        (!is_unfinished).then_some(span)
    }

    fn tone(&self, word: &str) -> Tone {
        let could_be_a_cell = self.front == GameKind::Toki && Cell::named(word).is_some();
        match Card::named(word).filter(|_| !could_be_a_cell) {
            Some(card) => Tone::Card(card.colour()),
            None if Entry::find(word).is_some() => Tone::Command,
            None => Tone::Heading,
        }
    }
}

const SEPARATORS: [char; 3] = [' ', ',', '='];
