//! The keys and values of `expect`.

use derive_more::Display;
use strum::{EnumIter, EnumString, IntoStaticStr, VariantArray};

use super::print::{commas, spaced};
use crate::model::onu::Card;
use crate::model::toki::{Cell, Rules};
use crate::model::{GameKind, Level, Status};

/// A claim about one field of a game's state.
#[derive(Clone, Debug, PartialEq, Eq, Display)]
#[display("{key}{} {value}", spaced(comparison.sign()))]
pub struct Expectation {
    /// The field.
    pub key: Key,
    /// How it should stand to the value.
    pub comparison: Comparison,
    /// What it is compared with.
    pub value: Value,
}

/// How a field is compared with a value. It prints as words, as in `to be at least`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
pub enum Comparison {
    /// It has that value. This one is written with no sign.
    #[display("to be")]
    Is,
    /// `!=`, for any key.
    #[display("not to be")]
    IsNot,
    /// `<`, for a number.
    #[display("to be less than")]
    Less,
    /// `<=`, for a number.
    #[display("to be at most")]
    AtMost,
    /// `>`, for a number.
    #[display("to be more than")]
    More,
    /// `>=`, for a number.
    #[display("to be at least")]
    AtLeast,
    /// `has`, for a list: each of those cards or cells is in it.
    #[display("to have")]
    Has,
}

impl Comparison {
    pub(super) fn sign(self) -> Option<&'static str> {
        Some(match self {
            Self::Is => return None,
            Self::IsNot => "!=",
            Self::Less => "<",
            Self::AtMost => "<=",
            Self::More => ">",
            Self::AtLeast => ">=",
            Self::Has => "has",
        })
    }

    /// Whether it is one of the four that only numbers have.
    pub(super) fn needs_number(self) -> bool {
        !matches!(self, Self::Is | Self::IsNot | Self::Has)
    }

    /// Whether what was `found` stands so to the `value` of an `expect`.
    pub(crate) fn holds(self, found: &Value, value: &Value) -> bool {
        use Value::{Cards, Cells, Number};
        match (self, found, value) {
            (Self::Is, ..) => found == value,
            (Self::IsNot, ..) => found != value,
            (Self::Less, Number(found), Number(value)) => found < value,
            (Self::AtMost, Number(found), Number(value)) => found <= value,
            (Self::More, Number(found), Number(value)) => found > value,
            (Self::AtLeast, Number(found), Number(value)) => found >= value,
            (Self::Has, Cards(found), Cards(some)) => some.iter().all(|it| found.contains(it)),
            (Self::Has, Cells(found), Cells(some)) => some.iter().all(|it| found.contains(it)),
            _ => false,
        }
    }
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
    /// How many moves were made, those taken back included.
    Moves,
    /// How many positions had a hint or a nudge.
    Hints,
    /// Tokimon, in a quest: whether no walk is sure to reach a Tokimon.
    Locked,
}

impl Key {
    /// The one game that has this field, if only one does.
    pub(crate) fn owner(self) -> Option<GameKind> {
        use Key::*;
        match self {
            Status | Seed | Laid | Undos | Level | Moves | Hints => None,
            Top | Hand | Deck | Playable | Discarded => Some(GameKind::Onu),
            Position | Collected | Remaining | Spells | Rules | Cheat | Fokimons | Flags
            | Locked => Some(GameKind::Toki),
        }
    }

    /// Whether a save has an `expect` for it. Its format settles that, so a new key never does.
    pub(crate) fn is_saved(self) -> bool {
        !matches!(self, Self::Moves | Self::Hints | Self::Locked)
    }

    pub(super) fn is_number(self) -> bool {
        use Key::*;
        matches!(
            self,
            Seed | Undos | Collected | Remaining | Spells | Deck | Fokimons | Moves | Hints
        )
    }

    pub(super) fn is_list(self) -> bool {
        matches!(self, Self::Flags | Self::Hand | Self::Playable | Self::Discarded)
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
    #[display("{}", commas(_0))]
    Cards(Vec<Card>),
    /// A level.
    Level(Level),
    /// One cell or more, in the order of the grid.
    #[display("{}", commas(_0))]
    Cells(Vec<Cell>),
}

/// Something that play can show of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumIter, EnumString)]
#[display(rename_all = "lowercase")]
#[strum(ascii_case_insensitive)]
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
    /// In a lock, it has a count and is off the ground.
    Numbered,
    /// It is visited under sense rules, and has this count.
    #[display("{_0}")]
    #[strum(disabled)]
    Count(i64),
}
