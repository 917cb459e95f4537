//! Suppose a cell one way, follow the counts from there, and find one that breaks.

use super::ledger::Ledger;
use super::step::{Argument, Count, Facts, Step};
use crate::model::toki::CellSet;

/// A way to get from some facts to the next steps.
pub(super) type Rule = fn(&[Count], Facts) -> Vec<Step>;

/// What can be refuted by following `rules`, of which the first that applies is taken.
pub(super) fn suppositions(counts: &[Count], facts: Facts, rules: &[Rule]) -> Vec<Step> {
    let edge: CellSet = counts.iter().flat_map(|count| count.undecided(facts).iter()).collect();
    let both_ways = |cell| [Facts::fokimons, Facts::safe].map(|way| way(CellSet::of(cell)));
    let refuted = |supposed| refute(supposed, counts, facts, rules);
    edge.iter().flat_map(both_ways).filter_map(refuted).collect()
}

fn refute(supposed: Facts, counts: &[Count], facts: Facts, rules: &[Rule]) -> Option<Step> {
    let mut ledger = Ledger::from(facts.and(supposed));
    let (broken, by) = loop {
        let known = ledger.facts;
        let breaks = counts.iter().filter_map(|&count| Some((count, breach(count, known)?)));
        if let Some(simplest) = breaks.min_by_key(|(_, by)| ledger.weight(by.cells())) {
            break simplest;
        }
        if !rules.iter().any(|rule| ledger.learn(agreeing(rule(counts, known)))) {
            return None;
        }
    };
    let link = |(step, used): (&Step, _)| Step { proves: step.proves.about(used), ..step.clone() };
    let links: Vec<_> = ledger.needed(by.cells()).into_iter().map(link).collect();
    let used = links.iter().fold(by.cells(), |used, link| used | link.needs.cells());
    let round = if by.safe.is_empty() { by.fokimons } else { broken.unknown - by.safe };
    Some(Step {
        from: links.iter().fold(CellSet::of(broken.cell), |from, link| from | link.from),
        proves: supposed.opposite(),
        needs: facts.about(used),
        argument: Argument::Supposition { links, broken, round },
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
