//! The keys and values of `expect`.

use derive_more::Display;
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::print::Commas;
use crate::model::onu::Card;
use crate::model::toki::{Cell, Rules};
use crate::model::{GameKind, Status};

/// A claim about one field of a game's state.
#[derive(Clone, Debug, PartialEq, Eq, Display)]
#[display("{key} {value}")]
pub struct Expectation {
    /// The field.
    pub key: Key,
    /// The value it should have.
    pub value: Value,
}

/// A field of a game's state.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Key {
    /// How far the game has come.
    Status,
    /// The game's seed.
    Seed,
    /// Whether it was laid by hand.
    Laid,
    /// How often `undo` was used.
    Undos,
    /// Tokimon: the player's cell.
    Position,
    /// Tokimon: how many are collected.
    Collected,
    /// Tokimon: how many are still to be collected.
    Remaining,
    /// Tokimon: how many spells are left.
    Spells,
    /// Tokimon: the rule set.
    Rules,
    /// Tokimon: whether cheat mode is on.
    Cheat,
    /// ONU: the top card.
    Top,
    /// ONU: the hand, in order.
    Hand,
    /// ONU: the size of the deck.
    Deck,
}

impl Key {
    /// The one game that has this field, if only one does.
    pub(crate) fn owner(self) -> Option<GameKind> {
        match self {
            Self::Status | Self::Seed | Self::Laid | Self::Undos => None,
            Self::Top | Self::Hand | Self::Deck => Some(GameKind::Onu),
            Self::Position
            | Self::Collected
            | Self::Remaining
            | Self::Spells
            | Self::Rules
            | Self::Cheat => Some(GameKind::Toki),
        }
    }
}

/// The value of a field.
#[derive(Clone, Debug, PartialEq, Eq, Display)]
#[non_exhaustive]
pub enum Value {
    /// No cell, or no cards.
    #[display("-")]
    None,
    /// A count or a seed.
    Number(i64),
    /// `true` or `false`.
    Truth(bool),
    /// A status.
    Status(Status),
    /// A rule set.
    Rules(Rules),
    /// A cell.
    Cell(Cell),
    /// One card or more.
    #[display("{}", Commas(_0))]
    Cards(Vec<Card>),
}
