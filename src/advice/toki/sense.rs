//! Advice from the counts: the simplest proof that some cell is safe.

use super::hint::{Clue, Hint, Reason};
use super::outlook::Outlook;
use super::proof::{Argument, Count, Facts, Reasoner, Step};
use crate::model::toki::{Action, Cell, CellSet, Spell, View};

const START: Cell = Cell::new(4, 4).unwrap();

pub(super) fn opening(view: &View) -> Hint {
    if view.laid_by_hand {
        Hint::new(Action::Start(START), Reason::NothingProvable, None)
    } else {
        Hint::safe(Action::Start(START), Reason::SafeStart)
    }
}

pub(super) fn advise(outlook: &Outlook) -> Option<Hint> {
    let view = outlook.view;
    if let Some(cell) = outlook.nearest(view.revealed) {
        return Some(Hint::safe(Action::Goto(cell), Reason::Revealed(cell)).with_danger(0.0));
    }
    if let Some(cell) = outlook.nearest(view.touching_zero()) {
        let (zero, _) =
            view.clues().find(|&(zero, count)| count == 0 && zero.ring().contains(cell))?;
        return Some(Hint::safe(Action::Explore, Reason::Zero(zero)).with_danger(0.0));
    }
    if let Some(cell) = outlook.nearest(view.killed - view.visited) {
        return Some(Hint::safe(Action::Goto(cell), Reason::Cleared(cell)).with_danger(0.0));
    }
    let mut reasoner = Reasoner::new(view);
    if let Some(step) = safe_step(outlook, &mut reasoner) {
        Some(step)
    } else if view.spells > 0 {
        Some(spell(view, &mut reasoner))
    } else {
        guess(outlook, &mut reasoner)
    }
}

/// Of the steps that have the simplest proof, one that catches a Tokimon, or else the nearest.
pub(super) fn safe_step(outlook: &Outlook, reasoner: &mut Reasoner) -> Option<Hint> {
    let (cells, view) = (reasoner.prove_any(Facts::safe(outlook.reachable)), outlook.view);
    let sighted: CellSet = view.sightings().map(|(tokimon, _)| tokimon).collect();
    let cell = outlook.nearest(cells & sighted.grown()).or_else(|| outlook.nearest(cells))?;
    Some(proved(view, Action::Goto(cell), cell, reasoner))
}

/// Whether no spell is left, and the rule of proof finds a Fokimon on every way on.
/// Scripts assert this refusal, so no stronger argument may widen it.
pub(super) fn is_trapped(outlook: &Outlook) -> bool {
    let view = outlook.view;
    if view.spells > 0 {
        return false;
    }
    (outlook.reachable - view.visited - view.standpoint().prover.fokimons()).is_empty()
}

/// A spell that risks nothing, for when no step is safe.
fn spell(view: &View, reasoner: &mut Reasoner) -> Hint {
    let jump = |cell| Action::Cast(Spell::Jump(cell));
    if let Some(cell) = view.revealed.first() {
        Hint::safe(jump(cell), Reason::Revealed(cell)).with_danger(0.0)
    } else if let Some(cell) = (view.killed - view.visited).first() {
        Hint::safe(jump(cell), Reason::Cleared(cell)).with_danger(0.0)
    } else if let Some(cell) = reasoner.prove_any(Facts::safe(CellSet::ALL)).first() {
        proved(view, jump(cell), cell, reasoner)
    } else {
        // A reveal pays only if a spell is left for the jump.
        let spell = if view.spells > 1 { Spell::Reveal(None) } else { Spell::Kill(None) };
        Hint::safe(Action::Cast(spell), Reason::NothingProvable)
    }
}

/// The nearest of the reachable cells of least danger, unless the player is trapped.
pub(super) fn guess(outlook: &Outlook, reasoner: &mut Reasoner) -> Option<Hint> {
    if is_trapped(outlook) {
        return None;
    }
    let ways_on = outlook.reachable - outlook.view.known() - outlook.view.exposed;
    let danger = ways_on.iter().map(|cell| reasoner.danger(cell)).reduce(f64::min)?;
    let cell = outlook
        .nearest(ways_on.iter().filter(|&cell| reasoner.danger(cell) == danger).collect())?;
    let hint = Hint::new(Action::Goto(cell), Reason::NothingProvable, None).with_danger(danger);
    Some(past_any_flag(outlook.view, cell, hint))
}

fn proved(view: &View, action: Action, cell: Cell, reasoner: &Reasoner) -> Hint {
    let steps = reasoner.proof(CellSet::of(cell));
    let reason = steps.last().map_or(Reason::Proved(cell), |last| reason(last, cell));
    past_any_flag(view, cell, Hint { steps, ..Hint::safe(action, reason).with_danger(0.0) })
}

/// A move onto a flag would be refused, so the flag comes off first.
pub(super) fn past_any_flag(view: &View, cell: Cell, hint: Hint) -> Hint {
    if view.flags.contains(cell) {
        Hint { action: Action::Unflag(vec![cell]), risk: Some(0.0), ..hint }
    } else {
        hint
    }
}

/// The gist of the step that proves `safe`.
fn reason(step: &Step, safe: Cell) -> Reason {
    let clue = |Count { cell, count, .. }| Clue { cell, count };
    match step.argument {
        Argument::Met(count) => Reason::CountMet {
            clue: clue(count),
            fokimons: step.needs.fokimons.iter().collect(),
            safe,
        },
        Argument::Overlap { pressing, filled, hidden } => Reason::Overlap {
            clue: clue(filled),
            partner: clue(pressing),
            shared: (pressing.unknown & filled.unknown).iter().collect(),
            hidden,
            safe,
        },
        Argument::Total { .. } if step.from.is_empty() => Reason::AllFound(safe),
        Argument::Full(_)
        | Argument::Supposition { .. }
        | Argument::Total { .. }
        | Argument::Exhaustion { .. } => Reason::Proved(safe),
    }
}
