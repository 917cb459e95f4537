//! The settings that a game is made from, checked once.

use strum::{IntoStaticStr, VariantNames};
use thiserror::Error;

use super::lock::Picture;
use super::{Board, Cell, CellSet, Creature, PictureError, Rules};
use crate::model::Level;

/// How the creatures get their cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Placement {
    /// So many of each at random, from the seed.
    Random { tokimons: usize, fokimons: usize },
    /// As someone chose, who may have chosen the start too.
    ByHand(Board, Option<Cell>),
    /// Nowhere, since it is a lock.
    Picture(Picture),
}

/// Everything about a new game but its seed. A `Setup` is always playable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    rules: Rules,
    placement: Placement,
    level: Option<Level>,
    cheat: bool,
}

impl Setup {
    /// A random board with the usual counts for `rules`.
    pub(crate) fn usual(rules: Rules) -> Self {
        let placement = Placement::Random {
            tokimons: rules.usual(Creature::Tokimon),
            fokimons: rules.usual(Creature::Fokimon),
        };
        Self { rules, placement, level: None, cheat: false }
    }

    /// A puzzle of `level`, if `rules` have levels. The seed chooses its start.
    pub fn for_level(rules: Rules, level: Level) -> Result<Self, SetupError> {
        let (tokimons, fokimons) =
            (rules.table().level_creatures)(level).ok_or(SetupError::NoLevels(rules))?;
        let placement = Placement::Random { tokimons, fokimons };
        Ok(Self { rules, placement, level: Some(level), cheat: false })
    }

    /// A random board with these counts, if `rules` allow them.
    pub fn random(rules: Rules, tokimons: usize, fokimons: usize) -> Result<Self, SetupError> {
        if !rules.has_hidden_board() {
            return Err(SetupError::NeedsPicture);
        } else if rules.needed_level().is_some() {
            return Err(SetupError::NeedsLevel(rules));
        }
        for (creature, count) in [(Creature::Tokimon, tokimons), (Creature::Fokimon, fokimons)] {
            if !rules.allowed(creature).contains(&count) {
                return Err(SetupError::CountOutOfRange(rules, creature));
            }
        }
        if tokimons + fokimons > Cell::COUNT {
            return Err(SetupError::TooManyCreatures(tokimons, fokimons));
        }
        let placement = Placement::Random { tokimons, fokimons };
        Ok(Self { rules, placement, level: None, cheat: false })
    }

    /// A board laid by hand: at least one of each creature, and no cell twice.
    pub fn by_hand(rules: Rules, tokimons: &[Cell], fokimons: &[Cell]) -> Result<Self, SetupError> {
        if !rules.has_hidden_board() {
            return Err(SetupError::NeedsPicture);
        } else if tokimons.is_empty() || fokimons.is_empty() {
            return Err(SetupError::CreatureMissing);
        }
        CellSet::distinct(tokimons.iter().chain(fokimons).copied())
            .map_err(SetupError::CellTwice)?;
        let board = Board {
            tokimons: tokimons.iter().copied().collect(),
            fokimons: fokimons.iter().copied().collect(),
        };
        Ok(Self { rules, placement: Placement::ByHand(board, None), level: None, cheat: false })
    }

    /// The same board, which must be laid by hand, begun at `start` if one is given.
    pub(crate) fn starting_at(self, start: Option<Cell>) -> Result<Self, SetupError> {
        let Placement::ByHand(board, _) = self.placement else { return Ok(self) };
        match start.filter(|&cell| board.fokimons.contains(cell)) {
            Some(cell) => Err(SetupError::StartOnFokimon(cell)),
            None => Ok(Self { placement: Placement::ByHand(board, start), ..self }),
        }
    }

    /// The lock that `picture` draws, with so many `spells`.
    pub(crate) fn of_lock(picture: &str, spells: u8) -> Result<Self, SetupError> {
        let picture = Picture::read(picture, spells).map_err(SetupError::BadPicture)?;
        let placement = Placement::Picture(picture);
        Ok(Self { rules: Rules::Lock, placement, level: None, cheat: false })
    }

    /// The same setup with cheat mode on or off, if it has a board to show.
    #[must_use]
    pub(crate) fn with_cheat(self, cheat: bool) -> Self {
        Self { cheat: cheat && self.rules.has_hidden_board(), ..self }
    }

    /// The rule set.
    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    /// How the creatures get their cells.
    pub(crate) fn placement(&self) -> Placement {
        self.placement
    }

    /// The level, if it is one.
    pub(crate) fn level(&self) -> Option<Level> {
        self.level
    }

    /// Whether the player may see the whole board.
    pub(crate) fn cheat(&self) -> bool {
        self.cheat
    }
}

impl Default for Setup {
    fn default() -> Self {
        Self::usual(Rules::default())
    }
}

/// Why there can be no such board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum SetupError {
    /// These rules do not allow that many of this creature.
    #[error(
        "a {0} board holds {least} to {most} {1}s",
        least = .0.allowed(*.1).start(),
        most = .0.allowed(*.1).end()
    )]
    CountOutOfRange(Rules, Creature),
    /// So many Tokimons and Fokimons do not fit together.
    #[error("{0} Tokimons and {1} Fokimons do not fit: the grid holds at most 100 together")]
    TooManyCreatures(usize, usize),
    /// A board laid by hand names this cell twice.
    #[error("{0} is named twice, and a cell holds one creature")]
    CellTwice(Cell),
    /// A board laid by hand has no Tokimon or no Fokimon.
    #[error("a board needs at least one Tokimon and one Fokimon")]
    CreatureMissing,
    /// A board laid by hand would begin on the Fokimon in this cell.
    #[error("the start, {0}, holds a Fokimon")]
    StartOnFokimon(Cell),
    /// A level was asked of rules that have none.
    #[error("the {0} rules have no levels")]
    NoLevels(Rules),
    /// Counts were given for rules under which only a level's will do.
    #[error("a {0} takes its counts from its level, unless it is laid by hand")]
    #[strum(serialize = "count_out_of_range")]
    NeedsLevel(Rules),
    /// A lock was given creatures.
    #[error("a lock has no hidden board, so it takes no `toki=` or `foki=`")]
    #[strum(serialize = "not_in_lock")]
    NeedsPicture,
    /// A lock was asked for in cheat mode.
    #[error("a lock has no hidden board, so `cheat` has nothing to show")]
    #[strum(serialize = "not_in_lock")]
    NothingToCheat,
    /// The picture of a lock has this fault.
    #[error(transparent)]
    BadPicture(PictureError),
}
