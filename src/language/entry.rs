//! What the table of commands holds for each one.

use super::parser::Parsed;
use super::{Command, Verb};
use crate::model::GameKind;

/// Whom a command addresses, and so where the help lists it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Section {
    /// This game only.
    Game(GameKind),
    /// The game named by a prefix, or else the one in front.
    EitherGame,
    /// The session as a whole.
    Session,
    /// The replay that is open.
    Replay,
}

impl Section {
    /// Whether its commands may follow `prefix`, or a `!` if there is none.
    pub(super) fn suits(self, prefix: Option<GameKind>) -> bool {
        match self {
            Self::Game(game) => agree(Some(game), prefix),
            Self::EitherGame => true,
            Self::Session | Self::Replay => false,
        }
    }
}

/// Whether two things can be of the same game.
pub(super) fn agree(one: Option<GameKind>, other: Option<GameKind>) -> bool {
    one.zip(other).is_none_or(|(one, other)| one == other)
}

/// One command: its words, its help, and its rule in the parser.
#[derive(Debug)]
#[non_exhaustive]
pub struct Entry {
    /// The word that starts it, and then any other words for it.
    pub names: &'static [&'static str],
    /// Whom it addresses.
    pub section: Section,
    /// The shape of what follows the name.
    pub arguments: &'static str,
    /// What it does, in a few words.
    pub summary: &'static str,
    /// The rest of what a player should know.
    pub details: &'static str,
    /// Lines that a prompt accepts, in order.
    pub examples: &'static [&'static str],
    pub(super) rule: Rule,
}

impl Entry {
    /// The word that the help lists it by.
    pub fn name(&self) -> &'static str {
        self.names[0]
    }
}

impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        self.names == other.names
    }
}

impl Eq for Entry {}

/// How the parser reads the rest of a line that begins with a command's word.
#[derive(Debug)]
pub(super) enum Rule {
    /// The word alone is this verb.
    Alone(Verb),
    /// This reads a verb's arguments, given any game that was named before it.
    Game(fn(&str, Option<GameKind>) -> Parsed<'_, Verb>),
    /// The word is a game's name, alone or before a command.
    Prefix(GameKind),
    /// This reads the arguments of a command for the session or the store.
    Session(fn(&str) -> Parsed<'_, Command>),
}
