//! Lines of text that are tagged by meaning: how they are written, and what a front end reads.

use std::fmt::{self, Display, Write};
use std::ops::Range;

use serde::Serialize;
use textwrap::core::display_width;

use crate::model::GameKind;
use crate::model::onu::{Card, Colour};
use crate::model::toki::Pencil;

/// Whom a text is written for.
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
pub struct StyledText {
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

impl StyledText {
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

    /// Makes room for a board and what is said of it, so that it need not grow by steps.
    pub(crate) fn reserve(&mut self) {
        self.text.reserve(1000);
        self.starts.reserve(60);
        self.lines.reserve(20);
    }

    /// Adds the lines of `other` below its own.
    pub(crate) fn append(&mut self, other: &Self) {
        for line in other.lines() {
            self.as_role(line.role, |out| {
                line.spans().for_each(|span| _ = out.put(span.tone, span.text));
                out.end(line.flow);
            });
        }
    }

    /// Its lines, from the top.
    pub fn lines(&self) -> impl Iterator<Item = StyledLine<'_>> {
        self.lines.iter().map(|line| StyledLine {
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
        self.say_with(words, |out, words| {
            words.split_inclusive(ENDINGS).fold(out, |out, piece| {
                let (word, ending) = piece.split_at(piece.trim_end_matches(ENDINGS).len());
                let tone = Card::named(word).map_or(Tone::Plain, |card| Tone::Card(card.colour()));
                out.put(tone, word).plain(ending)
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

    /// Takes back the last line, if it is a blank one.
    pub(crate) fn drop_blank_line(&mut self) {
        self.lines.pop_if(|line| line.text.is_empty());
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

impl Display for StyledText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.lines().try_for_each(|line| writeln!(f, "{}", line.text))
    }
}

/// What a piece of text means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tone {
    /// Nothing in particular.
    Plain,
    /// Frames, unvisited ground and comments.
    Faint,
    /// A title, or a figure that should stand out.
    Heading,
    /// Something the player can type.
    Command,
    /// A Tokimon, a win or a pass.
    Good,
    /// A Fokimon, a loss or a failure.
    Bad,
    /// The wrong part of a line being typed.
    Mistake,
    /// A spell, or the mark that one left.
    Spell,
    /// The player's place on the map.
    Player,
    /// A sense count, from 1 to 8.
    Count(u8),
    /// A card of this colour.
    Card(Colour),
    /// A flag on the map.
    Flag,
    /// A note, in one of the two pencils.
    Pencil(Pencil),
}

/// A piece of text in one tone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Span<'a> {
    /// Plain text, with no control character in it.
    pub text: &'a str,
    /// What it means.
    pub tone: Tone,
}

/// How a line meets the edge of the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Flow {
    /// A paragraph, to be wrapped.
    Prose,
    /// A paragraph that belongs to the one above, to be wrapped and indented.
    Detail,
    /// Laid out in columns, and never to be wrapped.
    Fixed,
}

/// What a line is for, so that a front end can send it elsewhere or leave it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Role {
    /// What happened, or the answer that was asked for.
    Message,
    /// A board, cards or a table, which a front end may prefer to draw itself.
    Picture,
    /// What to type next.
    Guidance,
    /// An error or a warning.
    Trouble,
}

/// One line of a text.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct StyledLine<'a> {
    /// All of its text.
    pub text: &'a str,
    /// How it meets the edge of the screen.
    pub flow: Flow,
    /// What it is for.
    pub role: Role,
    /// Where each span begins in `text`, and its tone.
    pub(super) starts: &'a [(usize, Tone)],
}

impl<'a> StyledLine<'a> {
    /// Its text, tone by tone.
    pub fn spans(&self) -> impl Iterator<Item = Span<'a>> + use<'a> {
        let Self { text, starts, .. } = *self;
        let ends = starts.iter().skip(1).map(|&(start, _)| start).chain([text.len()]);
        starts
            .iter()
            .zip(ends)
            .map(move |(&(start, tone), end)| Span { text: &text[start..end], tone })
    }
}
