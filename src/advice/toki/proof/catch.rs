//! The proof that a cast reaches a Tokimon, by one count at a time and by two.

use super::arguments::{pairs, singles};
use super::{Evidence, Facts, Ledger, Step};
use crate::model::toki::{Cast, Cell, CellSet, SpellKind, View, way};

/// How a cast leads to a catch.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Catch {
    pub(crate) cast: Cast,
    pub(crate) tokimon: Cell,
    pub(crate) ways: Ways,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Ways {
    /// After a jump or a kill: the cells from its target to the Tokimon, with both. In a lock it
    /// is the target alone if another spell is needed.
    One(Vec<Cell>),
    /// After a reveal: one case for each answer.
    Either([Case; 2]),
}

/// What follows from one answer to a reveal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Case {
    pub(crate) is_fokimon: bool,
    /// They go on from the hint's own.
    pub(crate) steps: Vec<Step>,
    /// The cells from beside the ground to the Tokimon, with both.
    pub(crate) way: Vec<Cell>,
    /// In a lock, the second spell that it needs. The way of a jump or a kill has its target.
    /// A reveal has no way.
    pub(crate) then: Option<Cast>,
}

impl Case {
    /// All the cells that it relies on, whether or not it proves them itself.
    pub(in crate::advice) fn needs(&self) -> CellSet {
        let way = self.way.iter().copied().collect();
        self.steps.iter().fold(way, |cells: CellSet, step| cells | step.needs.cells())
    }
}

/// Puts into steps what the model's `Knowledge` only knows to be so.
pub(in crate::advice) struct CastProver {
    evidence: Evidence,
    ledger: Ledger,
    ground: CellSet,
    uncaught: CellSet,
}

impl Catch {
    /// What follows from each answer to its reveal. A jump or a kill has no cases.
    pub(crate) fn cases(&self) -> &[Case] {
        match &self.ways {
            Ways::One(_) => &[],
            Ways::Either(cases) => cases,
        }
    }

    /// The steps that only one answer to a reveal needs.
    pub(crate) fn case_steps(&self) -> impl Iterator<Item = &Step> {
        self.cases().iter().flat_map(|case| &case.steps)
    }

    /// How many cells its ways have in all.
    pub(in crate::advice) fn length(&self) -> usize {
        match &self.ways {
            Ways::One(way) => way.len(),
            Ways::Either([safe, fokimon]) => safe.way.len() + fokimon.way.len(),
        }
    }
}

impl CastProver {
    pub(in crate::advice) fn new(view: &View) -> Self {
        let evidence = Evidence::new(view);
        let ledger = all_that_follows(&evidence, evidence.given);
        Self { evidence, ledger, ground: view.visited, uncaught: view.revealed }
    }

    /// A proof for each of `tokimons` that `cast` reaches. Both answers to a reveal must be possible.
    pub(in crate::advice) fn prove(
        &self,
        cast: Cast,
        tokimons: CellSet,
    ) -> Vec<(Vec<Step>, Catch)> {
        let target = CellSet::of(cast.at);
        let answers = (cast.spell == SpellKind::Reveal).then(|| {
            [Facts::safe(target), Facts::fokimons(target)]
                .map(|answer| all_that_follows(&self.evidence, self.ledger.facts.and(answer)))
        });
        let proof = |tokimon| {
            let (needed, ways) = match &answers {
                Some([safe, fokimon]) => {
                    let safe = self.case(false, safe, tokimon)?;
                    let fokimon = self.case(true, fokimon, tokimon)?;
                    (safe.needs() | fokimon.needs(), Ways::Either([safe, fokimon]))
                }
                None => {
                    let way = self.way(&self.ledger, target, tokimon)?;
                    (way.iter().copied().collect(), Ways::One(way))
                }
            };
            Some((self.ledger.proof(needed), Catch { cast, tokimon, ways }))
        };
        tokimons.iter().filter_map(proof).collect()
    }

    fn case(&self, is_fokimon: bool, ledger: &Ledger, tokimon: Cell) -> Option<Case> {
        let way =
            self.way(ledger, (self.ground.grown() - self.ground) & ledger.facts.safe, tokimon)?;
        let steps = ledger.proof(way.iter().copied().collect());
        Some(Case { is_fokimon, steps, way, then: None })
    }

    /// A short way from any of `starts` to `tokimon`, whose hardest cell is as easy as can be.
    fn way(&self, ledger: &Ledger, starts: CellSet, tokimon: Cell) -> Option<Vec<Cell>> {
        let on_the_way =
            CellSet::of(tokimon).spread_over(ledger.facts.safe | self.uncaught) | starts;
        let mut cells: Vec<_> =
            on_the_way.iter().map(|cell| (ledger.weight(CellSet::of(cell)), cell)).collect();
        cells.sort();
        let mut passable = CellSet::EMPTY;
        cells.chunk_by(|one, other| one.0 == other.0).find_map(|as_hard| {
            passable = as_hard.iter().fold(passable, |passable, &(_, cell)| passable.with(cell));
            way(starts & passable, passable, tokimon)
        })
    }
}

pub(super) fn all_that_follows(evidence: &Evidence, facts: Facts) -> Ledger {
    let mut ledger = Ledger::from(facts);
    loop {
        let (facts, open) = (ledger.facts, evidence.open(ledger.facts));
        if !ledger.learn(singles(&open, facts)) && !ledger.learn(pairs(&open, facts)) {
            return ledger;
        }
    }
}
