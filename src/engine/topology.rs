//! Sets of cells, and the tables that say how the cells of a size lie to each other.

use std::ops::{BitAnd, BitOr, Sub};
use std::sync::OnceLock;

use crate::engine::{Cell, House, Size};

/// The positions of a mask's set bits, lowest first.
pub(super) fn bits(mut mask: u16) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(bit)
    })
}

/// Rows are 16 apart at every size, so that no table needs a division.
pub(super) const fn slot(cell: Cell) -> usize {
    (cell.row() * 16 + cell.column()) & 255
}

pub(super) const fn house_slot(house: House) -> usize {
    match house {
        House::Box(index) => index as usize,
        House::Row(index) => 16 + index as usize,
        House::Column(index) => 32 + index as usize,
    }
}

/// Any cells of a grid, one bit each.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Cells([u64; 4]);

impl Cells {
    pub(super) const NONE: Self = Self([0; 4]);
    const ALL: Self = Self([u64::MAX; 4]);

    pub(super) fn insert(&mut self, cell: Cell) {
        self.0[slot(cell) / 64] |= 1 << (slot(cell) % 64);
    }

    pub(super) fn contains(self, cell: Cell) -> bool {
        self.0[slot(cell) / 64] >> (slot(cell) % 64) & 1 != 0
    }

    pub(super) fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] == 0
    }

    pub(super) fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    pub(super) fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The cells in reading order.
    pub(super) fn iter(mut self) -> impl Iterator<Item = Cell> + Clone {
        let mut word = 0;
        std::iter::from_fn(move || {
            while *self.0.get(word)? == 0 {
                word += 1;
            }
            let slot = word * 64 + self.0[word].trailing_zeros() as usize;
            self.0[word] &= self.0[word] - 1;
            Some(Cell::at(slot / 16, slot % 16))
        })
    }

    pub(super) fn to_vec(self) -> Vec<Cell> {
        self.iter().collect()
    }

    fn combine(self, other: Self, with: impl Fn(u64, u64) -> u64) -> Self {
        let (a, b) = (self.0, other.0);
        Self([with(a[0], b[0]), with(a[1], b[1]), with(a[2], b[2]), with(a[3], b[3])])
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::NONE;
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

impl BitAnd for Cells {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        self.combine(other, |a, b| a & b)
    }
}

impl BitOr for Cells {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        self.combine(other, |a, b| a | b)
    }
}

impl Sub for Cells {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self.combine(other, |a, b| a & !b)
    }
}

/// What [`Size`] works out by arithmetic, as tables.
pub(super) struct Layout {
    /// Boxes, then rows, then columns.
    pub(super) houses: Vec<House>,
    members: [[Cell; 16]; 48],
    areas: [Cells; 48],
    /// Each cell's box, row and column, with the bit that stands for the cell in that house.
    homes: [[(House, u16); 3]; 256],
    peers: [Cells; 256],
}

impl Layout {
    pub(super) fn of(size: Size) -> &'static Self {
        static LAYOUTS: [OnceLock<Box<Layout>>; Size::ALL.len()] = [const { OnceLock::new() }; Size::ALL.len()];
        LAYOUTS[size as usize].get_or_init(|| Box::new(Self::new(size)))
    }

    fn new(size: Size) -> Self {
        let mut layout = Self {
            houses: size.houses().collect(),
            members: [[Cell::at(0, 0); 16]; 48],
            areas: [Cells::NONE; 48],
            homes: [[(House::Box(0), 0); 3]; 256],
            peers: [Cells::NONE; 256],
        };
        for house in size.houses() {
            let area: Cells = size.cells_of(house).collect();
            layout.areas[house_slot(house)] = area;
            for (index, cell) in size.cells_of(house).enumerate() {
                layout.members[house_slot(house)][index] = cell;
                layout.homes[slot(cell)][house_slot(house) / 16] = (house, 1 << index);
                layout.peers[slot(cell)] = layout.peers[slot(cell)] | (area - Cells::from_iter([cell]));
            }
        }
        layout
    }

    pub(super) fn boxes(&self) -> &[House] {
        &self.houses[..self.houses.len() / 3]
    }

    pub(super) fn lines(&self) -> &[House] {
        &self.houses[self.houses.len() / 3..]
    }

    pub(super) fn area(&self, house: House) -> Cells {
        self.areas[house_slot(house)]
    }

    pub(super) fn member(&self, house: House, index: usize) -> Cell {
        self.members[house_slot(house)][index]
    }

    /// The cells of a house that a mask picks, by their order in it.
    pub(super) fn pick(&self, house: House, mask: u16) -> Cells {
        bits(mask).map(|index| self.member(house, index)).collect()
    }

    pub(super) fn homes(&self, cell: Cell) -> [(House, u16); 3] {
        self.homes[slot(cell)]
    }

    pub(super) fn peers(&self, cell: Cell) -> Cells {
        self.peers[slot(cell)]
    }

    /// The cells that see every one of these.
    pub(super) fn seeing(&self, cells: Cells) -> Cells {
        cells.iter().fold(Cells::ALL, |seeing, cell| seeing & self.peers(cell))
    }

    /// The houses that hold all of these cells.
    pub(super) fn around(&self, cells: Cells) -> impl Iterator<Item = House> {
        let homes = cells.iter().next().map(|cell| self.homes(cell)).into_iter().flatten();
        homes.map(|(house, _)| house).filter(move |&house| cells.is_within(self.area(house)))
    }
}
