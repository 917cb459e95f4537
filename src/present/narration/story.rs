//! The sentences of one turn, kept short enough to leave the board on the screen.

use textwrap::core::display_width;

use crate::model::Level;
use crate::present::page::Page;
use crate::present::span::Tone;
use crate::session::{Event, SessionEvent};

/// On a narrower screen no turn fits, so sentences wrap instead of losing their detail.
const LEAST_WIDTH: usize = 60;

/// Sentences that are gathered first, since not all may be told.
pub(super) struct Story {
    width: usize,
    sentences: Vec<Sentence>,
}

/// Plain words, after some in a tone of their own.
struct Sentence {
    tone: Tone,
    lead: String,
    words: String,
}

impl Story {
    pub(super) fn new(page: &Page) -> Self {
        Self { width: page.width().max(LEAST_WIDTH), sentences: Vec::new() }
    }

    pub(super) fn add(&mut self, words: impl Into<String>) {
        self.add_after(Tone::Plain, "", words);
    }

    pub(super) fn add_after(
        &mut self,
        tone: Tone,
        lead: impl Into<String>,
        words: impl Into<String>,
    ) {
        self.sentences.push(Sentence { tone, lead: lead.into(), words: words.into() });
    }

    /// `full` if it fits on one line with so many columns to `spare`, or else `brief`.
    pub(super) fn fitting(&self, full: String, brief: String, spare: usize) -> String {
        if display_width(&full) + spare <= self.width { full } else { brief }
    }

    /// Tells of the moves that `events` take back or make again.
    pub(super) fn add_history(&mut self, events: &[Event]) {
        let count = |is_wanted: fn(&&Event) -> bool| events.iter().filter(is_wanted).count();
        let undone = count(|event| matches!(event, Event::Session(SessionEvent::Undone { .. })));
        let redone = count(|event| matches!(event, Event::Session(SessionEvent::Redone { .. })));
        match (undone, redone) {
            (0, 0) => {}
            (1, _) => self.add("You take back your last move."),
            (2.., _) => self.add(format!("You take back your last {undone} moves.")),
            (0, 1) => self.add("You make that move again."),
            (0, _) => self.add(format!("You make {redone} moves again.")),
        }
    }

    pub(super) fn keep_only_the_last(&mut self) {
        self.sentences.drain(..self.sentences.len().saturating_sub(1));
    }

    /// Writes the sentences, with `say` for their plain words.
    pub(super) fn tell(self, page: &mut Page, say: for<'a> fn(&'a mut Page, &str) -> &'a mut Page) {
        for Sentence { tone, lead, words } in &self.sentences {
            say(page.put(*tone, lead), words).end_prose();
        }
    }
}

/// What follows "New".
pub(super) fn game_name(level: Option<Level>) -> String {
    level.map_or("game".to_owned(), |level| format!("{level} game"))
}
