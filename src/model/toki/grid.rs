//! The geometry of the grid: cells, directions and sets of cells.

use derive_more::Display;
use serde::{Serialize, Serializer};
use strum::IntoStaticStr;

use crate::model::Random;
use crate::model::bit_set::bit_set;

const SIDE: u8 = 10;

macro_rules! names {
    ($($row:literal)*) => { [$(names!($row: 1 2 3 4 5 6 7 8 9 10)),*] };
    ($row:literal: $($column:literal)*) => { [$(concat!($row, $column)),*] };
}

static NAMES: [[&str; Cell::SIDE]; Cell::SIDE] = names!("A" "B" "C" "D" "E" "F" "G" "H" "I" "J");

/// A place on the grid, `A1` to `J10`. Cells order as a page is read.
#[derive(Clone, Copy, derive_more::Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display)]
#[display("{}", self.name())]
#[debug("{self}")]
pub struct Cell(u8);

impl Cell {
    /// The number of rows, and of columns.
    pub(crate) const SIDE: usize = SIDE as usize;
    /// The number of cells.
    pub(crate) const COUNT: usize = Self::SIDE * Self::SIDE;

    /// `J10`.
    pub(crate) const LAST: Self = Self(SIDE * SIDE - 1);

    /// The cell in a row and a column, both counted from 0.
    pub(crate) const fn new(row: usize, column: usize) -> Option<Self> {
        if row < Self::SIDE && column < Self::SIDE {
            Some(Self((row * Self::SIDE + column) as u8))
        } else {
            None
        }
    }

    /// The cell with this [index](Self::index), counted around the grid again if it is too large.
    pub(super) const fn numbered(index: u8) -> Self {
        Self(index % (SIDE * SIDE))
    }

    /// Where it lies once a square of this `side`, which has `A1` and this cell, is turned or
    /// mirrored in one of eight ways. From the lowest up, the bits of `way` reverse the columns,
    /// reverse the rows, and swap the two.
    pub(super) fn turned(self, side: usize, way: usize) -> Self {
        let reversed =
            |place: u8, bit: usize| if way & bit == 0 { place } else { side as u8 - 1 - place };
        let (row, column) = (reversed(self.0 / SIDE, 2), reversed(self.0 % SIDE, 1));
        Self(if way & 4 == 0 { row * SIDE + column } else { column * SIDE + row })
    }

    /// A uniform choice of a cell.
    pub(super) fn random(random: &mut Random) -> Self {
        Self(random.below(Self::COUNT) as u8)
    }

    /// The cell called `name`, such as `B5`, in either letter case.
    pub fn named(name: &str) -> Option<Self> {
        let (letter, column) = match *name.as_bytes() {
            [letter, digit @ b'1'..=b'9'] => (letter, digit - b'1'),
            [letter, b'1', b'0'] => (letter, SIDE - 1),
            _ => return None,
        };
        let row = letter.to_ascii_uppercase().checked_sub(b'A')?;
        Self::new(row.into(), column.into())
    }

    /// Every cell, in order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..SIDE * SIDE).map(Self)
    }

    /// Its place in the order of all cells, from 0 for `A1`.
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// The row, from 0 for `A`.
    pub const fn row(self) -> usize {
        (self.0 / SIDE) as usize
    }

    /// The column, from 0 for `1`.
    pub const fn column(self) -> usize {
        (self.0 % SIDE) as usize
    }

    /// Its name, such as `B5`.
    pub fn name(self) -> &'static str {
        NAMES[self.row()][self.column()]
    }

    /// The cell one step away, unless that is off the grid.
    pub fn step(self, direction: Direction) -> Option<Self> {
        let (row, column) = (self.row(), self.column());
        match direction {
            Direction::Up => Self::new(row.checked_sub(1)?, column),
            Direction::Left => Self::new(row, column.checked_sub(1)?),
            Direction::Down => Self::new(row + 1, column),
            Direction::Right => Self::new(row, column + 1),
        }
    }

    /// How many steps by sides lie between it and `other`.
    pub(crate) const fn steps_to(self, other: Self) -> usize {
        self.row().abs_diff(other.row()) + self.column().abs_diff(other.column())
    }

    /// The direction of the step that leads to `next`, if one does.
    pub(crate) fn direction_to(self, next: Self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| self.step(direction) == Some(next))
    }

    /// The eight cells around this one, or fewer at an edge, in order.
    pub fn neighbours(self) -> impl Iterator<Item = Self> + Clone {
        self.ring().iter()
    }

    /// [`Self::neighbours`] as a set.
    pub(crate) fn ring(self) -> CellSet {
        RINGS[usize::from(self.0)]
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

/// The way a step goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Direction {
    /// Towards row `A`.
    Up,
    /// Towards column 1.
    Left,
    /// Towards row `J`.
    Down,
    /// Towards column 10.
    Right,
}

impl Direction {
    /// The four directions, in the order that routes prefer them.
    pub const ALL: [Self; 4] = [Self::Up, Self::Left, Self::Down, Self::Right];

    /// The key that stands for it: `w`, `a`, `s` or `d`.
    pub(crate) fn key(self) -> char {
        ['w', 'a', 's', 'd'][self as usize]
    }

    /// The direction that a key stands for, in either letter case.
    pub(crate) fn keyed(key: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.key().eq_ignore_ascii_case(&key.into()))
    }

    /// `up`, `left`, `down` or `right`.
    pub(crate) fn name(self) -> &'static str {
        self.into()
    }
}

bit_set!(
    /// A set of cells.
    CellSet of Cell in u128
);

impl CellSet {
    pub(crate) const ALL: Self = Self((1 << Cell::COUNT) - 1);
    /// Dividing by a full row leaves one bit in each row.
    const FIRST_COLUMN: u128 = Self::ALL.0 / ((1 << SIDE) - 1);
    const LAST_COLUMN: u128 = Self::FIRST_COLUMN << (SIDE - 1);

    pub(crate) const fn of(cell: Cell) -> Self {
        Self::EMPTY.with(cell)
    }

    /// The rectangle from `A1` to this `corner`.
    pub(crate) const fn up_to(corner: Cell) -> Self {
        let columns = Self::FIRST_COLUMN * ((2 << corner.column()) - 1);
        Self(columns & ((2 << corner.0) - 1))
    }

    /// These cells and all that are one step from them.
    pub(crate) const fn grown(self) -> Self {
        Self(self.widened().0 | self.heightened().0)
    }

    /// These cells and all that touch them, at a side or a corner.
    pub(crate) const fn surrounded(self) -> Self {
        self.widened().heightened()
    }

    /// These cells, and all of `passable` that steps over `passable` lead to.
    pub(crate) fn spread_over(mut self, passable: Self) -> Self {
        loop {
            let wider = self | (self.grown() & passable);
            if wider == self {
                return self;
            }
            self = wider;
        }
    }

    /// The cells that are two steps from one of these, in a row or a column.
    pub(crate) const fn two_away(self) -> Self {
        let left = (self.0 & !(Self::FIRST_COLUMN | Self::FIRST_COLUMN << 1)) >> 2;
        let right = (self.0 & !(Self::LAST_COLUMN | Self::LAST_COLUMN >> 1)) << 2;
        Self((left | right | self.0 >> (2 * SIDE) | self.0 << (2 * SIDE)) & Self::ALL.0)
    }

    const fn widened(self) -> Self {
        Self(self.0 | (self.0 & !Self::FIRST_COLUMN) >> 1 | (self.0 & !Self::LAST_COLUMN) << 1)
    }

    const fn heightened(self) -> Self {
        Self((self.0 | self.0 >> SIDE | self.0 << SIDE) & Self::ALL.0)
    }
}

impl Serialize for CellSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

static RINGS: [CellSet; Cell::COUNT] = {
    let mut rings = [CellSet::EMPTY; Cell::COUNT];
    let mut index = 0;
    while index < Cell::COUNT {
        let cell = Cell(index as u8);
        rings[index] = CellSet::of(cell).surrounded().without(cell);
        index += 1;
    }
    rings
};
