//! What stands between the player and a cell.

use super::route::reachable;
use super::{Cell, CellSet, Game};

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
        // In a level or a quest, any step may open more cells by itself.
        self.level().is_some()
            || self.rules().aims_spells()
            || self.position.is_some_and(|here| reachable(here, ground).contains(cell))
    }
}
