use super::{Cell, Digit, DigitSet};

/// How many cells a row has, which also fixes the shape of the boxes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Size {
    /// 4x4, with 2x2 boxes.
    Four,
    /// 6x6, with boxes 2 high and 3 wide.
    Six,
    /// 9x9, with 3x3 boxes.
    Nine,
    /// 12x12, with boxes 3 high and 4 wide.
    Twelve,
    /// 16x16, with 4x4 boxes.
    Sixteen,
}

impl Size {
    pub(crate) const ALL: [Self; 5] = [Self::Four, Self::Six, Self::Nine, Self::Twelve, Self::Sixteen];

    /// The size whose rows have `side` cells, if there is one.
    pub fn from_side(side: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|size| size.side() == side)
    }

    pub(crate) fn from_area(area: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|size| size.area() == area)
    }

    /// The number of cells in a row, a column or a box.
    pub const fn side(self) -> usize {
        self.box_height() * self.box_width()
    }

    pub(crate) const fn area(self) -> usize {
        self.side() * self.side()
    }

    pub(crate) const fn box_height(self) -> usize {
        match self {
            Self::Four | Self::Six => 2,
            Self::Nine | Self::Twelve => 3,
            Self::Sixteen => 4,
        }
    }

    pub(crate) const fn box_width(self) -> usize {
        match self {
            Self::Four => 2,
            Self::Six | Self::Nine => 3,
            Self::Twelve | Self::Sixteen => 4,
        }
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.area()).map(move |index| self.cell(index))
    }

    pub(crate) fn digits(self) -> impl Iterator<Item = Digit> + Clone {
        (0..self.side()).map(Digit::from_index)
    }

    pub(crate) const fn all_digits(self) -> DigitSet {
        DigitSet::from_bits(u16::MAX >> (16 - self.side()))
    }

    /// The cell at a row-by-row position.
    pub(crate) const fn cell(self, index: usize) -> Cell {
        Cell::at(index / self.side(), index % self.side())
    }

    /// The row-by-row position of a cell.
    pub(crate) const fn index(self, cell: Cell) -> usize {
        cell.row() * self.side() + cell.column()
    }

    pub(crate) const fn contains(self, cell: Cell) -> bool {
        cell.row() < self.side() && cell.column() < self.side()
    }

    /// The cell so many rows down and columns to the right, if the grid has it.
    pub(crate) fn step(self, from: Cell, (down, right): (isize, isize)) -> Option<Cell> {
        let cell = Cell::new(from.row().checked_add_signed(down)?, from.column().checked_add_signed(right)?)?;
        self.contains(cell).then_some(cell)
    }

    pub(crate) const fn has_digit(self, digit: Digit) -> bool {
        digit.index() < self.side()
    }
}
