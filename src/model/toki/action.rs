//! What a player can do, and what comes of it.

use serde::Serialize;
use strum::{Display, EnumString, VariantNames};

use super::{Cell, Direction};

/// One thing a player asks of the game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// Land on the first cell.
    Start(Cell),
    /// Take one step.
    Step(Direction),
    /// Take several steps, stopping if the game ends.
    Walk(Vec<Direction>),
    /// Walk a shortest route over known cells.
    Goto(Cell),
    /// Keep visiting the nearest cell that touches a count of 0.
    Explore,
    /// Spend a spell.
    Cast(Spell),
    /// Mark these unknown cells, so that no move lands on them.
    Flag(Vec<Cell>),
    /// Take the flags off these cells.
    Unflag(Vec<Cell>),
    /// Visit the cells without a flag around a count that has all its flags.
    Sweep(Cell),
}

/// A spell as a player asks for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Spell {
    /// Land on this cell.
    Jump(Cell),
    /// Show a random hidden Tokimon; or in a quest, tell whether this cell hides a Fokimon.
    Reveal(Option<Cell>),
    /// Remove a random Fokimon; or in a quest, the one in this cell.
    Kill(Option<Cell>),
}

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

/// Something that happened in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, VariantNames)]
#[serde(tag = "type", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    /// A random sense board was laid around the starting cell.
    BoardLaid,
    /// The player landed on the first cell.
    Started {
        /// The starting cell.
        at: Cell,
    },
    /// The player took a step.
    Moved {
        /// Where the step ended.
        to: Cell,
    },
    /// The jump spell moved the player.
    Jumped {
        /// Where the jump ended.
        to: Cell,
    },
    /// A Tokimon was collected.
    Collected {
        /// Its cell.
        at: Cell,
    },
    /// The reveal spell showed a Tokimon.
    Revealed {
        /// Its cell.
        at: Cell,
    },
    /// The kill spell removed a Fokimon.
    Killed {
        /// Its cell.
        at: Cell,
    },
    /// The last Tokimon was collected.
    Won,
    /// The player landed on a Fokimon.
    Lost {
        /// Its cell.
        at: Cell,
    },
    /// In a level or a quest, a cell was visited without a step.
    Opened {
        /// The cell.
        at: Cell,
    },
    /// A cell was given a flag.
    Flagged {
        /// The cell.
        at: Cell,
    },
    /// The player took a flag off.
    Unflagged {
        /// The cell.
        at: Cell,
    },
    /// The player gave up, and so lost.
    Resigned,
    /// In a quest, the reveal spell told of a cell.
    Probed {
        /// The cell.
        at: Cell,
        /// Whether a Fokimon hides there.
        foki: bool,
    },
    /// In a quest, the kill spell found no Fokimon, and so the player lost.
    Missed {
        /// Its target.
        at: Cell,
    },
    /// In a quest, a catch gave another spell.
    Earned,
    /// In a lock, a catch took the game back to a reveal, for its other answer.
    Rewound {
        /// The cell of that reveal.
        at: Cell,
    },
    /// In a lock, a cast left no sure win, and so the player lost.
    Stranded,
}
