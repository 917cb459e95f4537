//! The picture of a lock, which is the whole puzzle, and the text that it is written as.

use std::fmt::{self, Write};
use std::ops::RangeInclusive;

use thiserror::Error;

use super::layouts::Layouts;
use crate::model::toki::{Cell, CellSet, Facts};

/// How many rows a picture may have, and how many columns.
const SIDES: RangeInclusive<usize> = 3..=MOST_SIDE;
pub(super) const MOST_SIDE: usize = 6;

/// A lock's grid, counts and spells. One that was [read](Self::read) has a layout that fits it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Picture {
    /// The last cell of the last row.
    pub(crate) corner: Cell,
    pub(super) counts: [[Option<u8>; MOST_SIDE]; MOST_SIDE],
    /// It has a count, and so has the Tokimon's cell.
    pub(crate) start: Cell,
    pub(crate) tokimon: Cell,
    pub(crate) spells: u8,
}

/// Why a text is no picture of a lock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum PictureError {
    /// It has this many rows.
    #[error("a picture has 3 to 6 rows, and this has {0}")]
    Rows(usize),
    /// Its first row has this many cells.
    #[error("a picture has 3 to 6 cells in a row, and row A has {0}")]
    Columns(usize),
    /// This row has so many cells, and the first has so many.
    #[error("row {0} of the picture has {1} cells, but row A has {2}")]
    Ragged(char, usize, usize),
    /// It lacks this mark.
    #[error("the picture has no `{0}`")]
    NoMark(char),
    /// This mark stands a second time, at this cell.
    #[error("the picture has a second `{0}`, at {1}")]
    SecondMark(char, Cell),
    /// A mark in this row has no count after it.
    #[error("a mark in row {0} of the picture has no count after it")]
    BareMark(char),
    /// No layout fits the counts up to this one.
    #[error("no layout of Fokimons fits the count at {0}, with those before it")]
    NoLayout(Cell),
}

impl Picture {
    /// The picture that `text` draws, as in `~@1~/~2~/~!1~`.
    pub(crate) fn read(text: &str, spells: u8) -> Result<Self, PictureError> {
        let rows: Vec<_> = text.split('/').collect();
        let width = |row: &str| row.chars().filter(|sign| !"@!".contains(*sign)).count();
        let columns = rows.first().map_or(0, |row| width(row));
        if !SIDES.contains(&rows.len()) {
            return Err(PictureError::Rows(rows.len()));
        }
        let corner = Cell::new(rows.len() - 1, columns.wrapping_sub(1));
        let corner = corner.filter(|_| SIDES.contains(&columns));
        let corner = corner.ok_or(PictureError::Columns(columns))?;
        let (mut counts, mut marks) = ([[None; MOST_SIDE]; MOST_SIDE], [('@', None), ('!', None)]);
        for (row, (name, text)) in ('A'..).zip(rows).enumerate() {
            if width(text) != columns {
                return Err(PictureError::Ragged(name, width(text), columns));
            }
            for (column, signs) in text.split_inclusive(|sign| !"@!".contains(sign)).enumerate() {
                let bare = signs.strip_prefix(['@', '!']).unwrap_or(signs);
                let count = bare.parse().ok();
                let cell = Cell::new(row, column).filter(|_| count.is_some() || signs == "~");
                let cell = cell.ok_or(PictureError::BareMark(name))?;
                counts[row][column] = count;
                if let Some((mark, at)) = marks.iter_mut().find(|it| signs.starts_with(it.0))
                    && at.replace(cell).is_some()
                {
                    return Err(PictureError::SecondMark(*mark, cell));
                }
            }
        }
        let [start, tokimon] = marks.map(|(mark, at)| at.ok_or(PictureError::NoMark(mark)));
        let picture = Self { corner, counts, start: start?, tokimon: tokimon?, spells };
        picture.first_misfit().map_or(Ok(picture), |cell| Err(PictureError::NoLayout(cell)))
    }

    fn first_misfit(&self) -> Option<Cell> {
        let (layouts, mut so_far) = (Layouts::of(self), CellSet::EMPTY);
        self.numbered().iter().find(|&cell| {
            so_far = so_far.with(cell);
            layouts.meeting(so_far, Facts::default()).is_none()
        })
    }

    pub(crate) fn area(&self) -> CellSet {
        CellSet::up_to(self.corner)
    }

    /// The cells that show a count.
    pub(crate) fn numbered(&self) -> CellSet {
        self.area().iter().filter(|&cell| self.count(cell).is_some()).collect()
    }

    pub(super) fn count(&self, cell: Cell) -> Option<u8> {
        *self.counts.get(cell.row())?.get(cell.column())?
    }

    /// The same lock in another [orientation](Cell::turned). It must be square.
    pub(super) fn turned(&self, way: usize) -> Self {
        let turn = |cell: Cell| cell.turned(self.corner.row() + 1, way);
        let mut turned = Self { start: turn(self.start), tokimon: turn(self.tokimon), ..*self };
        for cell in self.area().iter() {
            turned.counts[turn(cell).row()][turn(cell).column()] = self.count(cell);
        }
        turned
    }
}

/// The value of `map=`.
impl fmt::Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for cell in self.area().iter() {
            let is_new_row = cell.column() == 0 && cell.row() > 0;
            let signs = [(is_new_row, '/'), (cell == self.start, '@'), (cell == self.tokimon, '!')];
            signs.iter().filter(|it| it.0).try_for_each(|it| f.write_char(it.1))?;
            f.write_char(self.count(cell).map_or('~', |count| (b'0' + count).into()))?;
        }
        Ok(())
    }
}
