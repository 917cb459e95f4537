//! The reasons an action is not allowed.

use strum::{IntoStaticStr, VariantNames};
use thiserror::Error;

use super::{Cast, Cell, Direction, Mark, SpellKind};

/// Why an action was refused. The game is as it was before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Refusal {
    /// The game has ended.
    #[error("this game is over")]
    GameOver,
    /// No starting cell has been chosen.
    #[error("the game needs a starting cell first")]
    NotStarted,
    /// This cell was offered as a start, but the game is under way.
    #[error("the game has already started")]
    AlreadyStarted(Cell),
    /// A step from this cell in this direction leaves the grid.
    #[error("a step {way} from {0} would leave the grid", way = .1.name())]
    OffGrid(Cell, Direction),
    /// The player stands on this cell now.
    #[error("you are on {0} already")]
    AlreadyThere(Cell),
    /// Known cells do not lead to this one.
    #[error("no route over known cells leads to {0}")]
    NoRoute(Cell),
    /// Classic rules have no counts to explore by.
    #[error("exploring needs the counts of the sense rules")]
    NeedsSense,
    /// No reachable, unvisited cell touches a count of 0.
    #[error("no new cell within reach touches a 0")]
    NothingToExplore,
    /// Every spell is spent.
    #[error("you have no spells left")]
    NoSpells,
    /// Every Tokimon is collected or revealed.
    #[error("no hidden Tokimon is left to reveal")]
    NothingToReveal,
    /// Every Fokimon is dead.
    #[error("no Fokimon is left to kill")]
    NothingToKill,
    /// The move would cross or land on this flag.
    #[error("{0} has a flag")]
    Flagged(Cell),
    /// Classic rules have no counts to flag or sweep by.
    #[error("flags need the counts of the sense rules")]
    #[strum(serialize = "needs_sense")]
    FlagsNeedSense,
    /// A flag was asked of this cell, which shows this mark instead of `~`.
    #[error("{0} is {known}, and only an unknown cell can have a flag", known = known_as(*.1))]
    NotUnknown(Cell, Mark),
    /// This cell was to be flagged, and is.
    #[error("{0} has a flag already")]
    AlreadyFlagged(Cell),
    /// This cell was to lose a flag that it lacks.
    #[error("{0} has no flag")]
    NotFlagged(Cell),
    /// One `flag` or `unflag` names this cell twice.
    #[error("{0} is named twice")]
    CellTwice(Cell),
    /// A `flag` or `unflag` has an empty list of cells.
    #[error("no cell is named")]
    NoCellNamed,
    /// This cell was to be swept, but it has no count yet.
    #[error("{0} is not visited, so it has no count to sweep by")]
    NotVisited(Cell),
    /// The flags around a cell to be swept are too few or too many.
    #[error("{at} counts {count}, but it has {flags} round it", flags = flags_in_words(*.flags))]
    FlagsMismatch {
        /// The cell.
        at: Cell,
        /// Its count.
        count: usize,
        /// How many flags are around it.
        flags: usize,
    },
    /// No route leads to an unvisited cell without a flag around this one.
    #[error("there is nowhere to go round {0}")]
    NothingToSweep(Cell),
    /// In a quest, this spell was given no cell.
    #[error("here a {0} needs a cell to aim at")]
    NeedsTarget(SpellKind),
    /// This spell was given a cell, under rules in which it picks one at random.
    #[error("only in a quest or a lock can a {0} be aimed at a cell")]
    #[strum(serialize = "needs_quest")]
    TakesNoTarget(SpellKind),
    /// In a quest, this spell cannot be aimed at this cell.
    #[error("{} is out of reach for a {}", .0.at, .0.spell)]
    OutOfReach(Cast),
    /// The move would land on this Fokimon, which a reveal has found.
    #[error("your reveal found a Fokimon at {0}")]
    #[strum(serialize = "flagged")]
    Exposed(Cell),
    /// A flag was to be set or cleared on this cell, which a reveal has told of.
    #[error("your reveal has settled {0}, so a flag there is not yours to change")]
    #[strum(serialize = "not_unknown")]
    Answered(Cell),
    /// The first cell lies outside a lock's grid, which ends at the second.
    #[error("this lock has no {0}: its grid ends at {1}")]
    #[strum(serialize = "off_grid")]
    NoSuchCell(Cell, Cell),
    /// A lock has no `explore` and no `sweep`.
    #[error("in a lock you take each step yourself")]
    NotInLock,
    /// Classic rules have no counts for a note, or for a hint on one cell.
    #[error("that needs the counts of the sense rules")]
    #[strum(serialize = "needs_sense")]
    NothingToReasonBy,
    /// A note was asked of this cell, which is not `~`.
    #[error("{0} is known, and only an unknown cell can have a note")]
    #[strum(serialize = "not_unknown")]
    NoteOnKnown(Cell),
}

fn flags_in_words(flags: usize) -> String {
    match flags {
        0 => "no flag".to_owned(),
        1 => "1 flag".to_owned(),
        _ => format!("{flags} flags"),
    }
}

fn known_as(mark: Mark) -> &'static str {
    match mark {
        Mark::Unvisited => "unknown",
        Mark::Empty | Mark::Tokimon | Mark::Fokimon => "visited",
        Mark::Revealed => "a revealed Tokimon",
        Mark::Killed => "the cell of a killed Fokimon",
        Mark::Numbered => "a numbered cell",
    }
}
