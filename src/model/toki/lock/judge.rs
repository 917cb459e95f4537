//! Decides whether a lock is sure to be won, and by which casts. It tries every answer.

use arrayvec::ArrayVec;

use super::Picture;
use super::layouts::Layouts;
use crate::model::toki::{Cast, Cell, CellSet, Facts, SpellKind, way};

/// Where a player can stand, and what they know beyond the counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Situation {
    pub(crate) ground: CellSet,
    /// A Fokimon that was killed is still among these, so the counts need not change.
    pub(crate) facts: Facts,
}

/// The fewest spells that are sure to win, and each first cast that wins with that many.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Solution {
    pub(crate) spells: usize,
    pub(crate) casts: Vec<Cast>,
}

pub(crate) struct Judge {
    layouts: Layouts,
    pub(super) picture: Picture,
}

impl Situation {
    pub(crate) fn opening(picture: &Picture) -> Self {
        Self { ground: CellSet::of(picture.start), facts: Facts::default() }
    }

    /// The same, once a reveal `at` this cell has this answer.
    pub(crate) fn told(self, at: Cell, is_fokimon: bool) -> Self {
        Self { facts: self.facts.and(Facts::of(at, is_fokimon)), ..self }
    }

    /// A shortest way over its ground from any of `starts` to any of `ends`, with both.
    pub(crate) fn way(self, starts: CellSet, ends: CellSet) -> Option<Vec<Cell>> {
        let ways = (ends & self.ground).iter().filter_map(|end| way(starts, self.ground, end));
        ways.min_by_key(Vec::len)
    }
}

impl Judge {
    pub(crate) fn of(picture: &Picture) -> Self {
        Self { layouts: Layouts::of(picture), picture: *picture }
    }

    /// Whether any layout fits the counts. Nothing else may be asked unless one does.
    #[cfg(any(feature = "cli", test))]
    pub(super) fn is_possible(&self) -> bool {
        self.layouts.fitting(Facts::default()).is_some()
    }

    /// The situation with every sure cell among its facts, and every sure step taken.
    pub(crate) fn settled(&mut self, situation: Situation) -> Situation {
        let either = Facts { safe: CellSet::ALL, fokimons: CellSet::ALL };
        let facts = self.layouts.sure(situation.facts, either);
        self.walked(Situation { facts, ..situation })
    }

    /// The situation after every sure step.
    pub(crate) fn walked(&mut self, Situation { mut ground, mut facts }: Situation) -> Situation {
        let mut asked = CellSet::EMPTY;
        loop {
            ground = ground.spread_over(self.layouts.numbered | facts.safe);
            let edge = (ground.grown() & self.layouts.hidden) - facts.cells() - asked;
            if edge.is_empty() {
                return Situation { ground, facts };
            }
            (facts, asked) = (self.layouts.sure(facts, Facts::safe(edge)), asked | edge);
        }
    }

    /// Whether so many `spells` are sure to win from `situation`.
    pub(crate) fn wins(&mut self, situation: Situation, spells: usize) -> bool {
        let walked = self.walked(situation);
        if walked.ground.contains(self.picture.tokimon) || spells == 0 {
            return walked.ground.contains(self.picture.tokimon);
        }
        let settled = self.settled(walked);
        self.casts(settled).any(|cast| self.wins_by(settled, cast, spells))
    }

    /// How `situation` is won, if `most_spells` are enough.
    pub(crate) fn solve(&mut self, situation: Situation, most_spells: usize) -> Option<Solution> {
        let settled = self.settled(situation);
        if settled.ground.contains(self.picture.tokimon) {
            return Some(Solution { spells: 0, casts: Vec::new() });
        }
        (1..=most_spells).find_map(|spells| {
            let casts: Vec<_> =
                self.casts(settled).filter(|&cast| self.wins_by(settled, cast, spells)).collect();
            (!casts.is_empty()).then_some(Solution { spells, casts })
        })
    }

    /// In order, each cast that is sure not to fail and could be of use, once all is `settled`.
    pub(super) fn casts(&self, settled: Situation) -> impl Iterator<Item = Cast> + use<> {
        let (Situation { ground, facts }, layouts) = (settled, &self.layouts);
        let targets = [
            (ground.two_away() - ground) & (facts.safe | layouts.numbered),
            (ground.grown() - ground) & facts.fokimons,
            layouts.hidden - facts.cells(),
        ];
        let casts = |(spell, cells): (SpellKind, CellSet)| cells.iter().map(move |at| spell.at(at));
        SpellKind::ALL.into_iter().zip(targets).flat_map(casts)
    }

    fn wins_by(&mut self, settled: Situation, cast: Cast, spells: usize) -> bool {
        outcomes(settled, cast).into_iter().all(|next| self.wins(next, spells - 1))
    }
}

/// What a useful `cast` leads to: for a reveal, first if it finds a Fokimon and then if not.
pub(crate) fn outcomes(from: Situation, Cast { spell, at }: Cast) -> ArrayVec<Situation, 2> {
    match spell {
        SpellKind::Reveal => [true, false].map(|is_fokimon| from.told(at, is_fokimon)).into(),
        SpellKind::Jump | SpellKind::Kill => {
            ArrayVec::from_iter([Situation { ground: from.ground.with(at), ..from }])
        }
    }
}
