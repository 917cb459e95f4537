//! A page of tagged text, and the ways to write on it.

use std::fmt::{self, Display, Write};
use std::ops::Range;

use textwrap::core::display_width;

use super::span::{Flow, PageLine, Role, Tone};
use crate::model::GameKind;
use crate::model::onu::Card;

/// Whom a page is written for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Audience {
    /// How many columns a picture may take.
    pub width: usize,
    /// Whether a player is waiting to type the next move.
    pub at_keyboard: bool,
}

impl Default for Audience {
    /// The reader of a transcript.
    fn default() -> Self {
        Self { width: 80, at_keyboard: false }
    }
}

/// Lines of text, tagged by meaning. It prints as plain text, unwrapped.
///
/// A board has a hundred spans, so they share one string instead of owning one each.
#[derive(Clone, Debug)]
pub struct Page {
    pub(crate) audience: Audience,
    text: String,
    /// Where each span begins within its line, and its tone.
    starts: Vec<(usize, Tone)>,
    lines: Vec<Extent>,
    /// The line being written, which so far has only its beginning and its role.
    open: Extent,
    /// The tone of that line's last span, if it has one.
    tone: Option<Tone>,
}

/// A line's share of the text and of the spans.
#[derive(Clone, Debug)]
struct Extent {
    text: Range<usize>,
    starts: Range<usize>,
    flow: Flow,
    role: Role,
}

impl Page {
    pub(crate) fn new(audience: Audience) -> Self {
        let open = Extent { text: 0..0, starts: 0..0, flow: Flow::Prose, role: Role::Message };
        Self {
            audience,
            text: String::new(),
            starts: Vec::new(),
            lines: Vec::new(),
            open,
            tone: None,
        }
    }

    /// Makes room for a board and what is said of it, so that the page need not grow by steps.
    pub(crate) fn reserve(&mut self) {
        self.text.reserve(1000);
        self.starts.reserve(60);
        self.lines.reserve(20);
    }

    /// Adds the lines of `other` below its own.
    pub(crate) fn append(&mut self, other: &Self) {
        for line in other.lines() {
            self.as_role(line.role, |page| {
                line.spans().for_each(|span| _ = page.put(span.tone, span.text));
                page.end(line.flow);
            });
        }
    }

    /// Its lines, from the top.
    pub fn lines(&self) -> impl Iterator<Item = PageLine<'_>> {
        self.lines.iter().map(|line| PageLine {
            text: &self.text[line.text.clone()],
            flow: line.flow,
            role: line.role,
            starts: &self.starts[line.starts.clone()],
        })
    }

    pub(crate) fn width(&self) -> usize {
        self.audience.width
    }

    /// Gives `role` to the lines that `write` writes.
    pub(crate) fn as_role(&mut self, role: Role, write: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.open.role, role);
        write(self);
        self.open.role = outer;
    }

    /// Adds `text` to the line, exactly as it is.
    pub(crate) fn put(&mut self, tone: Tone, text: &str) -> &mut Self {
        if !text.is_empty() {
            self.take_tone(tone);
            self.text.push_str(text);
        }
        self
    }

    /// Like [`Self::put`], for anything that can be displayed.
    pub(crate) fn show(&mut self, tone: Tone, text: impl Display) -> &mut Self {
        self.take_tone(tone);
        // Writing to a `String` cannot fail.
        let _ = write!(self.text, "{text}");
        self
    }

    pub(crate) fn letter(&mut self, tone: Tone, letter: char) -> &mut Self {
        self.take_tone(tone);
        self.text.push(letter);
        self
    }

    pub(crate) fn plain(&mut self, text: &str) -> &mut Self {
        self.put(Tone::Plain, text)
    }

    /// Adds words of ours, in which backticks mark what can be typed. A user's
    /// text goes through [`Self::plain`] instead, so that it is never taken for a command.
    pub(crate) fn say(&mut self, words: &str) -> &mut Self {
        self.say_with(words, Self::plain)
    }

    /// The same, and the names of cards get their colours.
    pub(crate) fn say_cards(&mut self, words: &str) -> &mut Self {
        const ENDINGS: [char; 5] = [' ', ',', '.', ':', ';'];
        self.say_with(words, |page, words| {
            words.split_inclusive(ENDINGS).fold(page, |page, piece| {
                let (word, ending) = piece.split_at(piece.trim_end_matches(ENDINGS).len());
                let tone = Card::named(word).map_or(Tone::Plain, |card| Tone::Card(card.colour()));
                page.put(tone, word).plain(ending)
            })
        })
    }

    /// Words about `game`. In Tokimon, `B3` is no card.
    pub(crate) fn say_in(&mut self, game: GameKind, words: &str) -> &mut Self {
        match game {
            GameKind::Toki => self.say(words),
            GameKind::Onu => self.say_cards(words),
        }
    }

    fn say_with(
        &mut self,
        words: &str,
        say: for<'a> fn(&'a mut Self, &str) -> &'a mut Self,
    ) -> &mut Self {
        for (place, part) in words.split('`').enumerate() {
            self.plain(if place == 0 { "" } else { "`" });
            if place % 2 == 0 {
                say(self, part)
            } else {
                self.put(Tone::Command, part)
            };
        }
        self
    }

    /// Adds spaces until the line is `column` columns wide.
    pub(crate) fn pad_to(&mut self, column: usize) -> &mut Self {
        let width = display_width(&self.text[self.open.text.start..]);
        self.plain(&" ".repeat(column.saturating_sub(width)))
    }

    /// Ends the line, less any padding at its end.
    pub(crate) fn end(&mut self, flow: Flow) {
        let Extent { text, starts, role, .. } = self.open.clone();
        let length = self.text[text.start..].trim_ascii_end().len();
        self.text.truncate(text.start + length);
        while self.starts[starts.start..].last().is_some_and(|&(start, _)| start >= length) {
            self.starts.pop();
        }
        let (text, starts) = (text.start..self.text.len(), starts.start..self.starts.len());
        (self.open.text.start, self.open.starts.start) = (text.end, starts.end);
        self.lines.push(Extent { text, starts, flow, role });
        self.tone = None;
    }

    /// Ends a line that is laid out in columns, or leaves a blank one.
    pub(crate) fn end_line(&mut self) {
        self.end(Flow::Fixed);
    }

    pub(crate) fn end_prose(&mut self) {
        self.end(Flow::Prose);
    }

    /// A whole paragraph of words as for [`Self::say`].
    pub(crate) fn prose(&mut self, words: &str) {
        self.say(words).end_prose();
    }

    fn take_tone(&mut self, tone: Tone) {
        if self.tone != Some(tone) {
            self.tone = Some(tone);
            self.starts.push((self.text.len() - self.open.text.start, tone));
        }
    }
}

impl Display for Page {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.lines().try_for_each(|line| writeln!(f, "{}", line.text))
    }
}
