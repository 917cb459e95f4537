//! Where lines come from, and what is wanted back.

use std::sync::Arc;

use crate::present::Audience;

/// Where lines come from.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Source {
    /// The script of this name; `-` is standard input.
    Script(Arc<str>),
    /// A program, which waits for each answer.
    Pipe,
    /// A person.
    Keyboard,
}

impl Source {
    /// The name that an error gives it. A player needs none.
    pub(crate) fn name(&self) -> Option<&str> {
        match self {
            Self::Script(name) if &**name != "-" => Some(name),
            Self::Script(_) | Self::Pipe => Some("<stdin>"),
            Self::Keyboard => None,
        }
    }

    /// The `file` of a JSON record.
    pub(super) fn file(&self) -> Option<&str> {
        match self {
            Self::Script(name) => Some(name),
            Self::Pipe | Self::Keyboard => None,
        }
    }
}

/// What a response holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Text for people.
    Text,
    /// A record for each line, so there are no shorthands, and no questions about spells.
    Json,
}

/// How a [`Repl`](super::Repl) talks.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// Where lines come from.
    pub source: Source,
    /// What a response holds.
    pub format: Format,
    /// Whether to leave out all but errors.
    pub quiet: bool,
    /// How many columns a picture may take.
    pub width: usize,
    /// Whether an error that has a JSON record is on the page too.
    pub repeats_errors: bool,
}

impl Options {
    /// Text for a screen of 80 columns.
    pub fn new(source: Source) -> Self {
        let width = Audience::default().width;
        Self { source, format: Format::Text, quiet: false, width, repeats_errors: true }
    }

    pub(super) fn at_keyboard(&self) -> bool {
        self.source == Source::Keyboard
    }

    pub(super) fn has_shorthands(&self) -> bool {
        self.at_keyboard() && self.format == Format::Text
    }

    pub(crate) fn wants_text(&self) -> bool {
        self.format == Format::Text && !self.quiet
    }
}
