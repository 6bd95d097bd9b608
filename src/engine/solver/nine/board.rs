//! How a 9x9 board is packed.
//!
//! Vector `3 * r + c` holds the nine cells that lie in row `r` and column `c` of their boxes. Its first three 32-bit
//! lanes are the bands, and the fourth stays full. A lane has a ten-bit field for each stack: a bit for each candidate,
//! and a guard bit that catches carries.

use crate::engine::{Digit, Grid, Size};

pub(super) const FIELD: u32 = 10;
/// The lowest bit of each field.
pub(super) const ONES: u32 = 1 | 1 << FIELD | 1 << (2 * FIELD);
pub(super) const GUARDS: u32 = ONES << 9;
pub(super) const DIGITS: u32 = GUARDS - ONES;

pub(super) type Vector = [u32; 4];

/// A cell, as its bit in a set of cells: the bit of its field's first digit, plus the number of its vector.
#[derive(Clone, Copy)]
pub(super) struct Place(u32);

impl Place {
    pub(super) const COUNT: usize = 128;

    pub(super) const fn at(row: usize, column: usize) -> Self {
        Self((row / 3 * 32 + column / 3 * FIELD as usize + row % 3 * 3 + column % 3) as u32)
    }

    #[inline(always)]
    pub(super) const fn first_of(cells: u128) -> Self {
        Self(cells.trailing_zeros())
    }

    #[inline(always)]
    pub(super) const fn index(self) -> usize {
        self.0 as usize % Self::COUNT
    }
}

#[derive(Clone, Copy)]
#[repr(align(16))]
pub(super) struct Board {
    pub(super) cells: [Vector; 9],
    /// The cells with two or more candidates, and with three or more, when the board was last settled.
    pub(super) over_one: Vector,
    pub(super) over_two: Vector,
}

impl Board {
    #[inline(always)]
    pub(super) fn new(grid: &Grid) -> Self {
        const CANDIDATES: [u32; 16] = [511, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];
        let mut cells = [[0, 0, 0, DIGITS]; 9];
        for (row, digits) in grid.cells()[..81].as_chunks::<9>().0.iter().enumerate() {
            for (column, digit) in digits.iter().enumerate() {
                let candidates = CANDIDATES[usize::from(digit.map_or(0, Digit::get) & 15)];
                cells[row % 3 * 3 + column % 3][row / 3] |= candidates << (column as u32 / 3 * FIELD);
            }
        }
        Self { cells, over_one: [0; 4], over_two: [0; 4] }
    }

    /// Places a cell's lowest candidate in the first board, and makes the second the same board with it removed.
    #[inline(always)]
    pub(super) fn split([first, second]: &mut [Self; 2], place: Place) {
        let (band, bit) = (place.index() / 32, place.0 % 32);
        let vector = (bit % FIELD) as usize;
        let old = first.cells[vector];
        let candidates = old[band] & 511 << (bit - vector as u32);
        let rest = candidates & (candidates - 1);
        // A whole vector is written, because reading one back straight after a write to part of it stalls.
        let without = |gone: u32| std::array::from_fn(|lane| old[lane] ^ if lane == band { gone } else { 0 });
        second.cells = first.cells;
        first.cells[vector] = without(rest);
        second.cells[vector] = without(candidates ^ rest);
    }

    #[inline(always)]
    pub(super) fn open_count(&self) -> u32 {
        cell_set(self.over_one).count_ones()
    }

    /// The grid of a board that has one candidate in each cell.
    #[inline(always)]
    pub(super) fn solution(&self) -> Grid {
        let mut grid = Grid::empty(Size::Nine);
        for (row, digits) in grid.cells_mut()[..81].as_chunks_mut::<9>().0.iter_mut().enumerate() {
            for (column, digit) in digits.iter_mut().enumerate() {
                let field = self.cells[row % 3 * 3 + column % 3][row / 3] >> (column as u32 / 3 * FIELD);
                *digit = Some(Digit::from_index(field.trailing_zeros() as usize));
            }
        }
        grid
    }
}

#[inline(always)]
pub(super) fn cell_set([a, b, c, _]: Vector) -> u128 {
    u128::from(a) | u128::from(b) << 32 | u128::from(c) << 64
}
