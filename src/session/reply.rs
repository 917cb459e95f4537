//! What a session says to a command that it accepts.

use serde::Serialize;
use strum::VariantNames;

use super::Refusal;
use crate::advice;
use crate::language::{Entry, Order, Verb};
use crate::model::onu::Pick;
use crate::model::{GameKind, PuzzleKind, Seed, onu, toki};

/// What an accepted command gives back.
#[derive(Clone, Debug, PartialEq)]
pub struct Reply {
    pub(super) events: Vec<Event>,
    pub(super) content: Content,
}

impl Reply {
    /// What happened, in order.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// What there is to show.
    pub fn content(&self) -> &Content {
        &self.content
    }

    /// Whether a move in it ended a game. A `redo` or a `load` only repeats an ending.
    pub(crate) fn ends_game(&self) -> bool {
        use {onu::Event as Onu, toki::Event as Toki};
        self.events.iter().any(|event| {
            matches!(
                event,
                Event::Toki(Toki::Won | Toki::Lost { .. } | Toki::Missed { .. } | Toki::Resigned)
                    | Event::Onu(Onu::Won | Onu::Lost | Onu::Resigned)
            )
        })
    }
}

/// What a front end should show for a command.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Content {
    /// This game, which the command changed.
    Played(GameKind),
    /// This game, as it was.
    Shown(GameKind),
    /// Advice.
    Hint(Box<Hint>),
    /// The verdict on a finished game.
    Review(Box<Review>),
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
    Rules(PuzzleKind),
    /// The session is to end.
    Quit,
}

/// A review of either game.
#[derive(Clone, Debug, PartialEq)]
pub enum Review {
    /// Of Tokimon Finder.
    Toki(advice::toki::Review),
    /// Of ONU.
    Onu(advice::onu::Review),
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
    pub(crate) fn game(&self) -> GameKind {
        match self {
            Self::Toki(_) => GameKind::Toki,
            Self::Onu(_) => GameKind::Onu,
        }
    }

    /// The command that follows the advice, with its prefix.
    pub fn order(&self) -> Order {
        let verb = match self {
            Self::Toki(hint) => Verb::Toki(hint.action.clone()),
            Self::Onu(hint) => Verb::Play(Pick::Card(hint.best().card)),
        };
        Order { prefix: Some(self.game()), verb }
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
