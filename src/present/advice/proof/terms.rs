//! How a proof names counts and cells.

use crate::advice::toki::{Count, Facts};
use crate::model::toki::CellSet;
use crate::present::phrase::listed;

/// `B2's 1`.
pub(in crate::present) fn named(count: &Count) -> String {
    format!("{}'s {}", count.cell, count.count)
}

/// `A1, A2 and B1`.
pub(super) fn cells(cells: CellSet) -> String {
    listed(cells.iter(), "and")
}

/// `the Fokimons at A1 and A2`.
pub(super) fn fokimons_at(fokimons: CellSet) -> String {
    format!("the Fokimon{} at {}", if fokimons.len() == 1 { "" } else { "s" }, cells(fokimons))
}

/// `With A1 safe, `, to open a sentence, or nothing.
pub(super) fn with_safe(needs: Facts) -> String {
    if needs.safe.is_empty() { String::new() } else { format!("With {} safe, ", cells(needs.safe)) }
}

/// `A1 and A2 are safe, and B1 is a Fokimon`.
pub(super) fn stated(facts: Facts) -> String {
    let claims =
        [(facts.safe, "is safe", "are safe"), (facts.fokimons, "is a Fokimon", "are Fokimons")];
    let claim = |(set, one, many): (CellSet, &str, &str)| {
        let verb = if set.len() == 1 { one } else { many };
        (!set.is_empty()).then(|| format!("{} {verb}", cells(set)))
    };
    claims.into_iter().filter_map(claim).collect::<Vec<_>>().join(", and ")
}
