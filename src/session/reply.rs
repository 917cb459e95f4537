//! What a session says to a command that it accepts.

use serde::Serialize;
use strum::VariantNames;

use super::{Correction, Refusal};
use crate::advice;
use crate::language::{Entry, Order, Verb};
use crate::model::onu::Pick;
use crate::model::{GameKind, Seed, onu, toki};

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
    /// Where to look.
    Nudge(Box<Nudge>),
    /// Where some cards would lead.
    Trial(Box<onu::Trial>),
    /// Why a move in a lesson was not kept.
    TakenBack(Box<Correction>),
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
    /// How to play Tokimon Finder under these rules, or else ONU.
    Rules(Option<toki::Rules>),
    /// The session is to end.
    Quit,
}

impl Content {
    /// The game that the command made, moved in or gave advice on.
    pub(crate) fn game_played(&self) -> Option<GameKind> {
        match self {
            &Self::Played(kind) => Some(kind),
            Self::Hint(hint) => Some(hint.game()),
            Self::Nudge(nudge) => Some(nudge.game()),
            _ => None,
        }
    }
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

/// A nudge for either game.
#[derive(Clone, Debug, PartialEq)]
pub struct Nudge(pub(crate) Nudged);

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Nudged {
    Toki(advice::toki::Nudge),
    /// A spell has left only guesses in Tokimon, and so many moves lead back to before it.
    Back(usize),
    Onu(advice::onu::Nudge),
}

impl Nudge {
    pub(crate) fn game(&self) -> GameKind {
        match self.0 {
            Nudged::Toki(_) | Nudged::Back(_) => GameKind::Toki,
            Nudged::Onu(_) => GameKind::Onu,
        }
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
