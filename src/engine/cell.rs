use super::Digit;

/// A place on a grid. Cells sort in reading order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: u8,
    column: u8,
}

impl Cell {
    pub(super) const SLOTS: usize = 256;

    /// The cell in a row and column, both counted from 0, if the largest grid has it.
    pub const fn new(row: usize, column: usize) -> Option<Self> {
        if row < 16 && column < 16 { Some(Self::at(row, column)) } else { None }
    }

    pub(crate) const fn at(row: usize, column: usize) -> Self {
        Self { row: row as u8, column: column as u8 }
    }

    /// The row, from 0 at the top.
    pub const fn row(self) -> usize {
        self.row as usize
    }

    /// The column, from 0 at the left.
    pub const fn column(self) -> usize {
        self.column as usize
    }

    /// The cell's place in a table. Rows are 16 apart at every size, so that no look-up needs a division.
    pub(super) const fn slot(self) -> usize {
        (self.row() * 16 + self.column()) % Self::SLOTS
    }
}

/// A group of cells that must hold every digit once. Boxes count from 0 in reading order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum House {
    Box(u8),
    Row(u8),
    Column(u8),
    /// 0 falls from the top left, and 1 rises from the bottom left.
    Diagonal(u8),
    /// The cells at this place in their boxes.
    Group(u8),
    /// An extra region, by its order among those that are houses.
    Extra(u8),
}

impl House {
    pub(super) const SLOTS: usize = 80;
    /// How many extra regions have a slot.
    pub(super) const EXTRAS: u8 = 14;

    pub(crate) const fn index(self) -> usize {
        let (Self::Box(index)
        | Self::Row(index)
        | Self::Column(index)
        | Self::Diagonal(index)
        | Self::Group(index)
        | Self::Extra(index)) = self;
        index as usize
    }

    pub(crate) const fn is_box(self) -> bool {
        matches!(self, Self::Box(_))
    }

    pub(crate) const fn is_row(self) -> bool {
        matches!(self, Self::Row(_))
    }

    pub(crate) const fn is_column(self) -> bool {
        matches!(self, Self::Column(_))
    }

    /// The house's place in a table.
    pub(super) const fn slot(self) -> usize {
        match self {
            Self::Box(index) => index as usize,
            Self::Row(index) => 16 + index as usize,
            Self::Column(index) => 32 + index as usize,
            Self::Group(index) => 48 + index as usize,
            Self::Diagonal(index) => 64 + index as usize,
            Self::Extra(index) => 66 + index as usize,
        }
    }
}

/// A digit that might go in a cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Candidate {
    pub(crate) cell: Cell,
    pub(crate) digit: Digit,
}
