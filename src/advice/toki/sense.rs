//! Advice from the counts: the simplest proof that some cell is safe.

use super::hint::{Clue, Hint, Outlook, Reason};
use crate::model::toki::{Action, Cell, CellSet, Constraint, Deduction, Prover, Spell, View};

const START: Cell = Cell::new(4, 4).unwrap();

pub(super) fn opening(view: &View) -> Hint {
    if view.laid_by_hand {
        guess(Action::Start(START))
    } else {
        Hint::safe(Action::Start(START), Reason::SafeStart)
    }
}

pub(super) fn advise(outlook: &Outlook) -> Option<Hint> {
    let view = outlook.view;
    if let Some(cell) = outlook.nearest(view.touching_zero()) {
        let &(zero, _) =
            view.clues.iter().find(|&&(zero, count)| count == 0 && zero.ring().contains(cell))?;
        return Some(Hint::safe(Action::Explore, Reason::Zero(zero)));
    }
    if let Some(cell) = outlook.nearest(view.killed - view.visited) {
        return Some(Hint::safe(Action::Goto(cell), Reason::Cleared(cell)));
    }
    let mut proof = Proof { view, prover: Prover::knowing_safe(view.known()), steps: Vec::new() };
    loop {
        if let Some(cell) = outlook.nearest(proof.unvisited_safe()) {
            return Some(Hint::safe(Action::Goto(cell), proof.reason(cell)));
        }
        if !proof.advance() {
            return spell(&proof).or_else(|| least_risky_guess(outlook, &proof.prover));
        }
    }
}

/// The deductions made so far from the player's counts.
struct Proof<'a> {
    view: &'a View,
    prover: Prover,
    steps: Vec<Deduction>,
}

impl Proof<'_> {
    /// Takes the next round of deductions, if there are any.
    fn advance(&mut self) -> bool {
        let round = self.prover.deductions(self.view.clues.iter().copied());
        self.prover.learn(&round);
        self.steps.extend(&round);
        !round.is_empty()
    }

    fn unvisited_safe(&self) -> CellSet {
        let all_found = self.prover.fokimons().len() == self.view.living_fokimons;
        let safe =
            if all_found { CellSet::ALL - self.prover.fokimons() } else { self.prover.safe() };
        safe - self.view.visited
    }

    /// Why `safe`, which is one of [`Self::unvisited_safe`], is safe.
    fn reason(&self, safe: Cell) -> Reason {
        match self.steps.iter().find(|step| step.safe.contains(safe)) {
            Some(&Deduction { clue, partner: Some(partner), .. }) => Reason::Overlap {
                clue: shown(clue),
                partner: shown(partner),
                shared: (clue.undecided & partner.undecided).iter().collect(),
                hidden: clue.hidden,
                safe,
            },
            Some(&Deduction { clue, .. }) => Reason::CountMet {
                clue: shown(clue),
                fokimons: (clue.cell.ring() & self.prover.fokimons()).iter().collect(),
                safe,
            },
            None if self.view.revealed.contains(safe) => Reason::Revealed(safe),
            None if self.view.killed.contains(safe) => Reason::Cleared(safe),
            None => Reason::AllFound(safe),
        }
    }
}

fn shown(constraint: Constraint) -> Clue {
    Clue { cell: constraint.cell, count: constraint.count }
}

/// A spell that risks nothing, for when no step is proved safe.
fn spell(proof: &Proof) -> Option<Hint> {
    let view = proof.view;
    if view.spells == 0 {
        return None;
    }
    Some(match view.revealed.first().or(proof.unvisited_safe().first()) {
        Some(cell) => Hint::safe(Action::Cast(Spell::Jump(cell)), proof.reason(cell)),
        // A reveal pays only if a spell is left for the jump.
        None if view.spells > 1 => Hint::safe(Action::Cast(Spell::Reveal), Reason::NothingProvable),
        None => Hint::safe(Action::Cast(Spell::Kill), Reason::NothingProvable),
    })
}

/// The reachable cell whose worst neighbouring count threatens it least.
fn least_risky_guess(outlook: &Outlook, prover: &Prover) -> Option<Hint> {
    let constraints = prover.constraints(outlook.view.clues.iter().copied());
    let threat = |cell| {
        let touching = constraints.iter().filter(|constraint| constraint.undecided.contains(cell));
        touching
            .map(|constraint| constraint.hidden as f64 / constraint.undecided.len() as f64)
            .fold(0.0, f64::max)
    };
    let candidates = outlook.reachable - prover.safe() - prover.fokimons();
    let cell = candidates.iter().min_by(|&a, &b| threat(a).total_cmp(&threat(b)))?;
    Some(guess(Action::Goto(cell)))
}

fn guess(action: Action) -> Hint {
    Hint { action, reason: Reason::NothingProvable, risk: None }
}
