//! A command is for the session or for the store, and so are its effect and its reply.

use crate::model::GameKind;
use crate::session::{self, Content, Event, SessionEvent};
use crate::store;

pub(super) enum Effect {
    Session(session::Effect),
    Store(Box<store::Effect>),
}

#[derive(Clone, Debug)]
pub(crate) enum Reply {
    Session(session::Reply),
    Store(Box<store::Reply>),
}

impl Effect {
    /// Whether it takes the game of this kind off the table.
    pub(super) fn replaces(&self, kind: GameKind) -> bool {
        match self {
            Self::Session(effect) => effect.replaces(kind),
            Self::Store(effect) => effect.replaces(kind),
        }
    }
}

impl Reply {
    pub(super) fn of_session(&self) -> Option<&session::Reply> {
        match self {
            Self::Session(reply) => Some(reply),
            Self::Store(_) => None,
        }
    }

    pub(crate) fn events(&self) -> &[Event] {
        self.of_session().map_or(&[], session::Reply::events)
    }

    /// Whether all that it does is to put a game before the player.
    pub(crate) fn lays_table(&self) -> bool {
        match self {
            Self::Session(reply) => match reply.content() {
                Content::Shown(_) | Content::Loaded(_) => true,
                Content::Played(_) => self.game_begun().is_some(),
                _ => false,
            },
            Self::Store(reply) => matches!(**reply, store::Reply::Resumed(_)),
        }
    }

    /// Whether a lesson did not keep its move, so that the moves typed after it make no sense.
    pub(super) fn is_taken_back(&self) -> bool {
        self.of_session().is_some_and(|reply| matches!(reply.content(), Content::TakenBack(_)))
    }

    /// The kind of game that it made, if it made one.
    pub(super) fn game_begun(&self) -> Option<GameKind> {
        let &[Event::Session(SessionEvent::NewGame { game, .. }), ..] = self.events() else {
            return None;
        };
        Some(game)
    }
}
