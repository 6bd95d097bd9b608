use super::condition::Condition;
use super::demand::Demand;
use super::flaw::Flaw;
use super::meaning::{Meaning, Setting, require, settle_area};
use crate::engine::{Cell, Digit, Size};

/// Each of its digits is among the four cells round a corner, as often as it is listed.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Quadruple {
    pub(crate) cells: Vec<Cell>,
    pub(crate) digits: Vec<Digit>,
}

impl Meaning for Quadruple {
    fn cells(&self, _: Size) -> Vec<Cell> {
        self.cells.clone()
    }

    fn settle(&mut self, size: Size) -> Result<(), Flaw> {
        settle_area(&mut self.cells, 4..=4)?;
        let square = [(0, 0), (0, 1), (1, 0), (1, 1)].map(|step| size.step(self.cells[0], step));
        require(self.cells.iter().copied().map(Some).eq(square), Flaw::Shape)?;
        self.digits.sort_unstable();
        require(
            (1..=4).contains(&self.digits.len()) && self.digits.iter().all(|&digit| size.has_digit(digit)),
            Flaw::Number,
        )
    }

    fn conditions(&self, _: &Setting) -> Vec<Condition> {
        vec![Condition::new(self.cells.clone(), Demand::Holds(self.digits.clone()))]
    }
}
