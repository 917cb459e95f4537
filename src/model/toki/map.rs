//! The grid as it is drawn: one mark for each cell.

use super::{Cell, CellSet};

/// A mark for every cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Map([[Mark; Cell::SIDE]; Cell::SIDE]);

impl Map {
    /// `ground` everywhere, with each of `layers` painted over the ones before.
    pub(super) fn painted(ground: Mark, layers: &[(CellSet, Mark)]) -> Self {
        let mut rows = [[ground; Cell::SIDE]; Cell::SIDE];
        for &(cells, mark) in layers {
            for cell in cells.iter() {
                rows[cell.row()][cell.column()] = mark;
            }
        }
        Self(rows)
    }

    /// The mark in one cell.
    pub(crate) fn at(&self, cell: Cell) -> Mark {
        self.0[cell.row()][cell.column()]
    }

    /// The marks, row by row.
    pub(crate) fn rows(&self) -> &[[Mark; Cell::SIDE]; Cell::SIDE] {
        &self.0
    }
}

/// What the map shows in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mark {
    /// `~`: not visited.
    Unvisited,
    /// A space: nothing is there.
    Empty,
    /// `$`: a collected Tokimon, or any Tokimon on the whole board.
    Tokimon,
    /// `!`: a Tokimon revealed and not yet collected.
    Revealed,
    /// `+`: the unvisited cell of a killed Fokimon.
    Killed,
    /// `X`: a living Fokimon on the whole board.
    Fokimon,
}

impl Mark {
    /// The character that stands for it.
    pub(crate) fn symbol(self) -> char {
        match self {
            Self::Unvisited => '~',
            Self::Empty => ' ',
            Self::Tokimon => '$',
            Self::Revealed => '!',
            Self::Killed => '+',
            Self::Fokimon => 'X',
        }
    }
}
