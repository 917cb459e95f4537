//! The last resort: every placement agrees on a cell. What is left to do is to
//! find a few counts that are enough to show it.

use super::evidence::Evidence;
use super::step::{Argument, Count, Facts, Step};
use crate::advice::toki::groups::Demand;
use crate::advice::toki::placements::Placements;
use crate::model::toki::{Cell, CellSet};

/// Bounds the search for fewer counts. Once it is spent the step is longer, and as true.
const EFFORT: usize = 200_000;

/// The step that proves `claim`, which is true of `cell` in every placement.
pub(super) fn exhaustion(cell: Cell, claim: Facts, evidence: &Evidence, facts: Facts) -> Step {
    let denial = Demand { cells: CellSet::of(cell), fokimons: claim.safe.len() };
    let mut effort = EFFORT;
    let mut are_enough = |counts: &[Count], total| {
        let demands = [evidence.demands(facts, counts, total), vec![denial]].concat();
        let placements = Placements::within(effort, &demands);
        effort -= placements.as_ref().map_or(effort, |placements| placements.effort);
        placements.is_some_and(|placements| !placements.exist())
    };
    let mut counts = evidence.open(facts);
    counts.sort_by_key(|count| count.cell.steps_to(cell));
    let total = !are_enough(&counts, false);
    if let Some(nearest) = (0..counts.len()).find(|&nearest| are_enough(&counts[..nearest], total))
    {
        counts.truncate(nearest);
    }
    for place in (0..counts.len()).rev() {
        let count = counts.remove(place);
        if !are_enough(&counts, total) {
            counts.insert(place, count);
        }
    }
    let touched = counts.iter().fold(CellSet::EMPTY, |cells, count| cells | count.unknown);
    Step {
        from: counts.iter().map(|count| count.cell).collect(),
        proves: claim,
        needs: if total { facts } else { facts.about(touched) },
        argument: Argument::Exhaustion { living: total.then_some(evidence.living), counts },
    }
}
