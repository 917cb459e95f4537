//! Sorts cells into groups for the counter, and picks the order to fill them in.

use crate::model::toki::{Cell, CellSet};

/// Exactly this many Fokimons are among these cells.
#[derive(Clone, Copy, Debug)]
pub(super) struct Demand {
    pub(super) cells: CellSet,
    pub(super) fokimons: usize,
}

/// Cells that lie in just the same demands.
pub(super) struct Group {
    pub(super) cells: CellSet,
    pub(super) shares: Vec<Share>,
}

/// A group's place in one of its demands.
pub(super) struct Share {
    pub(super) demand: usize,
    /// How many of the demand's cells are in later groups.
    pub(super) cells_to_come: u8,
}

/// The groups of `demands`, in an order that keeps the counter's states few.
pub(super) fn groups(demands: &[Demand]) -> Vec<Group> {
    let mut to_come: CellSet = demands.iter().flat_map(|demand| demand.cells.iter()).collect();
    let order = best_order(alike(to_come, demands), demands);
    let group = |cells: CellSet| {
        to_come = to_come - cells;
        let shares =
            (0..demands.len()).filter(|&demand| (cells - demands[demand].cells).is_empty());
        let share = |demand: usize| Share {
            demand,
            cells_to_come: (demands[demand].cells & to_come).len() as u8,
        };
        Group { cells, shares: shares.map(share).collect() }
    };
    order.into_iter().map(group).collect()
}

/// Splits `cells` wherever a demand does. The parts come as a page is read.
fn alike(mut cells: CellSet, demands: &[Demand]) -> Vec<CellSet> {
    let next = || {
        let first = cells.first()?;
        let part = demands.iter().fold(cells, |part, demand| {
            if demand.cells.contains(first) { part & demand.cells } else { part - demand.cells }
        });
        cells = cells - part;
        Some(part)
    };
    std::iter::from_fn(next).collect()
}

/// States multiply with each demand that is begun and not finished. So the groups
/// are taken by rows, by columns or along the edge, whichever leaves fewest open.
fn best_order(parts: Vec<CellSet>, demands: &[Demand]) -> Vec<CellSet> {
    // A part that only one demand holds, as the total holds the far ground, waits
    // for the end if it is large. By then only one size can fit it.
    let (large, by_rows): (Vec<_>, Vec<_>) = parts.into_iter().partition(|part| part.len() > 8);
    let mut by_columns = by_rows.clone();
    by_columns.sort_by_key(|part| part.iter().map(|cell: Cell| (cell.column(), cell.row())).min());
    let cost = |order: &Vec<CellSet>| {
        let filled = order.iter().scan(CellSet::EMPTY, |filled, &part| {
            *filled = *filled | part;
            Some(*filled)
        });
        filled.map(|filled| states_after(filled, demands)).fold(0, u64::saturating_add)
    };
    let orders = [along_the_edge(by_rows.clone(), demands), by_rows, by_columns];
    [orders.into_iter().min_by_key(cost).unwrap_or_default(), large].concat()
}

fn along_the_edge(mut parts: Vec<CellSet>, demands: &[Demand]) -> Vec<CellSet> {
    let mut filled = CellSet::EMPTY;
    let next = || {
        let best =
            (0..parts.len()).min_by_key(|&part| states_after(filled | parts[part], demands))?;
        filled = filled | parts[best];
        Some(parts.remove(best))
    };
    std::iter::from_fn(next).collect()
}

/// A rough measure of the states once `filled` is: two for each open demand.
fn states_after(filled: CellSet, demands: &[Demand]) -> u64 {
    let is_open = |cells: CellSet| !(cells & filled).is_empty() && !(cells - filled).is_empty();
    2_u64.saturating_pow(demands.iter().filter(|demand| is_open(demand.cells)).count() as u32)
}
