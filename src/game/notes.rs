//! What a player's notes amount to. They may be a cell's candidates, or only the digits with two places in a box.

use crate::engine::{Candidate, Cell, Digit, DigitSet, Grid, Position, Puzzle};

pub(super) struct Notes<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) digits: &'a Grid,
    /// Every cell's, row by row.
    pub(super) all: &'a [DigitSet],
}

impl Notes<'_> {
    /// None under a digit.
    fn at(&self, cell: Cell) -> DigitSet {
        if self.digits.get(cell).is_some() { DigitSet::EMPTY } else { self.all[self.digits.size().index(cell)] }
    }

    fn lacks_its_digit(&self, cell: Cell) -> bool {
        !self.at(cell).is_empty() && !self.at(cell).iter().any(|digit| self.puzzle.is_right(cell, digit))
    }

    /// A cell whose notes are wrong however they are meant.
    pub(super) fn mistake(&self) -> Option<Cell> {
        let topology = self.digits.topology();
        let has_a_live_note = |cell| !(self.at(cell) & self.digits.allowed(cell)).is_empty();
        let is_all_noted =
            self.digits.size().cells().filter(|&cell| self.digits.get(cell).is_none()).all(has_a_live_note);
        let is_mistaken = |&cell: &Cell| {
            let empty = topology.cells_of(topology.box_of(cell)).filter(|&other| self.digits.get(other).is_none());
            let misses_its_place = |digit: Digit| {
                empty.clone().any(|other| self.puzzle.is_right(other, digit) && !self.at(other).contains(digit))
            };
            let is_noted = |digit: Digit| empty.clone().any(|other| self.at(other).contains(digit));
            // Snyder's notes name a digit in two cells of a box at most, and seldom reach every cell.
            let is_in_many = |digit| empty.clone().filter(|&other| self.at(other).contains(digit)).count() > 2;
            let is_a_list = is_all_noted || self.at(cell).iter().any(is_in_many);
            let is_box_noted = is_a_list && empty.clone().all(has_a_live_note);
            self.at(cell).iter().any(misses_its_place)
                || is_box_noted && self.puzzle.solution().get(cell).is_some_and(is_noted)
        };
        self.digits.size().cells().filter(|&cell| self.lacks_its_digit(cell)).find(is_mistaken)
    }

    /// The notes that could be all of their cell's candidates. The other cells have none.
    pub(super) fn lists(&self) -> Vec<DigitSet> {
        let list = |cell| if self.lacks_its_digit(cell) { DigitSet::EMPTY } else { self.at(cell) };
        self.digits.size().cells().map(list).collect()
    }

    /// What the digits allow, less the player's eliminations if every one of those is right.
    pub(super) fn position(&self) -> Position {
        let (size, start) = (self.digits.size(), Position::new(self.digits).with_givens(self.puzzle.givens()));
        if size.cells().any(|cell| self.lacks_its_digit(cell)) {
            return start;
        }
        let gone = |cell| (start.candidates(cell) - self.at(cell)).iter().map(move |digit| Candidate { cell, digit });
        start.without(&Vec::from_iter(size.cells().filter(|&cell| !self.at(cell).is_empty()).flat_map(gone)))
    }
}
