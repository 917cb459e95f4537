//! Where the creatures are, how they are laid at random, and the map that draws them.
//!
//! The order of the random draws decides a seed's board, so it is frozen.

use arrayvec::ArrayVec;
use serde::Serialize;

use super::{Cell, CellSet, Prover};
use crate::model::Random;

/// The cells of all Tokimons, collected or not, and of the living Fokimons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Board {
    #[serde(rename = "toki")]
    pub(super) tokimons: CellSet,
    #[serde(rename = "foki")]
    pub(super) fokimons: CellSet,
}

impl Board {
    pub(super) const EMPTY: Self = Self { tokimons: CellSet::EMPTY, fokimons: CellSet::EMPTY };

    /// The Tokimons' cells, in order.
    pub(crate) fn tokimons(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        self.tokimons.iter()
    }

    /// The living Fokimons' cells, in order.
    pub(crate) fn fokimons(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        self.fokimons.iter()
    }

    /// The whole board: every Tokimon, every living Fokimon, the rest blank.
    pub(crate) fn map(&self) -> Map {
        Map::painted(Mark::Empty, &[(self.tokimons, Mark::Tokimon), (self.fokimons, Mark::Fokimon)])
    }

    /// A uniformly random board with no Fokimon in `clear`.
    pub(super) fn scatter(
        tokimons: usize,
        fokimons: usize,
        clear: CellSet,
        random: &mut Random,
    ) -> Self {
        let fokimons = sample(CellSet::ALL - clear, fokimons, random);
        let tokimons = sample(CellSet::ALL - fokimons, tokimons, random);
        Self { tokimons, fokimons }
    }

    /// Those of `visited` that count 0, and the cells around them.
    pub(super) fn round_zeros(&self, visited: CellSet) -> CellSet {
        (visited - self.fokimons.surrounded()).surrounded()
    }

    /// How many Fokimons are in the ring around `cell`.
    pub(super) fn count(&self, cell: Cell) -> usize {
        (cell.ring() & self.fokimons).len()
    }

    /// Each of `cells`, in order, with its count.
    pub(super) fn clues(&self, cells: CellSet) -> impl Iterator<Item = (Cell, usize)> + Clone {
        cells.iter().map(|cell| (cell, self.count(cell)))
    }

    /// Steps from `ground` onto each cell that `prover` proves safe, and has it read
    /// their counts, until nothing follows. Gives the ground that this makes.
    pub(super) fn walk(&self, mut ground: CellSet, prover: &mut Prover) -> CellSet {
        let mut new = ground;
        while !new.is_empty() {
            prover.read(self.clues(new));
            new = ground.spread_over(prover.safe()) - ground;
            ground = ground | new;
        }
        ground
    }
}

/// A uniform choice of `count` of `cells`, of which there must be enough.
pub(super) fn sample(cells: CellSet, count: usize, random: &mut Random) -> CellSet {
    let mut cells: ArrayVec<Cell, { Cell::COUNT }> = cells.iter().collect();
    random.shuffle_front(&mut cells, count);
    cells.into_iter().take(count).collect()
}

/// One of `cells` at random. With none, the random state is left alone.
pub(super) fn choose(cells: CellSet, random: &mut Random) -> Option<Cell> {
    sample(cells, cells.len().min(1), random).first()
}

/// A mark for every cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Map {
    marks: [[Mark; Cell::SIDE]; Cell::SIDE],
    /// The last cell of the grid, which in a lock is smaller.
    pub(crate) corner: Cell,
}

impl Map {
    /// `ground` everywhere, with each of `layers` painted over the ones before.
    pub(super) fn painted(ground: Mark, layers: &[(CellSet, Mark)]) -> Self {
        let mut rows = [[ground; Cell::SIDE]; Cell::SIDE];
        for &(cells, mark) in layers {
            for cell in cells.iter() {
                rows[cell.row()][cell.column()] = mark;
            }
        }
        Self { marks: rows, corner: Cell::LAST }
    }

    /// The mark in one cell.
    pub(crate) fn at(&self, cell: Cell) -> Mark {
        self.marks[cell.row()][cell.column()]
    }

    /// The marks, row by row.
    pub(crate) fn rows(&self) -> &[[Mark; Cell::SIDE]; Cell::SIDE] {
        &self.marks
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
    /// `o`: in a lock, a numbered cell off the ground.
    Numbered,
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
            Self::Numbered => 'o',
        }
    }
}
