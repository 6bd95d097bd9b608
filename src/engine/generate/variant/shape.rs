//! Some cells of a grid of up to 9x9, as bits that can be slid about.

use std::ops::{BitAnd, BitOr, Sub};

use crate::engine::{Cell, Size};

/// Rows lie this far apart, so that a spare bit keeps each from touching the next.
const STRIDE: usize = 10;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Shape(u128);

impl Shape {
    pub(super) fn of(cell: Cell) -> Self {
        Self(1 << (cell.row() * STRIDE + cell.column()))
    }

    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(super) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(super) fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        let rests = std::iter::successors(Some(self.0), |rest| Some(rest & rest.wrapping_sub(1)));
        let places = rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize);
        places.map(|place| Cell::at(place / STRIDE, place % STRIDE))
    }

    /// It, and all that shares a side with it, on the grid or off.
    pub(super) fn grown(self) -> Self {
        Self(self.0 | self.0 << 1 | self.0 >> 1 | self.0 << STRIDE | self.0 >> STRIDE)
    }

    pub(super) fn is_connected(self) -> bool {
        let first = Self(self.0 & self.0.wrapping_neg());
        let spreading =
            std::iter::successors(Some(first), |&part| Some(part.grown() & self).filter(|&more| more != part));
        spreading.last() == Some(self)
    }

    /// The length of its outline, in sides of a cell.
    pub(super) fn perimeter(self) -> usize {
        4 * self.len() - 2 * (Self(self.0 & self.0 >> 1).len() + Self(self.0 & self.0 >> STRIDE).len())
    }

    /// How many rows it reaches into, and how many columns.
    pub(super) fn extent(self) -> (usize, usize) {
        let (rows, columns) = self
            .cells()
            .fold((0_u16, 0_u16), |(rows, columns), cell| (rows | 1 << cell.row(), columns | 1 << cell.column()));
        (rows.count_ones() as usize, columns.count_ones() as usize)
    }
}

/// Where a cell lies when the grid is turned upside down.
pub(super) fn opposite(cell: Cell, size: Size) -> Cell {
    Cell::at(size.side() - 1 - cell.row(), size.side() - 1 - cell.column())
}

/// The cells that share a side with one.
pub(super) fn sides(cell: Cell, size: Size) -> impl Iterator<Item = Cell> + Clone {
    [(-1, 0), (0, -1), (0, 1), (1, 0)].into_iter().filter_map(move |step| size.step(cell, step))
}

impl FromIterator<Cell> for Shape {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::default(), |shape, cell| shape | Self::of(cell))
    }
}

impl BitAnd for Shape {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Shape {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Shape {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
