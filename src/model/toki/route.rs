//! Shortest routes over known cells.
//!
//! Saves replay `goto`, `explore` and `sweep`, so the way ties are broken is frozen.

use super::{Cell, CellSet, Direction};

/// The cells within 0, 1, 2… steps of `from`, passing only through `known`.
fn ripples(from: Cell, known: CellSet) -> impl Iterator<Item = CellSet> {
    std::iter::successors(Some(CellSet::of(from)), move |&reached| {
        let wider = (reached & known.with(from)).grown() | reached;
        (wider != reached).then_some(wider)
    })
}

/// Every cell that a route from `from` can end on.
pub(super) fn reachable(from: Cell, known: CellSet) -> CellSet {
    ripples(from, known).last().unwrap_or_default()
}

/// The target with the shortest route; of several, the first as a page is read.
pub(crate) fn nearest(from: Cell, known: CellSet, targets: CellSet) -> Option<Cell> {
    ripples(from, known).find_map(|reached| (reached & targets).first())
}

/// The cells of a shortest route, without `from`. Each step is the first of
/// up, left, down and right that comes closer.
pub(crate) fn route(from: Cell, known: CellSet, to: Cell) -> Option<Vec<Cell>> {
    let closer: Vec<_> = ripples(to, known).take_while(|reached| !reached.contains(from)).collect();
    let mut here = from;
    let next = |&reached: &CellSet| {
        here = Direction::ALL
            .into_iter()
            .filter_map(|direction| here.step(direction))
            .find(|&cell| (reached & known.with(to)).contains(cell))?;
        Some(here)
    };
    closer.iter().rev().map(next).collect()
}

/// The [`route`] to the [`nearest`] target.
pub(super) fn route_to_nearest(from: Cell, known: CellSet, targets: CellSet) -> Option<Vec<Cell>> {
    route(from, known, nearest(from, known, targets)?)
}
