use super::{Cell, Digit, House};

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

    /// Boxes, then rows, then columns: the order in which people scan.
    pub(crate) fn houses(self) -> impl Iterator<Item = House> + Clone {
        let numbers = 0..self.side() as u8;
        [House::Box, House::Row, House::Column].into_iter().flat_map(move |kind| numbers.clone().map(kind))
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

    pub(crate) const fn has_digit(self, digit: Digit) -> bool {
        digit.index() < self.side()
    }

    /// The box, row and column of a cell.
    pub(crate) const fn houses_of(self, cell: Cell) -> [House; 3] {
        let band = cell.row() / self.box_height();
        let stack = cell.column() / self.box_width();
        [
            House::Box((band * self.box_height() + stack) as u8),
            House::Row(cell.row() as u8),
            House::Column(cell.column() as u8),
        ]
    }

    /// The cells of a house, in reading order.
    pub(crate) fn cells_of(self, house: House) -> impl Iterator<Item = Cell> + Clone {
        let (high, wide) = (self.box_height(), self.box_width());
        let n = house.index();
        (0..self.side()).map(move |i| match house {
            House::Row(_) => Cell::at(n, i),
            House::Column(_) => Cell::at(i, n),
            House::Box(_) => Cell::at(n / high * high + i / wide, n % high * wide + i % wide),
        })
    }

    /// Whether two different cells share a house.
    pub(crate) fn sees(self, a: Cell, b: Cell) -> bool {
        a != b && (a.row() == b.row() || a.column() == b.column() || self.houses_of(a)[0] == self.houses_of(b)[0])
    }

    /// The other cells of a cell's row, column and box.
    pub(crate) fn peers(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        self.cells().filter(move |&other| self.sees(cell, other))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_house_holds_exactly_the_cells_that_name_it() {
        for size in Size::ALL {
            for house in size.houses() {
                let naming = size.cells().filter(|&cell| size.houses_of(cell).contains(&house));
                assert!(naming.eq(size.cells_of(house)), "{size:?} {house:?}");
            }
        }
    }

    #[test]
    fn boxes_are_wider_than_high() {
        assert!(Size::Six.sees(Cell::at(0, 0), Cell::at(1, 2)));
        assert!(!Size::Six.sees(Cell::at(0, 0), Cell::at(2, 1)));
        assert!(Size::Twelve.sees(Cell::at(0, 0), Cell::at(2, 3)));
        assert!(!Size::Twelve.sees(Cell::at(0, 0), Cell::at(3, 2)));
    }
}
