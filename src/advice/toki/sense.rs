//! Advice from the counts: the simplest proof that some cell is safe.

use super::proof::Reasoner;
use super::{Adviser, Hint, Reason};
use crate::model::toki::{Action, Cell, CellSet, Facts, Game, Spell, View};

const START: Cell = Cell::new(4, 4).unwrap();

pub(super) const ADVISER: Adviser = Adviser { opening, advise, is_trapped, is_miscast };

pub(super) fn opening(view: &View) -> Hint {
    if view.laid_by_hand {
        Hint::new(Action::Start(START), Reason::NothingProvable, None)
    } else {
        Hint::safe(Action::Start(START), Reason::SafeStart)
    }
}

fn advise(view: &View) -> Option<Hint> {
    if let Some(cell) = view.nearest(view.revealed) {
        return Some(landing(Action::Goto(cell), Reason::Revealed(cell)));
    }
    if let Some(cell) = view.nearest(view.touching_zero()) {
        let (zero, _) =
            view.clues().find(|&(zero, count)| count == 0 && zero.ring().contains(cell))?;
        return Some(landing(Action::Explore, Reason::Zero(zero)));
    }
    if let Some(cell) = view.nearest(view.killed - view.visited) {
        return Some(landing(Action::Goto(cell), Reason::Cleared(cell)));
    }
    let mut reasoner = Reasoner::new(view);
    if let Some(step) = safe_step(view, &mut reasoner) {
        Some(step)
    } else if view.spells > 0 {
        Some(spell(view, &mut reasoner))
    } else {
        guess(view, &mut reasoner)
    }
}

/// Of the steps that have the simplest proof, one that catches a Tokimon, or else the nearest.
pub(super) fn safe_step(view: &View, reasoner: &mut Reasoner) -> Option<Hint> {
    let cells = reasoner.prove_any(Facts::safe(view.reach()));
    let sighted: CellSet = view.sightings().map(|(tokimon, _)| tokimon).collect();
    let cell = view.nearest(cells & sighted.grown()).or_else(|| view.nearest(cells))?;
    Some(proved(view, Action::Goto(cell), cell, reasoner))
}

/// Whether no spell is left, and the rule of proof finds a Fokimon on every way on.
/// Scripts assert this refusal, so no stronger argument may widen it.
pub(super) fn is_trapped(view: &View) -> bool {
    view.spells == 0
        && (view.reach() - view.visited - view.knowledge().prover.fokimons()).is_empty()
}

/// Whether a jump has left the cell that it was made from out of reach.
fn is_miscast(before: &Game, now: &Game) -> bool {
    before.position().is_some_and(|at| now.obstacle_to(at).is_some())
}

/// A spell that risks nothing, for when no step is safe.
fn spell(view: &View, reasoner: &mut Reasoner) -> Hint {
    let jump = |cell| Action::Cast(Spell::Jump(cell));
    if let Some(cell) = view.revealed.first() {
        landing(jump(cell), Reason::Revealed(cell))
    } else if let Some(cell) = (view.killed - view.visited).first() {
        landing(jump(cell), Reason::Cleared(cell))
    } else if let Some(cell) = reasoner.prove_any(Facts::safe(CellSet::ALL)).first() {
        proved(view, jump(cell), cell, reasoner)
    } else {
        // A reveal pays only if a spell is left for the jump.
        let spell = if view.spells > 1 { Spell::Reveal(None) } else { Spell::Kill(None) };
        Hint::safe(Action::Cast(spell), Reason::NothingProvable)
    }
}

/// The nearest of the reachable cells of least danger, unless the player is trapped.
pub(super) fn guess(view: &View, reasoner: &mut Reasoner) -> Option<Hint> {
    if is_trapped(view) {
        return None;
    }
    let ways_on = view.reach() - view.known() - view.exposed;
    let danger = ways_on.iter().map(|cell| reasoner.danger(cell)).reduce(f64::min)?;
    let cell =
        view.nearest(ways_on.iter().filter(|&cell| reasoner.danger(cell) == danger).collect())?;
    let hint = Hint::new(Action::Goto(cell), Reason::NothingProvable, None).with_danger(danger);
    Some(past_any_flag(view, cell, hint))
}

fn proved(view: &View, action: Action, cell: Cell, reasoner: &Reasoner) -> Hint {
    let steps = reasoner.proof(CellSet::of(cell));
    past_any_flag(view, cell, Hint { steps, ..landing(action, Reason::Proved(cell)) })
}

/// A move onto a cell that is sure to be safe.
fn landing(action: Action, reason: Reason) -> Hint {
    Hint::safe(action, reason).with_danger(0.0)
}

/// A move onto a flag would be refused, so the flag comes off first.
pub(super) fn past_any_flag(view: &View, cell: Cell, hint: Hint) -> Hint {
    if view.flags.contains(cell) {
        Hint { action: Action::Unflag(vec![cell]), risk: Some(0.0), ..hint }
    } else {
        hint
    }
}
