//! What the table of commands holds for each one.

use crate::model::GameKind;
use crate::model::toki::SpellKind;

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
}

impl Section {
    /// Whether its commands may follow `prefix`, or a `!` if there is none.
    pub(super) fn suits(self, prefix: Option<GameKind>) -> bool {
        match self {
            Self::Game(game) => agree(Some(game), prefix),
            Self::EitherGame => true,
            Self::Session => false,
        }
    }
}

/// Whether two things can be of the same game.
pub(super) fn agree(one: Option<GameKind>, other: Option<GameKind>) -> bool {
    one.zip(other).is_none_or(|(one, other)| one == other)
}

/// One command: its words, its help, and what the parser knows it as.
#[derive(Debug)]
#[non_exhaustive]
pub struct Entry {
    /// The word that starts it.
    pub name: &'static str,
    /// Other words for it.
    pub aliases: &'static [&'static str],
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
    pub(super) head: Head,
}

impl Entry {
    pub(super) fn names(&self) -> impl Iterator<Item = &'static str> {
        std::iter::once(self.name).chain(self.aliases.iter().copied())
    }
}

impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Entry {}

/// A command word, which tells the parser how to read the rest of the line.
#[derive(Clone, Copy, Debug)]
pub(super) enum Head {
    Game(GameWord),
    /// A game's name, alone or before a command.
    Prefix(GameKind),
    Session(SessionWord),
}

/// A word that starts a command for a game.
#[derive(Clone, Copy, Debug)]
pub(super) enum GameWord {
    Start,
    Move,
    Goto,
    Explore,
    Flag,
    Unflag,
    Sweep,
    Spell,
    Cast(SpellKind),
    Play,
    Try,
    Review,
    New,
    Daily,
    Restart,
    Resign,
    Show,
    Hint,
    Nudge,
    Undo,
    Redo,
    Expect,
}

/// A word that starts a command for the session.
#[derive(Clone, Copy, Debug)]
pub(super) enum SessionWord {
    Not,
    Save { replace: bool },
    Load,
    Store(StoreWord),
    Front,
    Learn,
    Rules,
    Help,
    Quit,
}

/// A word that starts a command for the store.
#[derive(Clone, Copy, Debug)]
pub(super) enum StoreWord {
    Resume,
    Saves,
    Forget,
    Stats,
    Share,
    Calendar,
    Export,
    Import,
}
