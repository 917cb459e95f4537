//! What is known, or supposed, of some `~` cells.

use super::{Cell, CellSet};

/// Some `~` cells that are safe, and some that are Fokimons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Facts {
    pub(crate) safe: CellSet,
    pub(crate) fokimons: CellSet,
}

impl Facts {
    pub(crate) fn safe(safe: CellSet) -> Self {
        Self { safe, fokimons: CellSet::EMPTY }
    }

    pub(crate) fn fokimons(fokimons: CellSet) -> Self {
        Self { safe: CellSet::EMPTY, fokimons }
    }

    /// That one `cell` is a Fokimon, or that it is safe.
    pub(crate) fn of(cell: Cell, is_fokimon: bool) -> Self {
        (if is_fokimon { Self::fokimons } else { Self::safe })(CellSet::of(cell))
    }

    pub(crate) fn cells(self) -> CellSet {
        self.safe | self.fokimons
    }

    pub(crate) fn and(self, other: Self) -> Self {
        Self { safe: self.safe | other.safe, fokimons: self.fokimons | other.fokimons }
    }

    pub(crate) fn about(self, cells: CellSet) -> Self {
        Self { safe: self.safe & cells, fokimons: self.fokimons & cells }
    }

    /// The cells of which both say the same.
    pub(crate) fn shared_with(self, other: Self) -> CellSet {
        (self.safe & other.safe) | (self.fokimons & other.fokimons)
    }

    pub(crate) fn opposite(self) -> Self {
        Self { safe: self.fokimons, fokimons: self.safe }
    }

    /// Whether `cell` is a Fokimon, if they tell.
    pub(crate) fn is_fokimon(self, cell: Cell) -> Option<bool> {
        self.cells().contains(cell).then(|| self.fokimons.contains(cell))
    }
}
