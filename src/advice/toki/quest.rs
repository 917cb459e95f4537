//! Advice in a quest: a safe step or a proved cast, whichever has the simpler proof; what
//! the player is told unasked; and afterwards the verdict on each cast.

use std::cell::LazyCell;

use serde::Serialize;

use super::proof::{CastProver, Catch, Reasoner};
use super::{Adviser, Hint, Reason, sense};
use crate::model::toki::{Action, Cast, Cell, Facts, Game, Spell, SpellKind, View};

pub(super) const ADVISER: Adviser = Adviser {
    opening,
    advise,
    is_trapped: sense::is_trapped,
    // Every cast is meant to lead to a catch.
    is_miscast: |before, now| before.collected() == now.collected(),
};

/// Only a quest that is laid by hand waits for its start, and a Tokimon's cell is always safe.
fn opening(view: &View) -> Hint {
    let start = |cell| Hint::safe(Action::Start(cell), Reason::Revealed(cell));
    view.revealed.first().map_or_else(|| sense::opening(view), start)
}

fn advise(view: &View) -> Option<Hint> {
    let mut reasoner = Reasoner::new(view);
    let step = sense::safe_step(view, &mut reasoner);
    let step_weight = step.as_ref().map_or(usize::MAX, Hint::weight);
    let cast = proved_cast(view).filter(|cast| cast.weight() < step_weight);
    let advice = cast.or(step).or_else(|| riskless_cast(view));
    advice.map(|hint| unbarred(view, hint)).or_else(|| sense::guess(view, &mut reasoner))
}

/// A kill or a reveal heeds no flag, but a jump does.
pub(super) fn unbarred(view: &View, hint: Hint) -> Hint {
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
    let (knowledge, prover) = (view.knowledge(), LazyCell::new(|| CastProver::new(view)));
    // A reveal with only one possible answer is no better than the supposition that shows it.
    let can_be = |at, is_fokimon| knowledge.prover.supposing(at, is_fokimon).is_some();
    let casts = knowledge.proved_casts().filter(|(cast, _)| {
        cast.spell != SpellKind::Reveal || (can_be(cast.at, false) && can_be(cast.at, true))
    });
    let proofs = casts.flat_map(|(cast, tokimons)| prover.prove(cast, tokimons));
    let hints = proofs.map(|(steps, catch)| Hint::catching(steps, catch));
    hints.min_by_key(|hint| (hint.weight(), hint.catch().map(Catch::length)))
}

/// For a board laid by hand, on which nothing may be provable.
fn riskless_cast(view: &View) -> Option<Hint> {
    let cast = view.knowledge().nearest_cast().filter(|_| view.spells > 0)?;
    Some(Hint::safe(cast.into(), Reason::NothingProvable))
}

/// What a quest tells its player unasked. It names no cell, and is no hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum QuestStatus {
    /// The rule of proof finds a safe step.
    Walking,
    /// It finds none, and there is a spell to cast.
    Locked { has_safe_corner: bool },
    /// No spell is left, and only a longer argument finds a safe step.
    HardToProve,
    /// No spell is left, and no cell in reach is sure to be safe.
    Stranded,
}

impl QuestStatus {
    /// That of any other game is [`Self::Walking`].
    pub(crate) fn of(view: &View) -> Self {
        if !view.is_locked() {
            Self::Walking
        } else if view.spells > 0 {
            Self::Locked { has_safe_corner: view.knowledge().has_safe_corner() }
        } else if Reasoner::new(view).prove_any(Facts::safe(view.reach())).is_empty() {
            Self::Stranded
        } else {
            Self::HardToProve
        }
    }
}

/// The verdict on the casts of a quest, each judged by what was known just before it.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct CastReview {
    /// Each cast that was not proved, and caught nothing.
    pub wasted: Vec<Wasted>,
    /// Each kill of a cell that could have been empty.
    pub blind_kills: Vec<BlindKill>,
    /// After a loss, the last proved cast that was passed over, and the game as it stood then.
    pub passed_over: Option<Box<(Game, Hint)>>,
}

/// A cast that was not proved, and after which nothing was caught before the next.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Wasted {
    /// The cast.
    pub cast: Cast,
    /// One that was proved then, if any was.
    pub better: Option<Cast>,
}

/// A kill that the counts did not prove.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct BlindKill {
    /// Its target.
    pub at: Cell,
    /// The share of placements that had a Fokimon there.
    pub chance: f64,
}

impl CastReview {
    /// Judges `casts`, each of which comes with the game just before it, of a game that came to `end`.
    pub(super) fn of(casts: &[(Game, Cast)], end: &Game) -> Self {
        let mut review = Self::default();
        let later_games = casts.iter().skip(1).map(|(game, _)| game).chain([end]);
        for ((before, cast), later) in casts.iter().zip(later_games) {
            let view = before.view();
            review.blind_kills.extend(BlindKill::of(&view, *cast));
            if later.collected() != before.collected() {
                continue;
            }
            let proved: Vec<_> = view.knowledge().proved_casts().map(|(cast, _)| cast).collect();
            if !proved.contains(cast) {
                let better = review.pass_over(before).or(proved.first().copied());
                review.wasted.push(Wasted { cast: *cast, better });
            }
        }
        review
    }

    /// Notes the simplest proved cast of `game`, if it has one, as one that was not made.
    pub(super) fn pass_over(&mut self, game: &Game) -> Option<Cast> {
        let hint = proved_cast(&game.view())?;
        let cast = hint.catch()?.cast;
        self.passed_over = Some(Box::new((game.clone(), hint)));
        Some(cast)
    }
}

impl BlindKill {
    pub(super) fn of(view: &View, Cast { spell, at }: Cast) -> Option<Self> {
        let chance = (spell == SpellKind::Kill).then(|| Reasoner::new(view).danger(at))?;
        (chance < 1.0).then_some(Self { at, chance })
    }
}
