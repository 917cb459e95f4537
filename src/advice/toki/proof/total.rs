//! When a few counts need all the living Fokimons, every other cell is safe.

use std::cmp::Reverse;

use super::evidence::Evidence;
use super::step::{Argument, Count, Facts, Step};
use crate::model::toki::CellSet;

/// Tries no count at all, and then each count with the neediest that keep clear of it.
pub(super) fn totals(evidence: &Evidence, facts: Facts) -> Vec<Step> {
    let mut open = evidence.open(facts);
    open.sort_by_key(|count| (Reverse(count.hidden(facts)), count.undecided(facts).len()));
    let led_by = |&first: &Count| {
        open.iter().fold(vec![first], |mut apart, &count| {
            if apart.iter().all(|other| (other.undecided(facts) & count.unknown).is_empty()) {
                apart.push(count);
            }
            apart
        })
    };
    let choices = std::iter::once(Vec::new()).chain(open.iter().map(led_by));
    choices.filter_map(|counts| total(counts, evidence, facts)).collect()
}

fn total(counts: Vec<Count>, evidence: &Evidence, facts: Facts) -> Option<Step> {
    let hidden: usize = counts.iter().map(|count| count.hidden(facts)).sum();
    let touches = |cell| counts.iter().filter(|count| count.unknown.contains(cell)).count();
    let safe: CellSet =
        (evidence.unknown - facts.cells()).iter().filter(|&cell| touches(cell) == 0).collect();
    // A safe cell matters only where two of the counts would otherwise share it.
    let between = facts.safe.iter().filter(|&cell| touches(cell) > 1).collect();
    (facts.fokimons.len() + hidden == evidence.living && !safe.is_empty()).then(|| Step {
        from: counts.iter().map(|count| count.cell).collect(),
        proves: Facts::safe(safe),
        needs: Facts { safe: between, fokimons: facts.fokimons },
        argument: Argument::Total { living: evidence.living, counts },
    })
}
