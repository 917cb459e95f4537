//! A spell with its target.

use serde::Serialize;
use strum::{Display, EnumString};

use crate::model::toki::{Action, Cell, Spell};

/// One of the three spells, known by its name or its number. They order as ties are settled.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, EnumString, Serialize,
)]
#[strum(ascii_case_insensitive)]
#[serde(rename_all = "lowercase")]
pub enum SpellKind {
    /// Land on a cell without walking there.
    #[strum(to_string = "jump", serialize = "1")]
    Jump,
    /// Remove a Fokimon.
    #[strum(to_string = "kill", serialize = "3")]
    Kill,
    /// Learn what is hidden.
    #[strum(to_string = "reveal", serialize = "2")]
    Reveal,
}

impl SpellKind {
    /// The three, in their order.
    pub const ALL: [Self; 3] = [Self::Jump, Self::Kill, Self::Reveal];
    pub(crate) const BY_NUMBER: [Self; 3] = [Self::Jump, Self::Reveal, Self::Kill];

    /// This spell, aimed at a cell.
    pub fn at(self, at: Cell) -> Cast {
        Cast { spell: self, at }
    }
}

/// A spell and its target. Casts order by spell, and then as the grid is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, derive_more::Display)]
#[display("{spell} {at}")]
pub struct Cast {
    /// The spell.
    pub spell: SpellKind,
    /// Its target.
    pub at: Cell,
}

impl From<Cast> for Action {
    fn from(Cast { spell, at }: Cast) -> Self {
        Self::Cast(match spell {
            SpellKind::Jump => Spell::Jump(at),
            SpellKind::Kill => Spell::Kill(Some(at)),
            SpellKind::Reveal => Spell::Reveal(Some(at)),
        })
    }
}

impl Spell {
    pub(crate) fn kind(self) -> SpellKind {
        match self {
            Self::Jump(_) => SpellKind::Jump,
            Self::Kill(_) => SpellKind::Kill,
            Self::Reveal(_) => SpellKind::Reveal,
        }
    }

    /// The same as a cast, if it has a target.
    pub(crate) fn aimed(self) -> Option<Cast> {
        match self {
            Self::Jump(at) => Some(self.kind().at(at)),
            Self::Kill(at) | Self::Reveal(at) => Some(self.kind().at(at?)),
        }
    }
}
