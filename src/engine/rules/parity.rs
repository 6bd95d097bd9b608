use super::condition::Condition;
use super::demand::Demand;
use super::meaning::{Meaning, Setting};
use crate::engine::{Cell, DigitSet, Size};

/// A cell whose digit is odd, or even.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Parity {
    Odd(Cell),
    Even(Cell),
}

impl Parity {
    pub(crate) const fn cell(self) -> Cell {
        let (Self::Odd(cell) | Self::Even(cell)) = self;
        cell
    }

    pub(crate) fn digits(self, size: Size) -> DigitSet {
        size.digits().filter(|digit| (digit.get() % 2 == 1) == matches!(self, Self::Odd(_))).collect()
    }
}

impl Meaning for Parity {
    fn cells(&self, _: Size) -> Vec<Cell> {
        vec![self.cell()]
    }

    fn conditions(&self, setting: &Setting) -> Vec<Condition> {
        vec![Condition::new([self.cell()], Demand::Among(self.digits(setting.size)))]
    }
}
