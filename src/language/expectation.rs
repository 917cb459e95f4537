//! The keys and values of `expect`.

use derive_more::Display;
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::print::Commas;
use crate::model::onu::Card;
use crate::model::toki::{Cell, Rules};
use crate::model::{GameKind, Level, Status};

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
    /// The game's level.
    Level,
    /// Tokimon: how many Fokimons live.
    Fokimons,
    /// Tokimon: the flagged cells.
    Flags,
    /// ONU: the cards that may be played, in the order of the hand.
    Playable,
    /// ONU: the pile, from the bottom up.
    Discarded,
}

impl Key {
    /// The one game that has this field, if only one does.
    pub(crate) fn owner(self) -> Option<GameKind> {
        match self {
            Self::Status | Self::Seed | Self::Laid | Self::Undos | Self::Level => None,
            Self::Top | Self::Hand | Self::Deck | Self::Playable | Self::Discarded => {
                Some(GameKind::Onu)
            }
            Self::Position
            | Self::Collected
            | Self::Remaining
            | Self::Spells
            | Self::Rules
            | Self::Cheat
            | Self::Fokimons
            | Self::Flags => Some(GameKind::Toki),
        }
    }
}

/// The value of a field.
#[derive(Clone, Debug, PartialEq, Eq, Display)]
#[non_exhaustive]
pub enum Value {
    /// No cell, no cards or no level.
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
    /// A level.
    Level(Level),
    /// One cell or more, in the order of the grid.
    #[display("{}", Commas(_0))]
    Cells(Vec<Cell>),
}

/// Something that play can show of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[display(rename_all = "lowercase")]
#[non_exhaustive]
pub enum CellState {
    /// It is `~`, with a flag or without.
    Unknown,
    /// It has a flag.
    Flagged,
    /// It holds a revealed Tokimon, not yet collected.
    Revealed,
    /// Its Fokimon was killed, and it is not yet visited.
    Killed,
    /// It is visited, whatever was there.
    Visited,
    /// Its Tokimon is collected.
    Collected,
    /// It is visited under sense rules, and has this count.
    #[display("{_0}")]
    Count(i64),
}

impl CellState {
    /// Those that are written as a word.
    pub(super) const WORDS: [Self; 6] = [
        Self::Unknown,
        Self::Flagged,
        Self::Revealed,
        Self::Killed,
        Self::Visited,
        Self::Collected,
    ];
}
