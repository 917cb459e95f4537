//! Advice without clues.
//!
//! Every unknown cell is as risky as any other, so skill lies in two things:
//! what the spells are spent on, and walking so that a Tokimon revealed later
//! is likely to lie next to ground already covered.

use super::{Adviser, Hint, Reason};
use crate::model::toki::{Action, Cell, CellSet, Spell, View};

/// B2. Sweeps from a corner cover the grid sooner than sweeps from the middle.
const START: Cell = Cell::new(1, 1).unwrap();

pub(super) const ADVISER: Adviser = Adviser {
    opening: |view| gamble(view, Action::Start(START)),
    advise,
    is_trapped: |_| false,
    // Only a guess by the counts is traced back to a spell.
    is_miscast: |_, _| false,
};

fn advise(view: &View) -> Option<Hint> {
    let hidden = view.hidden_tokimons();
    if let Some(cell) = view.nearest(view.revealed) {
        return Some(Hint::safe(Action::Goto(cell), Reason::Revealed(cell)));
    }
    if view.remaining <= view.spells
        && let Some(cell) = view.revealed.first()
    {
        return Some(Hint::safe(Action::Cast(Spell::Jump(cell)), Reason::Revealed(cell)));
    }
    if kills_worth_casting(view) > 0 {
        return Some(Hint::safe(Action::Cast(Spell::Kill(None)), Reason::KillPays));
    }
    if (1..=view.spells).contains(&hidden) {
        return Some(Hint::safe(Action::Cast(Spell::Reveal(None)), Reason::RevealTheRest));
    }
    let wanted =
        if hidden == 0 { view.revealed } else { CellSet::ALL - view.visited - view.killed };
    let reach = view.reach();
    let ground = reach & view.known();
    let best = (reach - ground).iter().min_by_key(|&cell| distance(ground.with(cell), wanted))?;
    Some(gamble(view, Action::Goto(best)))
}

/// A landing on an unknown cell.
fn gamble(view: &View, action: Action) -> Hint {
    let (fokimons, unknown) = (view.living_fokimons(), Cell::COUNT - view.known().len());
    let hidden = view.hidden_tokimons();
    let reveals = (view.spells - kills_worth_casting(view)).min(hidden);
    let reason = Reason::Gamble { fokimons, unknown, reveals, fetching: hidden == 0 };
    Hint::new(action, reason, Some(fokimons as f64 / unknown as f64))
}

/// How many spells should go on kills now, the rest being kept as reveals.
fn kills_worth_casting(view: &View) -> usize {
    let (spells, fokimons, hidden) = (view.spells, view.living_fokimons(), view.hidden_tokimons());
    // Killing them all is the one plan that leaves no risk in fetching Tokimons.
    if fokimons <= spells {
        return fokimons;
    }
    let chance =
        |kills: usize| clean_run(hidden.saturating_sub(spells - kills), hidden, fokimons - kills);
    (0..=spells).fold(0, |best, kills| if chance(kills) > chance(best) { kills } else { best })
}

/// The chance of finding `needed` of the hidden Tokimons before any Fokimon.
fn clean_run(needed: usize, tokimons: usize, fokimons: usize) -> f64 {
    (0..needed)
        .map(|found| (tokimons - found) as f64 / (tokimons - found + fokimons) as f64)
        .product()
}

/// How many of `wanted` do not touch `ground`, and then how many unknown cells
/// lie between it and each of them, in total.
fn distance(ground: CellSet, wanted: CellSet) -> (usize, usize) {
    let beyond = std::iter::successors(Some(ground.grown()), |near| Some(near.grown()))
        .map(|near| (wanted - near).len())
        .take_while(|&beyond| beyond > 0);
    ((wanted - ground.grown()).len(), beyond.sum())
}
