//! What a hint holds.

use super::proof::{Catch, Step};
use crate::model::toki::{Action, Cell};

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
    /// Under sense rules, the share of placements with a Fokimon on the cell that
    /// it lands on or unflags. There is none for a reveal, a kill or the start.
    pub danger: Option<f64>,
    /// The whole proof that the cell is safe, or that a cast leads on; empty if none is needed or there is none.
    pub steps: Vec<Step>,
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
    /// The hint's steps prove this cell safe, by more than one count or two.
    Proved(Cell),
    /// In a quest, a cast is proved to reach a Tokimon.
    Catches(Box<Catch>),
}

impl Hint {
    pub(super) fn new(action: Action, reason: Reason, risk: Option<f64>) -> Self {
        Self { action, reason, risk, danger: None, steps: Vec::new() }
    }

    pub(super) fn safe(action: Action, reason: Reason) -> Self {
        Self::new(action, reason, Some(0.0))
    }

    /// The cell that its action names, if it names one.
    pub(crate) fn cell(&self) -> Option<Cell> {
        match &self.action {
            &(Action::Start(cell) | Action::Goto(cell) | Action::Sweep(cell)) => Some(cell),
            Action::Cast(spell) => spell.aimed().map(|cast| cast.at),
            Action::Flag(cells) | Action::Unflag(cells) => cells.first().copied(),
            Action::Step(_) | Action::Walk(_) | Action::Explore => None,
        }
    }

    /// How its cast reaches a Tokimon, if it is a proved cast or clears the way for one.
    pub(crate) fn catch(&self) -> Option<&Catch> {
        let Reason::Catches(catch) = &self.reason else { return None };
        Some(catch)
    }

    /// How hard its whole proof is to follow.
    pub(super) fn weight(&self) -> usize {
        let cases = self.catch().into_iter().flat_map(Catch::case_steps);
        self.steps.iter().chain(cases).map(Step::weight).sum()
    }

    /// Whether it leads on with no risk, and spends no spell.
    pub(crate) fn is_safe_step(&self) -> bool {
        self.danger == Some(0.0) && !matches!(self.action, Action::Cast(_))
    }

    /// Whether the cell that it leads to may hide a Fokimon, under sense rules.
    pub(crate) fn is_guess(&self) -> bool {
        self.danger.is_some_and(|danger| danger > 0.0)
    }

    pub(super) fn with_danger(self, danger: f64) -> Self {
        Self { danger: Some(danger), ..self }
    }
}
