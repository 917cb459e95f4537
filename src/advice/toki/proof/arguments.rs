//! The kinds of argument, from the simplest up.

use std::cmp::Reverse;

use super::{Argument, Count, Evidence, Facts, Ledger, Step};
use crate::advice::toki::placements::{Demand, Placements};
use crate::model::toki::{Cell, CellSet};

/// What follows from one count.
pub(super) fn singles(counts: &[Count], facts: Facts) -> Vec<Step> {
    counts.iter().filter_map(|&count| single(count, facts)).collect()
}

/// What follows from two counts.
pub(super) fn pairs(counts: &[Count], facts: Facts) -> Vec<Step> {
    let with_each = |&filled| counts.iter().filter_map(move |&other| pair(other, filled, facts));
    counts.iter().flat_map(with_each).collect()
}

fn single(count: Count, facts: Facts) -> Option<Step> {
    let (undecided, round) = (count.undecided(facts), facts.about(count.unknown));
    let (proves, needs, argument) = if undecided.is_empty() {
        return None;
    } else if round.fokimons.len() == count.count {
        (Facts::safe(undecided), Facts::fokimons(round.fokimons), Argument::Met(count))
    } else if (count.unknown - round.safe).len() == count.count {
        (Facts::fokimons(undecided), Facts::safe(round.safe), Argument::Full(count))
    } else {
        return None;
    };
    Some(Step { from: CellSet::of(count.cell), proves, needs, argument })
}

/// Even with a Fokimon on each cell that only it touches, `pressing` may need as
/// many in the shared cells as `filled` can allow.
fn pair(pressing: Count, filled: Count, facts: Facts) -> Option<Step> {
    let (pressing_only, filled_only) =
        (pressing.unknown - filled.unknown, filled.unknown - pressing.unknown);
    let needs = Facts { safe: pressing_only & facts.safe, fokimons: filled_only & facts.fokimons };
    let hidden = filled.count - needs.fokimons.len();
    let proves =
        Facts { safe: filled_only - facts.cells(), fokimons: pressing_only - facts.cells() };
    let applies = pressing.count == hidden + (pressing_only - needs.safe).len();
    (applies && !proves.cells().is_empty()).then(|| Step {
        from: CellSet::of(pressing.cell).with(filled.cell),
        proves,
        needs,
        argument: Argument::Overlap { pressing, filled, hidden },
    })
}

/// Supposes each cell one way, and follows single counts, or those `with_pairs`, until one breaks.
pub(super) fn suppositions(counts: &[Count], facts: Facts, with_pairs: bool) -> Vec<Step> {
    let edge: CellSet = counts.iter().flat_map(|count| count.undecided(facts).iter()).collect();
    let both_ways = |cell| [Facts::fokimons, Facts::safe].map(|way| way(CellSet::of(cell)));
    let refuted = |supposed| refute(supposed, counts, facts, with_pairs);
    edge.iter().flat_map(both_ways).filter_map(refuted).collect()
}

fn refute(supposed: Facts, counts: &[Count], facts: Facts, with_pairs: bool) -> Option<Step> {
    let mut ledger = Ledger::from(facts.and(supposed));
    let (broken, against, by) = loop {
        let known = ledger.facts;
        let breaks = counts.iter().filter_map(|&count| Some((count, None, breach(count, known)?)));
        if let Some(simplest) = breaks.min_by_key(|(.., by)| ledger.weight(by.cells())) {
            break simplest;
        }
        if ledger.learn(agreeing(singles(counts, known))) {
            continue;
        }
        with_pairs.then_some(())?;
        if !ledger.learn(agreeing(pairs(counts, known))) {
            let all = counts.iter().flat_map(|&one| counts.iter().map(move |&other| (one, other)));
            let clashes =
                all.filter_map(|(one, other)| Some((one, Some(other), clash(one, other, known)?)));
            break clashes.min_by_key(|(.., by)| ledger.weight(by.cells()))?;
        }
    };
    let link = |(step, used): (&Step, _)| Step { proves: step.proves.about(used), ..step.clone() };
    let links: Vec<_> = ledger.needed(by.cells()).into_iter().map(link).collect();
    let used = links.iter().fold(by.cells(), |used, link| used | link.needs.cells());
    let round = match against {
        Some(other) => broken.unknown & other.unknown,
        None if by.safe.is_empty() => by.fokimons,
        None => broken.unknown - by.safe,
    };
    let last = against.iter().fold(CellSet::of(broken.cell), |from, other| from.with(other.cell));
    Some(Step {
        from: links.iter().fold(last, |from, link| from | link.from),
        proves: supposed.opposite(),
        needs: facts.about(used),
        argument: Argument::Supposition { links, broken, against, round },
    })
}

/// The facts that keep `count` from being met, if any do.
fn breach(count: Count, facts: Facts) -> Option<Facts> {
    let round = facts.about(count.unknown);
    if round.fokimons.len() > count.count {
        Some(Facts::fokimons(round.fokimons))
    } else {
        ((count.unknown - round.safe).len() < count.count).then_some(Facts::safe(round.safe))
    }
}

/// The facts by which `pressing` needs more Fokimons in the shared cells than `filled` allows, if any.
fn clash(pressing: Count, filled: Count, facts: Facts) -> Option<Facts> {
    let own = pressing.unknown - filled.unknown;
    let fokimons = (filled.unknown - pressing.unknown) & facts.fokimons;
    (pressing.count + fokimons.len() > filled.count + (own - facts.safe).len())
        .then_some(Facts { safe: own & facts.safe, fokimons })
}

/// Under a false supposition two counts may claim one cell both ways. The second
/// is left out, and so becomes the count that breaks.
fn agreeing(mut round: Vec<Step>) -> Vec<Step> {
    let mut claimed = Facts::default();
    round.retain(|step| {
        let agrees = claimed.shared_with(step.proves.opposite()).is_empty();
        if agrees {
            claimed = claimed.and(step.proves);
        }
        agrees
    });
    round
}

/// When a few counts need all the living Fokimons, every other cell is safe.
/// This tries no count at all, and then each count with the neediest that keep clear of it.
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
    let living = evidence.living?;
    let hidden: usize = counts.iter().map(|count| count.hidden(facts)).sum();
    let touches = |cell| counts.iter().filter(|count| count.unknown.contains(cell)).count();
    let safe: CellSet =
        (evidence.unknown - facts.cells()).iter().filter(|&cell| touches(cell) == 0).collect();
    // A safe cell matters only where two of the counts would otherwise share it.
    let between = facts.safe.iter().filter(|&cell| touches(cell) > 1).collect();
    (facts.fokimons.len() + hidden == living && !safe.is_empty()).then(|| Step {
        from: counts.iter().map(|count| count.cell).collect(),
        proves: Facts::safe(safe),
        needs: Facts { safe: between, fokimons: facts.fokimons },
        argument: Argument::Total { living, counts },
    })
}

/// Bounds the search for fewer counts. Once it is spent the step is longer, and as true.
const EFFORT: usize = 200_000;

/// The last resort: the step that proves `claim`, which is true of `cell` in every placement.
/// It looks for a few counts that are enough to show it.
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
    let total = evidence.living.is_some() && !are_enough(&counts, false);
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
        argument: Argument::Exhaustion { living: evidence.living.filter(|_| total), counts },
    }
}
