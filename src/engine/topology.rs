//! Which cells belong together: the houses of a board, and each cell's peers.
//!
//! Three inner loops know the classic boxes by heart instead, for speed: the 9x9 solver, `Grid::is_solved` and the
//! grader's sweep for singles.

use std::sync::OnceLock;

use super::{Cell, CellSet, House, Size, bits};

/// A house that a cell lies in.
#[derive(Debug, Clone, Copy)]
pub(super) struct Home {
    pub(super) house: House,
    /// Stands for the cell in a mask of the house's cells.
    pub(super) bit: u16,
}

/// The rules as tables, looked up by the slots of cells and houses.
#[derive(Clone)]
pub(crate) struct Topology {
    size: Size,
    houses: Vec<House>,
    members: [[Cell; 16]; House::SLOTS],
    areas: [CellSet; House::SLOTS],
    homes: [[Home; 3]; Cell::SLOTS],
    peers: [CellSet; Cell::SLOTS],
}

impl Topology {
    /// Rows, columns and rectangular boxes.
    pub(crate) fn classic(size: Size) -> &'static Self {
        static BY_SIZE: [OnceLock<Box<Topology>>; Size::ALL.len()] = [const { OnceLock::new() }; Size::ALL.len()];
        let (high, wide) = (size.box_height(), size.box_width());
        let box_of = |cell: Cell| cell.row() / high * high + cell.column() / wide;
        BY_SIZE[size as usize].get_or_init(|| Box::new(Self::with_boxes(size, box_of)))
    }

    /// Rows, columns and boxes of any shape. `box_of` must give each box as many cells as a row has.
    pub(super) fn with_boxes(size: Size, box_of: impl Fn(Cell) -> usize) -> Self {
        let all_of = |kind: fn(u8) -> House| (0..size.side() as u8).map(kind);
        let mut topology = Self {
            size,
            houses: all_of(House::Box).chain(all_of(House::Row)).chain(all_of(House::Column)).collect(),
            members: [[Cell::at(0, 0); 16]; House::SLOTS],
            areas: [CellSet::EMPTY; House::SLOTS],
            homes: [[Home { house: House::Box(0), bit: 0 }; 3]; Cell::SLOTS],
            peers: [CellSet::EMPTY; Cell::SLOTS],
        };
        for cell in size.cells() {
            let houses =
                [House::Box(box_of(cell) as u8), House::Row(cell.row() as u8), House::Column(cell.column() as u8)];
            topology.homes[cell.slot()] = houses.map(|house| topology.join(house, cell));
        }
        for cell in size.cells() {
            let [in_box, row, column] = topology.houses_of(cell).map(|house| topology.area(house));
            topology.peers[cell.slot()] = (in_box | row | column) - CellSet::from_iter([cell]);
        }
        topology
    }

    /// Adds a house beyond the boxes, rows and columns. It must have as many cells as a row.
    pub(super) fn add_house(&mut self, house: House, cells: &[Cell]) {
        self.houses.push(house);
        for cell in CellSet::from_iter(cells.iter().copied()).iter() {
            self.join(house, cell);
        }
        self.make_peers(cells);
    }

    pub(super) fn make_peers(&mut self, cells: &[Cell]) {
        let all: CellSet = cells.iter().copied().collect();
        for &cell in cells {
            self.peers[cell.slot()] = (self.peers(cell) | all) - CellSet::from_iter([cell]);
        }
    }

    fn join(&mut self, house: House, cell: Cell) -> Home {
        let index = self.area(house).len();
        self.members[house.slot()][index] = cell;
        self.areas[house.slot()].insert(cell);
        Home { house, bit: 1 << index }
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    /// Boxes, then rows, then columns, then any others: the order in which people scan.
    pub(crate) fn houses(&self) -> &[House] {
        &self.houses
    }

    pub(super) fn boxes(&self) -> &[House] {
        &self.houses[..self.size.side()]
    }

    pub(super) fn lines(&self) -> &[House] {
        &self.houses[self.size.side()..3 * self.size.side()]
    }

    /// The diagonals, extra regions and disjoint groups.
    pub(crate) fn extra_houses(&self) -> &[House] {
        &self.houses[3 * self.size.side()..]
    }

    /// The cells of a house, in reading order.
    pub(crate) fn cells_of(&self, house: House) -> impl Iterator<Item = Cell> + Clone {
        self.members[house.slot()][..self.size.side()].iter().copied()
    }

    /// The cells of a house, as a set.
    pub(crate) fn area(&self, house: House) -> CellSet {
        self.areas[house.slot()]
    }

    /// One cell of a house, by its order in it.
    pub(super) fn member(&self, house: House, index: usize) -> Cell {
        self.members[house.slot()][index]
    }

    /// The cells of a house that a mask picks, by their order in it.
    pub(super) fn pick(&self, house: House, mask: u16) -> CellSet {
        bits(mask).map(|index| self.member(house, index)).collect()
    }

    /// A cell's box, row and column, with its place in each.
    pub(super) fn homes(&self, cell: Cell) -> [Home; 3] {
        self.homes[cell.slot()]
    }

    /// A cell's box, row and column.
    pub(crate) fn houses_of(&self, cell: Cell) -> [House; 3] {
        let [in_box, row, column] = self.homes(cell);
        [in_box.house, row.house, column.house]
    }

    /// A cell's box, row and column, and then any other houses that it lies in.
    pub(crate) fn all_houses_of(&self, cell: Cell) -> impl Iterator<Item = House> + Clone {
        let extra = self.extra_houses().iter().copied().filter(move |&house| self.area(house).contains(cell));
        self.houses_of(cell).into_iter().chain(extra)
    }

    pub(crate) fn box_of(&self, cell: Cell) -> House {
        self.houses_of(cell)[0]
    }

    /// The cells that cannot hold the same digit: those of its houses, cages and renbans, or a chess move away.
    pub(crate) fn peers(&self, cell: Cell) -> CellSet {
        self.peers[cell.slot()]
    }

    /// Whether two cells are peers.
    pub(crate) fn sees(&self, a: Cell, b: Cell) -> bool {
        self.peers(a).contains(b)
    }

    /// The cells that see every one of these.
    pub(super) fn seeing(&self, cells: CellSet) -> CellSet {
        cells.iter().fold(CellSet::ALL, |seeing, cell| seeing & self.peers(cell))
    }

    /// The houses that hold all of these cells.
    pub(crate) fn around(&self, cells: CellSet) -> impl Iterator<Item = House> {
        let of_first = cells.iter().next().map(|cell| self.all_houses_of(cell)).into_iter().flatten();
        of_first.filter(move |&house| cells.is_within(self.area(house)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_house_holds_exactly_the_cells_that_name_it() {
        for topology in Size::ALL.map(Topology::classic) {
            for &house in topology.houses() {
                let naming = topology.size().cells().filter(|&cell| topology.houses_of(cell).contains(&house));
                assert!(naming.eq(topology.cells_of(house)), "{house:?}");
                assert!(topology.area(house).iter().eq(topology.cells_of(house)), "{house:?}");
            }
        }
    }

    #[test]
    fn every_cell_has_as_many_peers_as_its_size_gives() {
        for (size, peers) in Size::ALL.into_iter().zip([7, 12, 20, 28, 39]) {
            assert!(size.cells().all(|cell| Topology::classic(size).peers(cell).len() == peers), "{size:?}");
        }
    }

    #[test]
    fn boxes_are_wider_than_high() {
        let sees_corner = |size, row, column| Topology::classic(size).sees(Cell::at(0, 0), Cell::at(row, column));
        assert!(sees_corner(Size::Six, 1, 2) && !sees_corner(Size::Six, 2, 1));
        assert!(sees_corner(Size::Twelve, 2, 3) && !sees_corner(Size::Twelve, 3, 2));
    }
}
