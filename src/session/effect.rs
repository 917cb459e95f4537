//! What an accepted command comes to, before the session takes it in.

use super::dealer::Opening;
use super::journal::JournalEntry;
use super::replay::{Goal, Replay};
use super::teaching::LessonOpening;
use super::{Content, Event, Game, Session};
use crate::model::GameKind;
use crate::results::{GameLink, Puzzle};

pub(crate) enum Effect {
    Game(GameKind, GameEffect),
    /// This takes the place of the game of its kind.
    Learn(Box<LessonOpening>),
    Adopt(Box<Adoption>),
    /// This game comes to the front, unseen.
    Front(GameKind),
    Save {
        only: Option<GameKind>,
        name: String,
        replace: bool,
    },
    Load {
        name: String,
        /// Whether to refuse a script that would only clear the table.
        needs_game: bool,
    },
    /// This opens, in the place of any other replay, and runs up to this line.
    OpenReplay(Box<Replay>, usize),
    Step(Goal),
    EndReplay {
        /// Whether its games take the places of the player's.
        is_taken: bool,
    },
    /// This is said in a replay, and is help with a puzzle that may be among the stored games.
    HelpWith(Puzzle, Content),
    /// Nothing changes.
    Say(Content),
}

/// What happens to one game, which is first made if there is none.
pub(crate) enum GameEffect {
    /// This game takes the place of the last.
    Open(Box<Opening>),
    /// The game moves on to this state, by this move and with these events.
    Advance(Box<Game>, JournalEntry, Vec<Event>),
    /// The game has these notes now.
    Annotate(Box<Game>, JournalEntry),
    Undo,
    Redo,
    /// The game comes to the front with this to show.
    Present(Content),
    /// This is shown, and the front is left as it is.
    Tell(Content),
    /// The same, and it counts as a hint.
    Advise(Content, JournalEntry),
}

/// Stored games that take the places of the session's own. It is the one way in which `resume`,
/// `daily`, an import and the start of a prompt change the games.
pub(crate) struct Adoption {
    pub(crate) games: Vec<AdoptedGame>,
    pub(crate) front: GameKind,
    /// What to say then.
    pub(crate) content: Content,
}

pub(crate) struct AdoptedGame {
    pub(crate) kind: GameKind,
    /// The session in which it has been replayed.
    pub(crate) replayed: Session,
    /// Its file, if it has one.
    pub(crate) link: Option<GameLink>,
}

impl Effect {
    /// Whether it takes the game of this kind off the table.
    pub(crate) fn replaces(&self, kind: GameKind) -> bool {
        match self {
            Self::Game(game, effect) => *game == kind && matches!(effect, GameEffect::Open(_)),
            Self::Learn(opening) => opening.history.current().kind() == kind,
            Self::Adopt(adoption) => adoption.games.iter().any(|game| game.kind == kind),
            Self::Load { .. } => true,
            &Self::EndReplay { is_taken } => is_taken,
            Self::OpenReplay(..) | Self::Step(_) | Self::HelpWith(..) => false,
            Self::Front(_) | Self::Save { .. } | Self::Say(_) => false,
        }
    }

    /// Whether a save has to repeat it.
    pub(crate) fn lengthens_history(&self) -> bool {
        use GameEffect::{Advance, Advise, Annotate, Redo, Undo};
        matches!(self, Self::Game(_, Advance(..) | Advise(..) | Annotate(..) | Undo | Redo))
    }
}
