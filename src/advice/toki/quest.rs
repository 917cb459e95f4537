//! Advice in a quest: a safe step or a proved cast, whichever has the simpler proof.

use std::cell::LazyCell;

use super::hint::{Hint, Reason};
use super::outlook::Outlook;
use super::proof::{CastProver, Catch, Facts, Reasoner};
use super::sense;
use crate::model::toki::{Action, Spell, SpellKind, View};

/// What a quest tells its player unasked. It names no cell, and is no hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Footing {
    /// The rule of proof finds a safe step.
    Walking,
    /// It finds none, and there is a spell to cast.
    Locked { has_safe_corner: bool },
    /// No spell is left, and only a longer argument finds a safe step.
    Strained,
    /// No spell is left, and no cell in reach is sure to be safe.
    Stranded,
}

impl Footing {
    /// That of any other game is [`Self::Walking`].
    pub(crate) fn of(view: &View) -> Self {
        if !view.is_locked() {
            Self::Walking
        } else if view.spells > 0 {
            Self::Locked { has_safe_corner: view.standpoint().has_safe_corner() }
        } else if Reasoner::new(view).prove_any(Facts::safe(view.reach())).is_empty() {
            Self::Stranded
        } else {
            Self::Strained
        }
    }
}

/// Only a quest that is laid by hand waits for its start, and a Tokimon's cell is always safe.
pub(super) fn opening(view: &View) -> Hint {
    let start = |cell| Hint::safe(Action::Start(cell), Reason::Revealed(cell));
    view.revealed.first().map_or_else(|| sense::opening(view), start)
}

pub(super) fn advise(outlook: &Outlook) -> Option<Hint> {
    let (view, mut reasoner) = (outlook.view, Reasoner::new(outlook.view));
    let step = sense::safe_step(outlook, &mut reasoner);
    let step_weight = step.as_ref().map_or(usize::MAX, Hint::weight);
    let cast = proved_cast(view).filter(|cast| cast.weight() < step_weight);
    let advice = cast.or(step).or_else(|| riskless_cast(view));
    advice.map(|hint| unbarred(view, hint)).or_else(|| sense::guess(outlook, &mut reasoner))
}

/// A kill or a reveal heeds no flag, but a jump does.
fn unbarred(view: &View, hint: Hint) -> Hint {
    match hint.action {
        Action::Cast(Spell::Jump(to)) => sense::past_any_flag(view, to, hint.with_danger(0.0)),
        _ => hint,
    }
}

/// The proved cast with the simplest proof, if there is a spell for it.
pub(super) fn proved_cast(view: &View) -> Option<Hint> {
    if view.spells == 0 {
        return None;
    }
    let (standpoint, prover) = (view.standpoint(), LazyCell::new(|| CastProver::new(view)));
    // A reveal with only one possible answer is no better than the supposition that shows it.
    let can_be = |at, is_fokimon| standpoint.prover.supposing(at, is_fokimon).is_some();
    let casts = standpoint.proved_casts().filter(|(cast, _)| {
        cast.spell != SpellKind::Reveal || (can_be(cast.at, false) && can_be(cast.at, true))
    });
    let hint = |(steps, catch): (_, Catch)| Hint {
        steps,
        ..Hint::safe(catch.cast.into(), Reason::Catches(Box::new(catch)))
    };
    let hints = casts.flat_map(|(cast, tokimons)| prover.prove(cast, tokimons)).map(hint);
    hints.min_by_key(|hint| (hint.weight(), hint.catch().map(Catch::length)))
}

/// For a board laid by hand, on which nothing may be provable.
fn riskless_cast(view: &View) -> Option<Hint> {
    let cast = view.standpoint().nearest_cast().filter(|_| view.spells > 0)?;
    Some(Hint::safe(cast.into(), Reason::NothingProvable))
}
