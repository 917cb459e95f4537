//! Where the creatures are, and how they are laid at random.
//!
//! The order of the random draws decides a seed's board, so it is frozen.

use arrayvec::ArrayVec;

use super::{Cell, CellSet, Depth, Map, Mark, Prover};
use crate::model::Random;

/// The cells of all Tokimons, collected or not, and of the living Fokimons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    pub(super) tokimons: CellSet,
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

    /// The first random board that can be won from `start` without a guess.
    pub(super) fn fair(tokimons: usize, fokimons: usize, start: Cell, random: &mut Random) -> Self {
        loop {
            let board = Self::scatter(tokimons, fokimons, start.ring().with(start), random);
            if board.needs_no_guess(start) {
                return board;
            }
        }
    }

    /// A random starting cell, and then a random board that is clear round it.
    pub(super) fn with_start(
        tokimons: usize,
        fokimons: usize,
        random: &mut Random,
    ) -> (Self, Cell) {
        let start = Cell::random(random);
        (Self::scatter(tokimons, fokimons, start.ring().with(start), random), start)
    }

    /// Those of `visited` that count 0, and the cells round them.
    pub(super) fn round_zeros(&self, visited: CellSet) -> CellSet {
        (visited - self.fokimons.surrounded()).surrounded()
    }

    /// How many Fokimons are in the ring round `cell`.
    pub(super) fn count(&self, cell: Cell) -> usize {
        (cell.ring() & self.fokimons).len()
    }

    /// Each of `cells`, in order, with its count.
    pub(super) fn clues(&self, cells: CellSet) -> impl Iterator<Item = (Cell, usize)> + Clone {
        cells.iter().map(|cell| (cell, self.count(cell)))
    }

    fn needs_no_guess(&self, start: Cell) -> bool {
        let mut prover = Prover::knowing(Depth::TwoCounts, CellSet::EMPTY, CellSet::EMPTY);
        (self.tokimons - self.walk(CellSet::of(start), &mut prover)).is_empty()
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
