//! What a front end reads off a page: lines of text, tagged by meaning.

use serde::Serialize;

use crate::model::onu::Colour;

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

/// One line of a page.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct PageLine<'a> {
    /// All of its text.
    pub text: &'a str,
    /// How it meets the edge of the screen.
    pub flow: Flow,
    /// What it is for.
    pub role: Role,
    /// Where each span begins in `text`, and its tone.
    pub(super) starts: &'a [(usize, Tone)],
}

impl<'a> PageLine<'a> {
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
