//! Counts, exactly, the ways to place Fokimons that meet a list of demands.
//!
//! Cells that lie in the same demands form a group, and only how many Fokimons a
//! group holds matters. The groups are filled one after another. Two partial
//! placements that leave the same needs have the same future, so they are merged
//! into one state. A pass forwards counts the ways to reach each state, and a
//! pass backwards the ways to finish from it. No count exceeds C(100, 50), which
//! fits in 97 bits.

use arrayvec::ArrayVec;
use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use crate::model::toki::{Cell, CellSet};

/// Exactly this many Fokimons are among these cells.
#[derive(Clone, Copy, Debug)]
pub(super) struct Demand {
    pub(super) cells: CellSet,
    pub(super) fokimons: usize,
}

/// How many Fokimons each demand still needs. There is at most one for each
/// visited cell, one for the total and one for a supposition.
type Needs = ArrayVec<u8, { Cell::COUNT + 2 }>;

/// The ways to reach each state. A state is known by its place.
type States = IndexMap<Needs, u128, FxBuildHasher>;

/// A way from a state before a group to a state after it.
struct Filling {
    from: u32,
    to: u32,
    fokimons: u8,
}

/// One group's part of the pass forwards.
struct Stage {
    cells: CellSet,
    /// The ways to reach each state before the group.
    ways_in: Vec<u128>,
    fillings: Vec<Filling>,
}

/// Every placement that meets some demands.
pub(super) struct Placements {
    all: u128,
    /// Each group, and how many placements put a Fokimon on any one cell of it.
    by_group: Vec<(CellSet, u128)>,
    /// How much work the count took.
    pub(super) effort: usize,
}

impl Placements {
    pub(super) fn meeting(demands: &[Demand]) -> Self {
        Self::within(usize::MAX, demands).expect("the effort is not limited")
    }

    /// As [`Self::meeting`], unless that would take more than `effort`.
    pub(super) fn within(effort: usize, demands: &[Demand]) -> Option<Self> {
        let start = demands.iter().map(|demand| demand.fokimons as u8).collect();
        let mut states = States::from_iter([(start, 1)]);
        let (mut stages, mut spent) = (Vec::new(), 0);
        for group in groups(demands) {
            let (stage, next) = fill(&group, &states);
            spent += stage.fillings.len() + demands.len();
            if spent > effort {
                return None;
            }
            stages.push(stage);
            states = next;
        }
        let is_met = |needs: &Needs| needs.iter().all(|&need| need == 0);
        let mut ways_out: Vec<_> = states.keys().map(|needs| is_met(needs).into()).collect();
        let by_group = stages.iter().rev().map(|stage| stage.go_back(&mut ways_out)).collect();
        Some(Self { all: ways_out[0], by_group, effort: spent })
    }

    pub(super) fn exist(&self) -> bool {
        self.all > 0
    }

    /// The share of them that have a Fokimon on `cell`. With no demand on it, that is half.
    pub(super) fn danger(&self, cell: Cell) -> f64 {
        let group = self.by_group.iter().find(|(cells, _)| cells.contains(cell));
        group.map_or(0.5, |&(_, ways)| ways as f64 / self.all as f64)
    }

    /// The cells that have a Fokimon in none of them.
    pub(super) fn safe(&self) -> CellSet {
        self.taken_by(0)
    }

    /// The cells that have a Fokimon in all of them.
    pub(super) fn fokimons(&self) -> CellSet {
        self.taken_by(self.all)
    }

    fn taken_by(&self, placements: u128) -> CellSet {
        let groups = self.by_group.iter().filter(|&&(_, ways)| ways == placements);
        groups.flat_map(|(cells, _)| cells.iter()).collect()
    }
}

/// Fills `group` in every way that `states` allow, and gives the states that follow.
fn fill(group: &Group, states: &States) -> (Stage, States) {
    let (mut next, mut fillings) = (States::default(), Vec::new());
    let size = group.cells.len();
    for (from, (needs, ways)) in (0..).zip(states) {
        let (mut least, mut most) = (0, size as u8);
        for share in &group.shares {
            least = least.max(needs[share.demand].saturating_sub(share.cells_to_come));
            most = most.min(needs[share.demand]);
        }
        for fokimons in least..=most {
            let mut needs = needs.clone();
            group.shares.iter().for_each(|share| needs[share.demand] -= fokimons);
            let state = next.entry(needs);
            fillings.push(Filling { from, to: state.index() as u32, fokimons });
            *state.or_default() += ways * binomial(size, fokimons.into());
        }
    }
    let ways_in = states.values().copied().collect();
    (Stage { cells: group.cells, ways_in, fillings }, next)
}

impl Stage {
    /// Turns the ways to finish from after the group into those from before it.
    /// Gives the group, and the placements with a Fokimon on one given cell of it.
    fn go_back(&self, ways_out: &mut Vec<u128>) -> (CellSet, u128) {
        let (mut before, mut taken, size) = (vec![0; self.ways_in.len()], 0, self.cells.len());
        for &Filling { from, to, fokimons } in &self.fillings {
            let ways = binomial(size, fokimons.into()) * ways_out[to as usize];
            before[from as usize] += ways;
            taken += self.ways_in[from as usize] * ways * u128::from(fokimons);
        }
        *ways_out = before;
        (self.cells, taken / size as u128)
    }
}

fn binomial(cells: usize, chosen: usize) -> u128 {
    let chosen = chosen.min(cells - chosen);
    (0..chosen).fold(1, |ways, taken| ways * (cells - taken) as u128 / (taken + 1) as u128)
}

/// Cells that lie in just the same demands.
struct Group {
    cells: CellSet,
    shares: Vec<Share>,
}

/// A group's place in one of its demands.
struct Share {
    demand: usize,
    /// How many of the demand's cells are in later groups.
    cells_to_come: u8,
}

/// The groups of `demands`, in an order that keeps the counter's states few.
fn groups(demands: &[Demand]) -> Vec<Group> {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Random;

    const CELLS: usize = 12;

    fn subset(mask: usize) -> CellSet {
        Cell::all()
            .take(CELLS)
            .filter(|cell| mask >> (cell.row() * Cell::SIDE + cell.column()) & 1 == 1)
            .collect()
    }

    #[test]
    fn the_counter_agrees_with_plain_enumeration() {
        let boards: Vec<_> = (0..1 << CELLS).map(subset).collect();
        let (everywhere, mut impossible) = (boards[boards.len() - 1], 0);
        for seed in 0..1000 {
            let mut random = Random::for_game(seed);
            let mut any = || boards[random.below(boards.len())];
            let (truth, rumour) = (any(), any());
            let demand = |cells, board: CellSet| Demand { cells, fokimons: (cells & board).len() };
            let mut demands: Vec<_> = (0..seed % 7).map(|_| demand(any() & any(), truth)).collect();
            demands.push(demand(everywhere, if seed % 3 == 0 { rumour } else { truth }));

            let fits = |board: &&CellSet| {
                demands.iter().all(|demand| (demand.cells & **board).len() == demand.fokimons)
            };
            let expected: Vec<_> = boards.iter().filter(fits).collect();
            let found = Placements::meeting(&demands);
            assert_eq!(found.all, expected.len() as u128, "seed {seed}");
            impossible += usize::from(!found.exist());
            for cell in everywhere.iter().filter(|_| found.exist()) {
                let taken = expected.iter().filter(|board| board.contains(cell)).count();
                assert_eq!(found.danger(cell), taken as f64 / expected.len() as f64, "seed {seed}");
            }
        }
        assert!(impossible > 10);
    }

    #[test]
    fn the_largest_count_is_exact() {
        let half = Placements::meeting(&[Demand { cells: CellSet::ALL, fokimons: 50 }]);
        assert_eq!(half.all, 100_891_344_545_564_193_334_812_497_256);
        assert!(Cell::all().all(|cell| half.danger(cell) == 0.5));
    }
}
