//! Takes givens away from a full grid for as long as singles can put them back.
//!
//! Knowing the solution makes this far cheaper than solving: a cell is a single when its own digit has no rival.

use crate::engine::{Digit, DigitSet, Grid};

/// The singles that a player is expected to see.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Singles {
    Hidden,
    HiddenAndNaked,
}

/// A word for each house, padded so that a masked index needs no bounds check.
type PerHouse = [u16; 64];

/// A cell, its houses and the bit of its true digit.
#[derive(Clone, Copy)]
struct Spot<const HOUSES: usize> {
    index: u8,
    houses: [u8; HOUSES],
    digit: u16,
}

impl<const HOUSES: usize> Spot<HOUSES> {
    fn houses(self) -> [usize; HOUSES] {
        self.houses.map(|house| usize::from(house & 63))
    }

    fn free(self, taken: &mut PerHouse) {
        self.houses().into_iter().for_each(|house| taken[house] &= !self.digit);
    }
}

pub(super) type Dig = DigAmong<3>;

/// A dig that heeds up to so many houses for a cell, and no other rule.
pub(super) struct DigAmong<const HOUSES: usize> {
    spots: Vec<Spot<HOUSES>>,
    /// The digits that each house has among its givens, and those too large for the grid.
    taken: PerHouse,
    holes: Vec<Spot<HOUSES>>,
    unsolved: Vec<Spot<HOUSES>>,
}

impl<const HOUSES: usize> DigAmong<HOUSES> {
    pub(super) fn new(solution: &Grid) -> Self {
        let (size, topology) = (solution.size(), solution.topology());
        let spot = |(index, digit): (usize, Digit)| {
            let (cell, digit) = (size.cell(index), DigitSet::only(digit).bits());
            let usual = topology.houses_of(cell).map(|house| house.slot() as u8);
            // The diagonals take the slots after the usual houses. A cell that is off one names its box again.
            let house = |at: usize| match topology.extra_houses().get(at.wrapping_sub(usual.len())) {
                Some(&extra) if topology.area(extra).contains(cell) => 48 + at as u8,
                _ => *usual.get(at).unwrap_or(&usual[0]),
            };
            Spot { index: index as u8, houses: std::array::from_fn(house), digit }
        };
        let spots = solution.cells().iter().flatten().copied().enumerate().map(spot).collect();
        Self { spots, taken: [u16::MAX; 64], holes: Vec::with_capacity(size.area()), unsolved: Vec::new() }
    }

    /// Starts with the holes that `givens` has.
    pub(super) fn down_to(givens: &Grid, solution: &Grid) -> Self {
        let holes: Vec<usize> = (0..givens.size().area()).filter(|&index| givens.cells()[index].is_none()).collect();
        let mut dig = Self::new(solution);
        dig.remove(&holes);
        dig
    }

    pub(super) fn hole_count(&self) -> usize {
        self.holes.len()
    }

    pub(super) fn remove(&mut self, cells: &[usize]) {
        for &index in cells {
            self.spots[index].free(&mut self.taken);
            self.holes.push(self.spots[index]);
        }
    }

    /// Empties the cells if singles can put them back, which leaves the puzzle's solutions as they were.
    pub(super) fn try_remove(&mut self, cells: &[usize], singles: Singles) -> bool {
        let (holes, taken) = (self.holes.len(), self.taken);
        self.remove(cells);
        let removed = self.refills(cells.len(), singles);
        if !removed {
            self.holes.truncate(holes);
            self.taken = taken;
        }
        removed
    }

    pub(super) fn is_solved_by(&mut self, singles: Singles) -> bool {
        self.refills(self.holes.len(), singles)
    }

    /// Whether singles fill the `newest` holes.
    fn refills(&mut self, newest: usize, singles: Singles) -> bool {
        let mut taken = self.taken;
        self.unsolved.clone_from(&self.holes);
        let wanted = &self.holes[self.holes.len() - newest..];
        while wanted.iter().any(|spot| taken[spot.houses()[0]] & spot.digit == 0) {
            let before = self.unsolved.len();
            place_singles(&mut self.unsolved, &mut taken, singles);
            if self.unsolved.len() == before {
                return false;
            }
        }
        true
    }

    pub(super) fn givens(&self, solution: &Grid) -> Grid {
        let mut givens = solution.clone();
        self.holes.iter().for_each(|hole| givens.cells_mut()[usize::from(hole.index)] = None);
        givens
    }
}

/// One sweep. It has no branch that depends on the digits, as those could not be predicted.
fn place_singles<const HOUSES: usize>(unsolved: &mut Vec<Spot<HOUSES>>, taken: &mut PerHouse, singles: Singles) {
    let candidates =
        |houses: [usize; HOUSES], taken: &PerHouse| !houses.into_iter().fold(0, |all, house| all | taken[house]);
    let mut rivals: PerHouse = [0; 64];
    for spot in unsolved.iter() {
        let wrong = candidates(spot.houses(), taken) & !spot.digit;
        spot.houses().into_iter().for_each(|house| rivals[house] |= wrong);
    }
    let before = *taken;
    let mut left = 0;
    for index in 0..unsolved.len() {
        let spot = unsolved[index];
        let houses = spot.houses();
        let hidden = houses.into_iter().fold(spot.digit, |all, house| all & rivals[house]) == 0;
        let single = hidden | (singles == Singles::HiddenAndNaked) & (candidates(houses, &before) == spot.digit);
        houses.into_iter().for_each(|house| taken[house] |= spot.digit * u16::from(single));
        unsolved[left] = spot;
        left += usize::from(!single);
    }
    unsolved.truncate(left);
}
