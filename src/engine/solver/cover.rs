//! A classic grid of any size as an exact cover: every need must be met by exactly one candidate.

use crate::engine::{Candidate, Cell, Digit, Grid, House, Size, Topology, bits};

/// A cell that needs a digit, or a row, column or box that needs a certain digit.
///
/// The bits are its kind, then two numbers of four bits: row and column, or house and digit.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::engine) struct Need(u16);

const CELL: usize = 0;
const ROW: usize = 1;
const COLUMN: usize = 2;
const BOX: usize = 3;

impl Need {
    pub(super) const COUNT: usize = 4 * 256;

    const fn new(kind: usize, high: usize, low: usize) -> Self {
        Self((kind << 8 | high << 4 | low) as u16)
    }

    pub(in crate::engine) const fn of_cell(cell: Cell) -> Self {
        Self::new(CELL, cell.row(), cell.column())
    }

    pub(super) fn all(size: Size) -> Vec<Self> {
        let side = size.side();
        let mut needs = Vec::with_capacity(4 * size.area());
        for kind in [CELL, ROW, COLUMN, BOX] {
            (0..side).for_each(|high| needs.extend((0..side).map(|low| Self::new(kind, high, low))));
        }
        needs
    }

    pub(super) const fn index(self) -> usize {
        self.0 as usize % Self::COUNT
    }
}

/// Any of the needs, one bit each. So a house has a word, which holds its digits.
struct NeedSet([u16; Need::COUNT / 16]);

impl NeedSet {
    fn contains(&self, need: Need) -> bool {
        self.0[need.index() / 16] & 1 << (need.index() % 16) != 0
    }

    fn insert(&mut self, need: Need) {
        self.0[need.index() / 16] |= 1 << (need.index() % 16);
    }

    fn digits_of(&self, kind: usize, house: usize) -> u16 {
        self.0[Need::new(kind, house, 0).index() / 16]
    }
}

/// The four needs that a candidate meets, each with the bit that stands for the candidate there.
#[inline]
fn needs_met(topology: &Topology, Candidate { cell, digit }: Candidate) -> [(Need, u16); 4] {
    let (row, column, digit) = (cell.row() & 15, cell.column() & 15, digit.index() & 15);
    let [in_box, ..] = topology.homes(cell);
    [
        (Need::new(CELL, row, column), 1 << digit),
        (Need::new(ROW, row, digit), 1 << column),
        (Need::new(COLUMN, column, digit), 1 << row),
        (Need::new(BOX, in_box.house.index(), digit), in_box.bit),
    ]
}

/// The candidates that some bits of a need stand for.
#[inline]
fn candidates_for(topology: &Topology, need: Need, mask: u16) -> impl Iterator<Item = Candidate> {
    let (kind, high, low) = (need.index() >> 8, need.index() >> 4 & 15, need.index() & 15);
    bits(mask).map(move |bit| {
        let (cell, digit) = match kind {
            CELL => (Cell::at(high, low), bit),
            ROW => (Cell::at(high, bit), low),
            COLUMN => (Cell::at(bit, high), low),
            _ => (topology.member(House::Box(high as u8), bit), low),
        };
        Candidate { cell, digit: Digit::from_index(digit) }
    })
}

/// A position in which every single, naked or hidden, has been placed.
#[derive(Clone)]
pub(in crate::engine) struct Cover {
    size: Size,
    topology: &'static Topology,
    /// The candidates left for each need; none once it is met.
    options: [u16; Need::COUNT],
    digits: [Option<Digit>; Cell::SLOTS],
}

impl Cover {
    /// `None` if the givens clash, or singles lead to a contradiction.
    pub(in crate::engine) fn new(grid: &Grid) -> Option<Self> {
        let size = grid.size();
        let mut cover =
            Self { size, topology: Topology::classic(size), options: [0; Need::COUNT], digits: [None; Cell::SLOTS] };
        let met = cover.enter_givens(grid)?;
        cover.enter_candidates(&met);
        let mut singles = Need::all(size);
        singles.retain(|&need| !met.contains(need) && cover.choices(need) < 2);
        if singles.iter().any(|&need| cover.choices(need) == 0) {
            return None;
        }
        cover.place_singles(&mut singles).ok().map(|()| cover)
    }

    /// Returns the needs that the givens meet, unless two of them meet the same one.
    fn enter_givens(&mut self, grid: &Grid) -> Option<NeedSet> {
        let mut met = NeedSet([0; _]);
        for (row, digits) in grid.cells().chunks(self.size.side()).enumerate() {
            for (column, digit) in digits.iter().enumerate() {
                let (cell, Some(digit)) = (Cell::at(row, column), *digit) else { continue };
                self.digits[cell.slot()] = Some(digit);
                for (need, _) in needs_met(self.topology, Candidate { cell, digit }) {
                    if met.contains(need) {
                        return None;
                    }
                    met.insert(need);
                }
            }
        }
        Some(met)
    }

    fn enter_candidates(&mut self, met: &NeedSet) {
        let (topology, side, all) = (self.topology, self.size.side(), self.size.all_digits().bits());
        for row in 0..side {
            for cell in (0..side).map(|column| Cell::at(row, column)).filter(|cell| self.digits[cell.slot()].is_none())
            {
                let in_box = met.digits_of(BOX, topology.box_of(cell).index());
                let taken = in_box | met.digits_of(ROW, row) | met.digits_of(COLUMN, cell.column());
                for candidate in candidates_for(topology, Need::of_cell(cell), all & !taken) {
                    needs_met(topology, candidate)
                        .into_iter()
                        .for_each(|(need, bit)| self.options[need.index()] |= bit);
                }
            }
        }
    }

    /// How many candidates could still meet a need: none if it is met, and otherwise two or more.
    #[inline]
    pub(in crate::engine) fn choices(&self, need: Need) -> u32 {
        self.options[need.index()].count_ones()
    }

    pub(in crate::engine) fn candidates(&self, need: Need) -> impl Iterator<Item = Candidate> + use<> {
        candidates_for(self.topology, need, self.options[need.index()])
    }

    /// Places a candidate and the singles that follow, or names a need that can no longer be met.
    /// `singles` is only working space.
    pub(in crate::engine) fn assume(&mut self, candidate: Candidate, singles: &mut Vec<Need>) -> Result<(), Need> {
        singles.clear();
        self.place(candidate, singles)?;
        self.place_singles(singles)
    }

    fn place_singles(&mut self, singles: &mut Vec<Need>) -> Result<(), Need> {
        while let Some(need) = singles.pop() {
            if let Some(candidate) = self.candidates(need).next() {
                self.place(candidate, singles)?;
            }
        }
        Ok(())
    }

    fn place(&mut self, candidate: Candidate, singles: &mut Vec<Need>) -> Result<(), Need> {
        self.digits[candidate.cell.slot()] = Some(candidate.digit);
        let [cell, row, column, in_box] = needs_met(self.topology, candidate);
        let mut meet = |(need, bit): (Need, u16)| std::mem::take(&mut self.options[need.index()]) & !bit;
        let rivals = [meet(cell), meet(row), meet(column), meet(in_box)];
        // Not a loop, so that each kind of need is sure to get code of its own.
        self.remove_all(cell.0, rivals[0], singles)?;
        self.remove_all(row.0, rivals[1], singles)?;
        self.remove_all(column.0, rivals[2], singles)?;
        self.remove_all(in_box.0, rivals[3], singles)
    }

    #[inline(always)]
    fn remove_all(&mut self, need: Need, rivals: u16, singles: &mut Vec<Need>) -> Result<(), Need> {
        for rival in candidates_for(self.topology, need, rivals) {
            self.remove(rival, singles)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn remove(&mut self, candidate: Candidate, singles: &mut Vec<Need>) -> Result<(), Need> {
        for (need, bit) in needs_met(self.topology, candidate) {
            let before = self.options[need.index()];
            let after = before & !bit;
            self.options[need.index()] = after;
            if after != before && after & after.wrapping_sub(1) == 0 {
                if after == 0 {
                    return Err(need);
                }
                singles.push(need);
            }
        }
        Ok(())
    }

    pub(in crate::engine) fn grid(&self) -> Grid {
        let side = self.size.side();
        let mut grid = Grid::empty(self.size);
        for (row, digits) in grid.cells_mut().chunks_mut(side).zip(self.digits.chunks(16)) {
            row.copy_from_slice(&digits[..side]);
        }
        grid
    }
}
