//! What an accepted command comes to, before the session takes it in.

use super::dealer::Opening;
use super::journal::Note;
use super::teaching::LessonOpening;
use super::{Content, Event, Game};
use crate::model::GameKind;

pub(crate) enum Effect {
    Game(GameKind, GameEffect),
    /// This takes the place of the game of its kind.
    Learn(Box<LessonOpening>),
    /// This game comes to the front, unseen.
    Front(GameKind),
    Save {
        name: String,
        replace: bool,
    },
    Load {
        name: String,
        /// Whether to refuse a script that would only clear the table.
        needs_game: bool,
    },
    /// Nothing changes.
    Say(Content),
}

/// What happens to one game, which is first made if there is none.
pub(crate) enum GameEffect {
    /// This game takes the place of the last.
    Open(Box<Opening>),
    /// The game moves on to this state, by this move and with these events.
    Advance(Box<Game>, Note, Vec<Event>),
    Undo,
    Redo,
    /// The game comes to the front with this to show.
    Present(Content),
    /// This is shown, and the front is left as it is.
    Tell(Content),
    /// The same, and it counts as a hint.
    Advise(Content, Note),
}

impl Effect {
    /// Whether it takes the game of this kind off the table.
    pub(crate) fn replaces(&self, kind: GameKind) -> bool {
        match self {
            Self::Game(game, effect) => *game == kind && matches!(effect, GameEffect::Open(_)),
            Self::Learn(opening) => opening.history.current().kind() == kind,
            Self::Load { .. } => true,
            Self::Front(_) | Self::Save { .. } | Self::Say(_) => false,
        }
    }

    /// The game that it would begin, and the first line of that game's journal.
    pub(crate) fn opening(&self) -> Option<(&Game, String)> {
        let Self::Game(_, GameEffect::Open(opening)) = self else { return None };
        Some((&opening.game, format!("{}\n", opening.order)))
    }

    /// Whether a save has to repeat it.
    pub(crate) fn lengthens_history(&self) -> bool {
        let Self::Game(_, effect) = self else { return false };
        match effect {
            GameEffect::Advance(..) | GameEffect::Advise(..) => true,
            GameEffect::Undo | GameEffect::Redo => true,
            GameEffect::Open(_) | GameEffect::Present(_) | GameEffect::Tell(_) => false,
        }
    }
}
