//! Shortest routes over known cells, and what stands in the way where there is none.
//!
//! Saves replay `goto`, `explore` and `sweep`, so their targets and the way ties are broken are frozen.

use super::{Cell, CellSet, Direction, Game};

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
pub(super) fn nearest(from: Cell, known: CellSet, targets: CellSet) -> Option<Cell> {
    ripples(from, known).find_map(|reached| (reached & targets).first())
}

/// The cells of a shortest route, without `from`. Each step is the first of
/// up, left, down and right that comes closer.
pub(super) fn route(from: Cell, known: CellSet, to: Cell) -> Option<Vec<Cell>> {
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
fn route_to_nearest(from: Cell, known: CellSet, targets: CellSet) -> Option<Vec<Cell>> {
    route(from, known, nearest(from, known, targets)?)
}

/// A shortest way from any of `starts` to `end`, with both.
pub(crate) fn way(starts: CellSet, known: CellSet, end: Cell) -> Option<Vec<Cell>> {
    let start = nearest(end, known, starts)?;
    Some([vec![start], route(start, known, end)?].concat())
}

/// Why no route leads to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    /// It is on or beside ground that the player left by a jump.
    CutOff,
    /// It touches this known cell only at a corner.
    Corner(Cell),
    /// Unknown cells lie between.
    Distance,
}

impl Game {
    /// Why no route leads to `cell`, if none does.
    pub(crate) fn obstacle_to(&self, cell: Cell) -> Option<Obstacle> {
        let in_reach = self.reach()?;
        if in_reach.contains(cell) {
            None
        } else if !(CellSet::of(cell).grown().with(cell) & self.visited).is_empty() {
            Some(Obstacle::CutOff)
        } else {
            let corner = (cell.ring() & in_reach & self.known()).first();
            Some(corner.map_or(Obstacle::Distance, Obstacle::Corner))
        }
    }

    /// Whether steps onto `others` could open a route to `cell`, for all that the player knows.
    pub(crate) fn could_lead_to(&self, cell: Cell, others: impl Iterator<Item = Cell>) -> bool {
        let ground = others.fold(self.known(), CellSet::with);
        self.opens_by_itself()
            || self.position.is_some_and(|here| reachable(here, ground).contains(cell))
    }

    /// The one landing that reaches any of `targets` where no route does. Only a quest
    /// has one, since its ground need not be joined.
    pub(super) fn crossing(&self, targets: CellSet) -> Option<Vec<Cell>> {
        Some(vec![(self.reach()? & targets).first()?])
    }

    /// The next leg of `explore`, while the game goes on.
    pub(super) fn route_to_explore(&self, from: Cell) -> Option<Vec<Cell>> {
        let targets = self.board.round_zeros(self.visited) - self.visited;
        route_to_nearest(from, self.known(), targets).filter(|_| !self.status.is_over())
    }

    /// The next leg of a `sweep` around `at`, while the game goes on.
    pub(super) fn route_to_sweep(&self, at: Cell) -> Option<Vec<Cell>> {
        let here = self.position.filter(|_| !self.status.is_over())?;
        let targets = at.ring() - self.visited - self.barred();
        route_to_nearest(here, self.known(), targets).or_else(|| self.crossing(targets))
    }
}
