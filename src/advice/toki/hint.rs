//! What a hint holds, and the advice that both rule sets share.

use super::{classic, sense};
use crate::advice::Refusal;
use crate::model::toki::{Action, Cell, CellSet, Rules, View, nearest, reachable};

/// An action to take, and why.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hint {
    /// What to do. The game will accept it.
    pub action: Action,
    /// The reason for it.
    pub reason: Reason,
    /// The chance that it loses the game; unknown for a guess under sense rules.
    pub risk: Option<f64>,
}

/// A visited cell and the count that it shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clue {
    /// The cell.
    pub cell: Cell,
    /// The number of Fokimons round it.
    pub count: usize,
}

/// The reason for a hint, for a front end to put into words.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// A random sense board is laid clear of the starting cell.
    SafeStart,
    /// A revealed Tokimon waits in this cell.
    Revealed(Cell),
    /// The Fokimon of this cell was killed.
    Cleared(Cell),
    /// This cell's count is 0.
    Zero(Cell),
    /// Proved Fokimons make up the whole of a count.
    CountMet {
        /// The count.
        clue: Clue,
        /// The Fokimons round it.
        fokimons: Vec<Cell>,
        /// The neighbour that is therefore safe.
        safe: Cell,
    },
    /// One count forces the rest of another into the cells that both touch.
    Overlap {
        /// The count that is used up.
        clue: Clue,
        /// The count that does the forcing.
        partner: Clue,
        /// The undecided cells that both touch.
        shared: Vec<Cell>,
        /// How many Fokimons those must hide.
        hidden: usize,
        /// The other neighbour of `clue` that is therefore safe.
        safe: Cell,
    },
    /// Every living Fokimon's cell is proved, so this one is safe.
    AllFound(Cell),
    /// The counts prove no new cell within reach safe.
    NothingProvable,
    /// Under classic rules every unknown cell is as risky as any other.
    Gamble {
        /// How many Fokimons are alive.
        fokimons: usize,
        /// How many cells they may be in.
        unknown: usize,
        /// How many spells to keep for revealing the last Tokimons.
        reveals: usize,
        /// Whether the step is towards a revealed Tokimon.
        fetching: bool,
    },
    /// A kill now is worth more than a reveal later.
    KillPays,
    /// There is a spell for each Tokimon still hidden.
    RevealTheRest,
}

impl Hint {
    pub(super) fn safe(action: Action, reason: Reason) -> Self {
        Self { action, reason, risk: Some(0.0) }
    }
}

/// The best next action for a player who has seen `view`.
pub fn hint(view: &View) -> Result<Hint, Refusal> {
    if view.status.is_over() {
        return Err(Refusal::GameOver);
    }
    let Some(here) = view.position else {
        return Ok(match view.rules {
            Rules::Classic => classic::opening(view),
            Rules::Sense => sense::opening(view),
        });
    };
    let outlook = Outlook { view, here, reachable: reachable(here, view.known()) };
    if let Some(cell) = outlook.nearest(view.revealed) {
        return Ok(Hint::safe(Action::Goto(cell), Reason::Revealed(cell)));
    }
    let advice = match view.rules {
        Rules::Classic => classic::advise(&outlook),
        Rules::Sense => sense::advise(&outlook),
    };
    advice.ok_or(Refusal::Trapped)
}

/// A game under way, as seen from the player's cell.
pub(super) struct Outlook<'a> {
    pub(super) view: &'a View,
    here: Cell,
    /// The cells that `goto` accepts.
    pub(super) reachable: CellSet,
}

impl Outlook<'_> {
    /// The nearest of `cells` that `goto` accepts.
    pub(super) fn nearest(&self, cells: CellSet) -> Option<Cell> {
        nearest(self.here, self.view.known(), cells)
    }
}
