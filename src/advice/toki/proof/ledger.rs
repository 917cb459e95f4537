//! The steps found so far, and the few of them that a proof needs.

use std::cmp::Reverse;

use super::step::{Facts, Step};
use crate::model::toki::CellSet;

pub(super) struct Ledger {
    pub(super) facts: Facts,
    /// The steps of a round need only the rounds before it.
    rounds: Vec<Vec<Step>>,
}

impl Ledger {
    /// A ledger that takes `facts` as given.
    pub(super) fn from(facts: Facts) -> Self {
        Self { facts, rounds: Vec::new() }
    }

    /// Adds a round, and says whether there was anything in it.
    pub(super) fn learn(&mut self, round: Vec<Step>) -> bool {
        self.facts = round.iter().fold(self.facts, |facts, step| facts.and(step.proves));
        let is_news = !round.is_empty();
        self.rounds.push(round);
        is_news
    }

    /// How hard the proof of `cells` is to follow.
    pub(super) fn weight(&self, cells: CellSet) -> usize {
        self.needed(cells).iter().map(|(step, _)| step.weight()).sum()
    }

    /// The steps that prove `cells`, in order. Each names all the Fokimons that it
    /// finds, so that its counts add up, but only the last names safe cells that go unused.
    pub(super) fn proof(&self, cells: CellSet) -> Vec<Step> {
        let mut said = CellSet::EMPTY;
        let trim = |(step, used): (&Step, CellSet)| {
            let is_final = !(used & cells & step.proves.safe).is_empty();
            let kept = if is_final { step.proves.cells() } else { used | step.proves.fokimons };
            let proves = step.proves.about(kept - said);
            said = said | kept;
            (!proves.cells().is_empty()).then(|| Step { proves, ..step.clone() })
        };
        self.needed(cells).into_iter().filter_map(trim).collect()
    }

    /// Works back from `wanted`, and gives each step with the cells that it is needed for.
    pub(super) fn needed(&self, mut wanted: CellSet) -> Vec<(&Step, CellSet)> {
        let mut steps = Vec::new();
        for round in self.rounds.iter().rev() {
            let mut chosen: Vec<(&Step, CellSet)> = Vec::new();
            while let Some(step) = cheapest(round, wanted) {
                let used = step.proves.cells() & wanted;
                wanted = (wanted - used) | step.needs.cells();
                chosen.push((step, used));
            }
            steps.splice(..0, chosen);
        }
        steps
    }
}

/// The step that proves most of `wanted`, and then asks least in return.
fn cheapest(round: &[Step], wanted: CellSet) -> Option<&Step> {
    let gives = |step: &Step| (step.proves.cells() & wanted).len();
    let asks = |step: &Step| step.weight() + (step.needs.cells() - wanted).len();
    round
        .iter()
        .filter(|step| gives(step) > 0)
        .min_by_key(|step| (Reverse(gives(step)), asks(step)))
}
