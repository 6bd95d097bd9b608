//! What a search reads.

use std::ops::ControlFlow;

use super::Position;
use super::fit::fit;
use crate::engine::rules::Condition;
use crate::engine::{Cancel, Candidate, Cell, CellSet, Digit, DigitSet, House, Rule, Size, Topology};

/// A position indexed in the ways that the techniques look at it.
pub(super) struct Survey<'a> {
    pub(super) position: &'a Position,
    pub(super) size: Size,
    pub(super) topology: &'a Topology,
    pub(super) cancel: &'a Cancel,
    /// The empty cells.
    pub(super) open: CellSet,
    /// The cells with exactly two candidates.
    pub(super) pairs: CellSet,
    places: [CellSet; 16],
    spots: [[u16; 16]; House::SLOTS],
    missing: [DigitSet; House::SLOTS],
}

impl<'a> Survey<'a> {
    pub(super) fn new(position: &'a Position, cancel: &'a Cancel) -> Self {
        let size = position.size();
        let mut survey = Self {
            position,
            size,
            topology: position.topology(),
            cancel,
            open: CellSet::EMPTY,
            pairs: CellSet::EMPTY,
            places: [CellSet::EMPTY; 16],
            spots: [[0; 16]; House::SLOTS],
            missing: [DigitSet::EMPTY; House::SLOTS],
        };
        for row in 0..size.side() {
            for column in (0..size.side()).filter(|&column| position.masks[row][column] != 0) {
                survey.add(Cell::at(row, column));
            }
        }
        position.topology().extra_houses().iter().for_each(|&house| survey.add_extra(house));
        survey
    }

    fn add_extra(&mut self, house: House) {
        for (index, cell) in self.topology.cells_of(house).enumerate() {
            let digits = self.candidates(cell);
            self.missing[house.slot()] = self.missing(house) | digits;
            digits.iter().for_each(|digit| self.spots[house.slot()][digit.index()] |= 1 << index);
        }
    }

    fn add(&mut self, cell: Cell) {
        let digits = self.candidates(cell);
        let homes = self.topology.homes(cell).map(|home| (home.house.slot(), home.bit));
        self.open.insert(cell);
        if digits.len() == 2 {
            self.pairs.insert(cell);
        }
        for (house, _) in homes {
            self.missing[house] = self.missing[house] | digits;
        }
        for digit in digits.iter() {
            self.places[digit.index()].insert(cell);
            homes.iter().for_each(|&(house, bit)| self.spots[house][digit.index()] |= bit);
        }
    }

    pub(super) fn candidates(&self, cell: Cell) -> DigitSet {
        self.position.candidates(cell)
    }

    /// The cells that have a digit as a candidate.
    pub(super) fn places(&self, digit: Digit) -> CellSet {
        self.places[digit.index()]
    }

    pub(super) fn places_in(&self, house: House, digit: Digit) -> CellSet {
        self.places(digit) & self.topology.area(house)
    }

    /// The digits that a house still needs.
    pub(super) fn missing(&self, house: House) -> DigitSet {
        self.missing[house.slot()]
    }

    /// For each digit, a mask of its places by their order in the house.
    pub(super) fn spots(&self, house: House) -> &[u16; 16] {
        &self.spots[house.slot()]
    }

    /// For each cell of a house, a mask of its candidates.
    pub(super) fn contents(&self, house: House) -> [u16; 16] {
        let mut masks = [0; 16];
        for (index, mask) in masks[..self.size.side()].iter_mut().enumerate() {
            *mask = self.candidates(self.topology.member(house, index)).bits();
        }
        masks
    }

    /// The candidates for any of these digits in any of these cells.
    pub(super) fn among(&self, cells: CellSet, digits: DigitSet) -> Vec<Candidate> {
        let mut found = Vec::new();
        for cell in (cells & self.open).iter() {
            found.extend((self.candidates(cell) & digits).iter().map(|digit| Candidate { cell, digit }));
        }
        found
    }

    /// The candidates for a digit that see all of these cells.
    pub(super) fn seeing(&self, cells: CellSet, digit: Digit) -> Vec<Candidate> {
        self.among(self.topology.seeing(cells) & self.places(digit), DigitSet::only(digit))
    }

    /// The conditions of a variant's rules that still have an empty cell.
    pub(super) fn unmet(&self) -> impl Iterator<Item = (&'a Rule, &'a Condition)> + use<'a> {
        let open = self.open;
        let conditions = self.position.rules().conditions();
        conditions.filter(move |(_, condition)| condition.cells.iter().any(|&cell| open.contains(cell)))
    }

    /// The candidates that no way to meet a condition uses.
    pub(super) fn unfit(&self, condition: &Condition) -> Vec<Candidate> {
        let (mut left, mut unfit) = (Vec::new(), Vec::new());
        self.position.gather(&condition.cells, &mut left);
        if fit(condition, self.topology, &mut left) {
            for (&cell, kept) in condition.cells.iter().zip(left) {
                unfit.extend((self.candidates(cell) - kept).iter().map(|digit| Candidate { cell, digit }));
            }
        }
        // A line may pass a cell twice.
        unfit.sort_unstable();
        unfit.dedup();
        unfit
    }

    pub(super) fn unless_cancelled(&self) -> ControlFlow<()> {
        if self.cancel.is_cancelled() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}
