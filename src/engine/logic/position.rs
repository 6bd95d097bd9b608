use super::Step;
use crate::engine::{Candidate, Cell, Digit, DigitSet, Grid, Size, Topology};

/// A bit mask of digits for each cell. Rows have one width at every size, so that the compiler works on whole rows.
pub(super) type Masks = [[u16; 16]; 16];

/// The digits placed so far, and the candidates that reasoning has left in the other cells.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Position {
    size: Size,
    pub(super) digits: [[Option<Digit>; 16]; 16],
    pub(super) masks: Masks,
    pub(super) empty: usize,
}

impl Position {
    /// Every empty cell has the candidates that the placed digits allow.
    pub(crate) fn new(grid: &Grid) -> Self {
        let (size, topology) = (grid.size(), grid.topology());
        let mut position = Self { size, digits: [[None; 16]; 16], masks: [[0; 16]; 16], empty: grid.empty_count() };
        let box_of = |row, column| topology.box_of(Cell::at(row, column)).index() % 16;
        let [mut in_row, mut in_column, mut in_box] = [[0; 16]; 3];
        for (row, digits) in grid.cells().chunks_exact(size.side()).enumerate() {
            position.digits[row][..size.side()].copy_from_slice(digits);
            for (column, digit) in digits.iter().enumerate() {
                let bit = digit.map_or(DigitSet::EMPTY, DigitSet::only).bits();
                in_row[row] |= bit;
                in_column[column] |= bit;
                in_box[box_of(row, column)] |= bit;
            }
        }
        for (row, masks) in position.masks[..size.side()].iter_mut().enumerate() {
            for (column, mask) in masks[..size.side()].iter_mut().enumerate() {
                let open = if position.digits[row][column].is_none() { size.all_digits().bits() } else { 0 };
                *mask = open & !(in_row[row] | in_column[column] | in_box[box_of(row, column)]);
            }
        }
        position
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    pub(crate) fn topology(&self) -> &'static Topology {
        Topology::classic(self.size)
    }

    pub(crate) fn digit(&self, cell: Cell) -> Option<Digit> {
        self.digits[cell.row()][cell.column()]
    }

    /// None for a filled cell.
    pub(crate) fn candidates(&self, cell: Cell) -> DigitSet {
        DigitSet::from_bits(self.masks[cell.row()][cell.column()])
    }

    pub(crate) fn has(&self, candidate: Candidate) -> bool {
        self.candidates(candidate.cell).contains(candidate.digit)
    }

    /// Every cell's candidates, row by row.
    pub(crate) fn all_candidates(&self) -> Vec<DigitSet> {
        self.size.cells().map(|cell| self.candidates(cell)).collect()
    }

    pub(crate) fn grid(&self) -> Grid {
        let mut grid = Grid::empty(self.size);
        for cell in self.size.cells() {
            grid.set(cell, self.digit(cell));
        }
        grid
    }

    pub(crate) fn is_full(&self) -> bool {
        self.empty == 0
    }

    pub(crate) fn apply(&mut self, step: &Step) {
        step.remove.iter().for_each(|&candidate| self.remove(candidate));
        if let Some(candidate) = step.place {
            self.place(candidate);
        }
    }

    /// The cell must be empty.
    pub(crate) fn place(&mut self, Candidate { cell, digit }: Candidate) {
        self.digits[cell.row()][cell.column()] = Some(digit);
        self.masks[cell.row()][cell.column()] = 0;
        self.empty -= 1;
        self.topology().peers(cell).iter().for_each(|cell| self.remove(Candidate { cell, digit }));
    }

    pub(super) fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        self.masks[cell.row()][cell.column()] &= !DigitSet::only(digit).bits();
    }
}
