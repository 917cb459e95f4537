//! A buffer of text that knows how wide it may be and whether it has colour.

use std::fmt::Display;
use std::io::Write;

use textwrap::core::display_width;

use super::Tone;
use crate::model::onu::Card;

/// What a stream can show.
#[derive(Clone, Copy, Debug)]
pub(in crate::ui) struct Look {
    pub(in crate::ui) colour: bool,
    pub(in crate::ui) width: usize,
}

impl Look {
    pub(in crate::ui) const PLAIN: Self = Self { colour: false, width: 80 };

    /// `text` in `tone`, to be set into a longer line.
    pub(in crate::ui) fn paint(self, tone: Tone, text: impl Display) -> String {
        if self.colour { tone.paint(text).to_string() } else { text.to_string() }
    }

    pub(in crate::ui) fn card(self, card: Card) -> String {
        self.paint(Tone::Card(card.colour()), card)
    }
}

/// Text on its way to a stream. Without colour it never holds an escape code,
/// so nothing has to be stripped later.
#[derive(Debug)]
pub(in crate::ui) struct Page {
    pub(in crate::ui) bytes: Vec<u8>,
    pub(in crate::ui) look: Look,
}

impl Page {
    pub(in crate::ui) fn new(look: Look) -> Self {
        Self { bytes: Vec::new(), look }
    }

    #[inline]
    pub(in crate::ui) fn plain(&mut self, text: &str) -> &mut Self {
        self.bytes.extend_from_slice(text.as_bytes());
        self
    }

    #[inline]
    pub(in crate::ui) fn put(&mut self, tone: Tone, text: &str) -> &mut Self {
        if self.look.colour { self.show(tone, text) } else { self.plain(text) }
    }

    /// Like [`Self::put`], for anything that can be displayed.
    pub(in crate::ui) fn show(&mut self, tone: Tone, text: impl Display) -> &mut Self {
        // Writing to a `Vec` cannot fail.
        let _ = if self.look.colour {
            write!(self.bytes, "{}", tone.paint(text))
        } else {
            write!(self.bytes, "{text}")
        };
        self
    }

    pub(super) fn number(&mut self, tone: Tone, number: impl itoa::Integer) -> &mut Self {
        self.put(tone, itoa::Buffer::new().format(number))
    }

    /// ASCII letters, each in its own tone.
    #[inline]
    pub(super) fn letters(&mut self, letters: &[u8], tone_at: impl Fn(usize) -> Tone) -> &mut Self {
        if !self.look.colour {
            self.bytes.extend_from_slice(letters);
            return self;
        }
        for (place, &letter) in letters.iter().enumerate() {
            self.show(
                if letter == b' ' { Tone::Plain } else { tone_at(place) },
                char::from(letter),
            );
        }
        self
    }

    #[inline]
    pub(in crate::ui) fn end_line(&mut self) {
        self.bytes.push(b'\n');
    }

    /// A paragraph, wrapped to the width. What stands in backticks can be typed.
    pub(in crate::ui) fn prose(&mut self, text: &str) {
        self.indented("", text);
    }

    /// Like [`Self::prose`], with `indent` before every line.
    pub(in crate::ui) fn indented(&mut self, indent: &str, text: &str) {
        let marked;
        let mut text = text;
        if self.look.colour {
            marked = with_commands_marked(text);
            text = &marked;
        }
        if indent.len() + text.len() <= self.look.width {
            return self.plain(indent).plain(text).end_line();
        }
        let options = textwrap::Options::new(self.look.width)
            .initial_indent(indent)
            .subsequent_indent(indent)
            .word_splitter(textwrap::WordSplitter::NoHyphenation)
            .break_words(false);
        self.plain(&textwrap::fill(text, options)).end_line();
    }

    /// One line in a frame, for the end of a game.
    pub(super) fn banner(&mut self, tone: Tone, text: &str) {
        let inside = display_width(text) + 4;
        if inside + 2 > self.look.width {
            return self.prose(&self.look.paint(tone, text));
        }
        let rule = "═".repeat(inside);
        for line in [format!("╔{rule}╗"), format!("║  {text}  ║"), format!("╚{rule}╝")]
        {
            self.put(tone, &line).end_line();
        }
    }
}

fn with_commands_marked(text: &str) -> String {
    let mark = |(place, part): (usize, &str)| match place % 2 {
        0 => part.to_owned(),
        _ => Tone::Command.paint(part).to_string(),
    };
    text.split('`').enumerate().map(mark).collect::<Vec<_>>().join("`")
}
