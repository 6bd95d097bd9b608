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
        let size = grid.size();
        let mut position = Self { size, digits: [[None; 16]; 16], masks: [[0; 16]; 16], empty: grid.empty_count() };
        for (row, digits) in position.digits.iter_mut().zip(grid.cells().chunks_exact(size.side())) {
            row[..size.side()].copy_from_slice(digits);
        }
        super::sweep::fill_candidates(&mut position);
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
        if let Some(Candidate { cell, digit }) = step.place {
            self.digits[cell.row()][cell.column()] = Some(digit);
            self.masks[cell.row()][cell.column()] = 0;
            self.empty -= 1;
            self.topology().peers(cell).iter().for_each(|cell| self.remove(Candidate { cell, digit }));
        }
    }

    pub(super) fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        self.masks[cell.row()][cell.column()] &= !DigitSet::only(digit).bits();
    }
}
