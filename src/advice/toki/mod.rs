//! Hints for Tokimon Finder: proofs wherever there are counts, and exact risks under classic rules.

mod cell;
mod classic;
mod lock;
mod mistake;
mod nudge;
mod placements;
mod proof;
mod quest;
mod review;
mod sense;

pub use cell::CellHint;
pub use proof::{Catch, Step};
pub use quest::{BlindKill, CastReview, Wasted};
pub use review::{Guess, Missed, Review};

pub(crate) use mistake::Mistake;
pub(crate) use nudge::{Goal, Lead, Nudge, WrongFlag};
pub(crate) use proof::{Argument, Case, Count, Ways};
pub(crate) use quest::QuestStatus;
pub(crate) use review::{is_guess, review};

use super::Refusal;
use crate::model::Status;
use crate::model::toki::{Action, Cell, Game, Rules, View};

/// The advice of one rule set. Each fills this in, in a module of its own.
struct Adviser {
    /// Where to start.
    opening: fn(&View) -> Hint,
    /// The best action in a game under way, unless the player is trapped.
    advise: fn(&View) -> Option<Hint>,
    /// Whether `advise` would give nothing, without the search.
    is_trapped: fn(&View) -> bool,
    /// Whether a spell that was cast in the first game has gone wrong by the second.
    is_miscast: fn(&Game, &Game) -> bool,
}

fn adviser(rules: Rules) -> Adviser {
    match rules {
        Rules::Classic => classic::ADVISER,
        Rules::Sense => sense::ADVISER,
        Rules::Quest => quest::ADVISER,
        Rules::Lock => lock::ADVISER,
    }
}

/// The best next action for a player who has seen `view`.
pub fn hint(view: &View) -> Result<Hint, Refusal> {
    match view.status {
        Status::Waiting => Ok((adviser(view.rules).opening)(view)),
        Status::Playing => {
            let refusal =
                if view.picture.is_some() { Refusal::NoSureWin } else { Refusal::Trapped };
            let hint = (adviser(view.rules).advise)(view).ok_or(refusal)?;
            Ok(Hint { wrong_flag: cell::wrong_flag(view, view.flags), ..hint })
        }
        Status::Won | Status::Lost => Err(Refusal::GameOver),
    }
}

/// Whether [`hint`] would be refused as [`Refusal::Trapped`], without the search for one.
pub(crate) fn is_trapped(view: &View) -> bool {
    view.status == Status::Playing && (adviser(view.rules).is_trapped)(view)
}

/// Whether the move from `before` to `after` was a spell that has gone wrong by `now`, and was
/// cast where there was a sure way on.
pub(crate) fn is_needless_miscast(before: &Game, after: &Game, now: &Game) -> bool {
    let is_sure = |hint: Hint| hint.is_safe_step() || hint.catch().is_some();
    after.spells_cast() > before.spells_cast()
        && (adviser(now.rules()).is_miscast)(before, now)
        && hint(&before.view()).is_ok_and(is_sure)
}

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
    /// A flag that the counts prove wrong, whether or not it is in the way.
    pub(crate) wrong_flag: Option<Cell>,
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
    /// The hint's steps prove this cell safe.
    Proved(Cell),
    /// In a quest or a lock, a cast is proved to reach a Tokimon.
    Catches(Box<Catch>),
}

impl Hint {
    fn new(action: Action, reason: Reason, risk: Option<f64>) -> Self {
        Self { action, reason, risk, danger: None, steps: Vec::new(), wrong_flag: None }
    }

    fn safe(action: Action, reason: Reason) -> Self {
        Self::new(action, reason, Some(0.0))
    }

    /// The cast of `catch`, which `steps` prove.
    fn catching(steps: Vec<Step>, catch: Catch) -> Self {
        Self { steps, ..Self::safe(catch.cast.into(), Reason::Catches(Box::new(catch))) }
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
    fn weight(&self) -> usize {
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

    fn with_danger(self, danger: f64) -> Self {
        Self { danger: Some(danger), ..self }
    }
}
