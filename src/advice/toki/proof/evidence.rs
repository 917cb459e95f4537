//! All that a proof may start from. Flags are not part of it.

use super::step::{Count, Facts};
use crate::advice::toki::groups::Demand;
use crate::model::toki::{CellSet, View};

pub(super) struct Evidence {
    /// The counts that touch a `~` cell.
    pub(super) counts: Vec<Count>,
    pub(super) unknown: CellSet,
    pub(super) living: usize,
    /// What reveals have told.
    pub(super) given: Facts,
}

impl Evidence {
    pub(super) fn new(view: &View) -> Self {
        let unknown = CellSet::ALL - view.known();
        let counts = view
            .counts()
            .map(|(cell, count)| Count { cell, count, unknown: cell.ring() & unknown })
            .filter(|count| !count.unknown.is_empty());
        let given = Facts { safe: (view.probed - view.exposed) & unknown, fokimons: view.exposed };
        Self { counts: counts.collect(), unknown, living: view.living_fokimons, given }
    }

    /// The counts that `facts` do not yet settle.
    pub(super) fn open(&self, facts: Facts) -> Vec<Count> {
        self.counts.iter().copied().filter(|count| !count.undecided(facts).is_empty()).collect()
    }

    /// What `counts`, and the total if it is wanted, ask of the undecided cells.
    pub(super) fn demands(&self, facts: Facts, counts: &[Count], total: bool) -> Vec<Demand> {
        let demand =
            |count: &Count| Demand { cells: count.undecided(facts), fokimons: count.hidden(facts) };
        let fokimons = self.living - facts.fokimons.len();
        let total = total.then_some(Demand { cells: self.unknown - facts.cells(), fokimons });
        counts.iter().map(demand).chain(total).collect()
    }
}
