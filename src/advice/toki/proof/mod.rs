//! Proofs, from the counts, that a cell is safe or holds a Fokimon.
//!
//! Each kind of argument is a function from what is proved so far to new steps.
//! The [`Reasoner`] tries them from the simplest up, and a ledger remembers what
//! each step needed, so that a proof can leave out the rest.

mod arguments;
mod catch;
mod step;

pub use catch::Catch;
pub use step::Step;

pub(super) use catch::CastProver;
pub(crate) use catch::{Case, Ways};
pub(crate) use step::{Argument, Count};

use std::cmp::Reverse;

use self::arguments::{exhaustion, pairs, singles, suppositions, totals};
use super::placements::{Demand, Placements};
use crate::model::toki::{Cell, CellSet, Facts, View};

/// Reasons about one view, no further than each question asks.
pub(super) struct Reasoner {
    evidence: Evidence,
    ledger: Ledger,
    /// All that one count and two could prove. A listing of placements starts from
    /// here, since it finds by itself whatever the longer arguments have added.
    plain_facts: Option<Facts>,
    /// Counted once the simpler arguments have nothing more to give.
    placements: Option<Placements>,
}

impl Reasoner {
    pub(super) fn new(view: &View) -> Self {
        Self::given(view, Facts::default())
    }

    /// One that takes these `facts` as proved too.
    pub(super) fn given(view: &View, facts: Facts) -> Self {
        let evidence = Evidence::new(view);
        let ledger = Ledger::from(evidence.given.and(facts.about(evidence.unknown)));
        Self { ledger, evidence, plain_facts: None, placements: None }
    }

    /// All that is proved so far.
    pub(super) fn facts(&self) -> Facts {
        self.ledger.facts
    }

    /// Proves some part of `goal`, if any is true, and gives the cells of it
    /// that have the simplest proof.
    pub(super) fn prove_any(&mut self, goal: Facts) -> CellSet {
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
    pub(super) fn proof(&self, cells: CellSet) -> Vec<Step> {
        self.ledger.proof(cells)
    }

    /// The share of placements that have a Fokimon on `cell`.
    pub(super) fn danger(&mut self, cell: Cell) -> f64 {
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
        ledger.learn(suppositions(&open, facts, false))
            || ledger.learn(totals(&self.evidence, facts))
            || ledger.learn(suppositions(&open, facts, true))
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

/// All that one count and two prove in `view`.
pub(super) fn plainly_proved(view: &View) -> Facts {
    let evidence = Evidence::new(view);
    catch::all_that_follows(&evidence, evidence.given).facts
}

/// All that a proof may start from. Flags are not part of it.
struct Evidence {
    /// The counts that touch a `~` cell.
    counts: Vec<Count>,
    unknown: CellSet,
    /// A lock has no total.
    living: Option<usize>,
    /// What reveals have told.
    given: Facts,
}

impl Evidence {
    fn new(view: &View) -> Self {
        let unknown = view.hidden();
        let counts = view
            .counts()
            .map(|(cell, count)| Count { cell, count, unknown: cell.ring() & unknown })
            .filter(|count| !count.unknown.is_empty());
        let given = Facts { safe: (view.probed - view.exposed) & unknown, fokimons: view.exposed };
        Self { counts: counts.collect(), unknown, living: view.living_fokimons, given }
    }

    /// The counts that `facts` do not yet settle.
    fn open(&self, facts: Facts) -> Vec<Count> {
        self.counts.iter().copied().filter(|count| !count.undecided(facts).is_empty()).collect()
    }

    /// What `counts`, and the total if it is wanted, ask of the undecided cells.
    fn demands(&self, facts: Facts, counts: &[Count], total: bool) -> Vec<Demand> {
        let demand =
            |count: &Count| Demand { cells: count.undecided(facts), fokimons: count.hidden(facts) };
        let total = self.living.filter(|_| total).map(|living| Demand {
            cells: self.unknown - facts.cells(),
            fokimons: living - facts.fokimons.len(),
        });
        counts.iter().map(demand).chain(total).collect()
    }
}

/// The steps found so far, from which a proof takes the few that it needs.
struct Ledger {
    facts: Facts,
    /// The steps of a round need only the rounds before it.
    rounds: Vec<Vec<Step>>,
}

impl Ledger {
    /// A ledger that takes `facts` as given.
    fn from(facts: Facts) -> Self {
        Self { facts, rounds: Vec::new() }
    }

    /// Adds a round, and says whether there was anything in it.
    fn learn(&mut self, round: Vec<Step>) -> bool {
        self.facts = round.iter().fold(self.facts, |facts, step| facts.and(step.proves));
        let is_news = !round.is_empty();
        self.rounds.push(round);
        is_news
    }

    /// How hard the proof of `cells` is to follow.
    fn weight(&self, cells: CellSet) -> usize {
        self.needed(cells).iter().map(|(step, _)| step.weight()).sum()
    }

    /// The steps that prove `cells`, in order. Each names all the Fokimons that it
    /// finds, so that its counts add up, but only the last names safe cells that go unused.
    fn proof(&self, cells: CellSet) -> Vec<Step> {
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
    fn needed(&self, mut wanted: CellSet) -> Vec<(&Step, CellSet)> {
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
