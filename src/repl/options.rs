//! Where lines come from, what is wanted back, and what a conversation opens on.

use std::sync::Arc;

use crate::present::Audience;
use crate::session::Policy;
use crate::store::SessionId;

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
    /// Whether an error that has a JSON record is in the text too.
    pub repeats_errors: bool,
}

impl Options {
    /// Text for a screen of 80 columns.
    pub fn new(source: Source) -> Self {
        let width = Audience::default().width;
        Self { source, format: Format::Text, quiet: false, width, repeats_errors: true }
    }

    /// What lines from its source may do. Text from a pipe may be a stranger's, so it changes
    /// nothing that is stored, and replaces no file.
    pub(super) fn policy(&self) -> Policy {
        let (has_player, is_text) = (self.source == Source::Keyboard, self.format == Format::Text);
        Policy {
            has_player,
            has_shorthands: has_player && is_text,
            asks_for_arguments: is_text,
            echoes_scripts: self.wants_text(),
            persists: has_player,
            continues_puzzles: has_player,
            may_overwrite: has_player,
            load_needs_game: has_player,
        }
    }

    pub(crate) fn wants_text(&self) -> bool {
        self.format == Format::Text && !self.quiet
    }
}

/// What a conversation opens on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Start {
    /// No game from before.
    Fresh,
    /// This line, read with the shorthands. If it is wrong, or only asks for
    /// `stats`, `saves` or `calendar`, the conversation ends with it.
    Line(String),
    /// The script of this name, as by `load`.
    Script(String),
    /// The first lesson that is not done, or else the list of them.
    Lesson,
    /// The session that was played last. At a keyboard, a game that it never
    /// asked for gives way to the newest unfinished one of its kind.
    LastSession,
    /// The session of this id, if there is one. No game is made for it.
    Session(Option<SessionId>),
}
