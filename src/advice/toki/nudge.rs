//! The least that can be said of a hint: where its proof begins. It holds no move.

use super::proof::{Argument, Catch, Count, Step};
use super::quest::proved_cast;
use super::{Hint, Reason};
use crate::model::toki::{Cell, SpellKind, View};

/// Where to look, and what for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Nudge {
    pub(crate) lead: Lead,
    pub(crate) goal: Option<Goal>,
    /// Whether the proof goes on past what the lead points to.
    pub(crate) goes_on: bool,
    pub(crate) wrong_flag: Option<WrongFlag>,
}

/// A flag that the counts prove wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WrongFlag {
    At(Cell),
    /// It stands on the cell of the hint's move, so to name it would give that away.
    InTheWay,
}

/// A Tokimon that a cast is proved to reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Goal {
    pub(crate) tokimon: Cell,
    /// The spell, if that cast is the hint.
    pub(crate) spell: Option<SpellKind>,
    pub(crate) is_at_lock: bool,
}

/// The kind of argument to look for, with the counts that it begins at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Lead {
    /// The classic rules have no counts.
    Luck,
    /// Nothing is known before the start.
    AnyStart {
        is_safe: bool,
    },
    /// A spell, or the rules of a quest, have shown a safe cell.
    Shown,
    Zero(Cell),
    Met(Count),
    Full(Count),
    Overlap([Count; 2]),
    /// Where the supposition is made, and the count that it breaks.
    Supposition(Vec<Count>),
    Total(Vec<Count>),
    Listing(Vec<Count>),
    /// The counts that first use the answer to a reveal.
    Cases(Vec<Cell>),
    /// In a lock, the counts that pass the answer to the winning reveal on.
    Fork(Vec<Cell>),
    /// The goal is near enough to need no proof.
    Distance,
    /// The counts prove no step safe.
    Nothing,
}

impl Nudge {
    /// A step whose Fokimons are all flagged is passed over, since the player has found it.
    pub(crate) fn of(hint: &Hint, view: &View) -> Self {
        let is_found = |step: &&Step| {
            step.proves.safe.is_empty() && (step.proves.fokimons - view.flags).is_empty()
        };
        let mut steps = hint.steps.iter().filter(|step| !is_found(step));
        let lead = match steps.next() {
            // The counts beside the key are a better start than what is sure without it.
            _ if let Some(counts) = counts_of_a_fork(hint, view) => Lead::Fork(counts),
            _ if !view.rules.has_counts() => Lead::Luck,
            _ if view.position.is_none() && view.revealed.is_empty() => {
                Lead::AnyStart { is_safe: hint.risk == Some(0.0) }
            }
            Some(step) => Lead::of(step),
            None if let Some(step) = hint.catch().and_then(|catch| catch.case_steps().next()) => {
                Lead::Cases(step.from.iter().take(2).collect())
            }
            None => Lead::without_proof(&hint.reason),
        };
        let is_at_lock = view.wants_spell();
        let goal = |catch: &Catch, spell| Goal { tokimon: catch.tokimon, spell, is_at_lock };
        let cast = hint.catch().map(|catch| goal(catch, Some(catch.cast.spell)));
        let at_lock = || Some(goal(is_at_lock.then(|| proved_cast(view))??.catch()?, None));
        Self {
            lead,
            // A lock has one Tokimon, and its spell is the whole puzzle.
            goal: cast.or_else(at_lock).filter(|_| view.picture.is_none()),
            goes_on: steps.next().is_some(),
            wrong_flag: hint.wrong_flag.map(|at| match hint.cell() == Some(at) {
                true => WrongFlag::InTheWay,
                false => WrongFlag::At(at),
            }),
        }
    }

    /// The cells whose counts it points to.
    pub(crate) fn counts(&self) -> Vec<Cell> {
        let counts = match &self.lead {
            &Lead::Zero(cell) => return vec![cell],
            Lead::Cases(cells) | Lead::Fork(cells) => return cells.clone(),
            Lead::Met(count) | Lead::Full(count) => std::slice::from_ref(count),
            Lead::Overlap(counts) => counts,
            Lead::Supposition(counts) | Lead::Total(counts) | Lead::Listing(counts) => counts,
            Lead::Luck | Lead::AnyStart { .. } | Lead::Shown | Lead::Distance | Lead::Nothing => {
                &[]
            }
        };
        counts.iter().map(|count| count.cell).collect()
    }

    pub(crate) fn tokimon(&self) -> Option<Cell> {
        self.goal.map(|goal| goal.tokimon)
    }
}

fn counts_of_a_fork(hint: &Hint, view: &View) -> Option<Vec<Cell>> {
    let catch = hint.catch().filter(|catch| catch.cast.spell == SpellKind::Reveal)?;
    let near = catch.cast.at.ring() & view.picture?.numbered();
    let used = catch.case_steps().map(|step| step.from).find(|from| !(*from & near).is_empty());
    Some(used.unwrap_or(near).iter().take(2).collect())
}

impl Lead {
    fn of(step: &Step) -> Self {
        let first_two = |counts: &[Count]| counts.iter().take(2).copied().collect();
        match &step.argument {
            Argument::Met(count) if count.count == 0 => Self::Zero(count.cell),
            &Argument::Met(count) => Self::Met(count),
            &Argument::Full(count) => Self::Full(count),
            &Argument::Overlap { pressing, filled, .. } => Self::Overlap([pressing, filled]),
            Argument::Supposition { links, broken, .. } => {
                let first = links.first().and_then(|link| match link.argument {
                    Argument::Met(count)
                    | Argument::Full(count)
                    | Argument::Overlap { pressing: count, .. } => Some(count),
                    _ => None,
                });
                let first = first.filter(|first| first != broken);
                Self::Supposition(first.into_iter().chain([*broken]).collect())
            }
            Argument::Total { counts, .. } => Self::Total(first_two(counts)),
            Argument::Exhaustion { counts, .. } => Self::Listing(first_two(counts)),
        }
    }

    fn without_proof(reason: &Reason) -> Self {
        match *reason {
            Reason::Zero(cell) => Self::Zero(cell),
            Reason::Catches(_) => Self::Distance,
            Reason::NothingProvable => Self::Nothing,
            _ => Self::Shown,
        }
    }
}
