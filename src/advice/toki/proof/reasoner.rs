//! Reasons about one view, no further than each question asks.

use super::counts::{pairs, singles};
use super::evidence::Evidence;
use super::exhaustion::exhaustion;
use super::ledger::Ledger;
use super::step::{Facts, Step};
use super::supposition::suppositions;
use super::total::totals;
use crate::advice::toki::placements::Placements;
use crate::model::toki::{Cell, CellSet, View};

pub(in crate::advice) struct Reasoner {
    evidence: Evidence,
    ledger: Ledger,
    /// All that one count and two could prove. A listing of placements starts from
    /// here, since it finds by itself whatever the longer arguments have added.
    plain_facts: Option<Facts>,
    /// Counted once the simpler arguments have nothing more to give.
    placements: Option<Placements>,
}

impl Reasoner {
    pub(in crate::advice) fn new(view: &View) -> Self {
        let evidence = Evidence::new(view);
        Self { ledger: Ledger::from(evidence.given), evidence, plain_facts: None, placements: None }
    }

    /// Proves some part of `goal`, if any is true, and gives the cells of it
    /// that have the simplest proof.
    pub(in crate::advice) fn prove_any(&mut self, goal: Facts) -> CellSet {
        while self.ledger.facts.shared_with(goal).is_empty() && self.advance() {}
        if self.ledger.facts.shared_with(goal).is_empty() {
            self.exhaust(goal);
        }
        let proved = self.ledger.facts.shared_with(goal);
        let weighed: Vec<_> =
            proved.iter().map(|cell| (self.ledger.weight(CellSet::of(cell)), cell)).collect();
        let least = weighed.iter().map(|&(weight, _)| weight).min();
        weighed
            .into_iter()
            .filter(|&(weight, _)| Some(weight) == least)
            .map(|(_, cell)| cell)
            .collect()
    }

    /// The whole proof of `cells`, which [`Self::prove_any`] has given.
    pub(in crate::advice) fn proof(&self, cells: CellSet) -> Vec<Step> {
        self.ledger.proof(cells)
    }

    /// The share of placements that have a Fokimon on `cell`.
    pub(in crate::advice) fn danger(&mut self, cell: Cell) -> f64 {
        while !self.ledger.facts.cells().contains(cell) && self.advance() {}
        match self.ledger.facts {
            facts if facts.safe.contains(cell) => 0.0,
            facts if facts.fokimons.contains(cell) => 1.0,
            _ => self.placements().danger(cell),
        }
    }

    /// Takes a round of the simplest argument that proves anything, if one does.
    fn advance(&mut self) -> bool {
        if self.placements.is_some() {
            return false;
        }
        let (facts, ledger) = (self.ledger.facts, &mut self.ledger);
        let open = self.evidence.open(facts);
        if ledger.learn(singles(&open, facts)) || ledger.learn(pairs(&open, facts)) {
            return true;
        }
        self.plain_facts.get_or_insert(facts);
        ledger.learn(suppositions(&open, facts, &[singles]))
            || ledger.learn(totals(&self.evidence, facts))
            || ledger.learn(suppositions(&open, facts, &[singles, pairs]))
    }

    fn exhaust(&mut self, goal: Facts) {
        let placements = self.placements();
        let certain = Facts { safe: placements.safe(), fokimons: placements.fokimons() };
        if let Some(cell) = certain.shared_with(goal).first() {
            let claim = certain.about(CellSet::of(cell));
            let facts = self.plain_facts.unwrap_or_default();
            self.ledger.learn(vec![exhaustion(cell, claim, &self.evidence, facts)]);
        }
    }

    fn placements(&mut self) -> &Placements {
        let (evidence, facts) = (&self.evidence, self.ledger.facts);
        let count = || Placements::meeting(&evidence.demands(facts, &evidence.open(facts), true));
        self.placements.get_or_insert_with(count)
    }
}
