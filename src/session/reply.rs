//! What a session says to a command that it accepts.

use serde::Serialize;
use strum::VariantNames;

use super::Refusal;
use crate::advice;
use crate::language::{Entry, Errand, Order, Verb};
use crate::model::onu::Pick;
use crate::model::{GameKind, Seed, onu, toki};

/// The outcome of an accepted command.
#[derive(Clone, Debug, PartialEq)]
pub struct Reply {
    pub(super) events: Vec<Event>,
    pub(super) answer: Answer,
}

impl Reply {
    /// What happened, in order.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// What there is to show.
    pub fn answer(&self) -> &Answer {
        &self.answer
    }
}

/// What a front end should show for a command.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Answer {
    /// This game, which the command changed.
    Played(GameKind),
    /// This game, as it was.
    Shown(GameKind),
    /// Advice.
    Hint(Box<Hint>),
    /// The verdict on a finished ONU game.
    Review(Box<advice::onu::Review>),
    /// Nothing: the command did as it said.
    Done,
    /// The refusal that a `!` hoped for.
    Refused(Box<Refusal>),
    /// The name of the file written.
    Saved(String),
    /// The name of the file read.
    Loaded(String),
    /// The list of commands, or one of them.
    Help(Option<&'static Entry>),
    /// How to play this game.
    Rules(GameKind),
    /// The session is to end.
    Quit,
    /// What is asked of the store, which only a `Repl` has.
    Errand(Errand),
    /// The verdict on a finished sense game.
    TokiReview(Box<advice::toki::Review>),
}

/// A hint for either game.
#[derive(Clone, Debug, PartialEq)]
pub enum Hint {
    /// For Tokimon Finder.
    Toki(advice::toki::Hint),
    /// For ONU.
    Onu(advice::onu::Hint),
}

impl Hint {
    /// The command that follows the advice, with its prefix.
    pub fn order(&self) -> Order {
        let verb = match self {
            Self::Toki(hint) => Verb::Toki(hint.action.clone()),
            Self::Onu(hint) => Verb::Play(Pick::Card(hint.best().card)),
        };
        Order { prefix: verb.owner(), verb }
    }
}

/// Something that happened, in a game or to one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Event {
    /// To a game as a whole.
    Session(SessionEvent),
    /// In Tokimon Finder.
    Toki(toki::Event),
    /// In ONU.
    Onu(onu::Event),
}

/// Something that happened to a game as a whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, VariantNames)]
#[serde(tag = "type", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum SessionEvent {
    /// A game was made.
    NewGame {
        /// Its kind.
        game: GameKind,
        /// Its seed.
        seed: Seed,
    },
    /// A move was taken back.
    Undone {
        /// In which game.
        game: GameKind,
    },
    /// A move was made again.
    Redone {
        /// In which game.
        game: GameKind,
    },
}
