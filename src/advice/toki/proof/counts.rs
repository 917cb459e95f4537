//! What follows from one count, and from two.

use super::step::{Argument, Count, Facts, Step};
use crate::model::toki::CellSet;

pub(super) fn singles(counts: &[Count], facts: Facts) -> Vec<Step> {
    counts.iter().filter_map(|&count| single(count, facts)).collect()
}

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
