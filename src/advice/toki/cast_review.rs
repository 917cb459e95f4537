//! The casts of a finished quest, each judged by what was known just before it.

use super::hint::Hint;
use super::proof::Reasoner;
use super::quest::proved_cast;
use crate::model::toki::{Cast, Cell, Game, SpellKind, View};

/// The verdict on the casts of a quest.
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
#[derive(Clone, Copy, Debug, PartialEq)]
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
            let proved: Vec<_> = view.standpoint().proved_casts().map(|(cast, _)| cast).collect();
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
