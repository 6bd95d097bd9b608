use super::combinations::{can_fill, combinations};
use super::condition::Condition;
use super::demand::Demand;
use super::flaw::Flaw;
use super::meaning::{Meaning, Setting, require, settle_area};
use crate::engine::{Cell, DigitSet, Size};

/// No digit repeats in it, and they add up to its sum if it has one.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Cage {
    pub(crate) cells: Vec<Cell>,
    pub(crate) sum: Option<u16>,
}

impl Cage {
    /// The sets of digits that make its sum and that its cells can still take. A filled cell's one candidate is its digit.
    pub(crate) fn combinations(&self, size: Size, candidates: impl Fn(Cell) -> DigitSet) -> Vec<DigitSet> {
        let cells: Vec<DigitSet> = self.cells.iter().map(|&cell| candidates(cell)).collect();
        let all = self.sum.map_or(&[][..], |sum| combinations(size, cells.len(), sum));
        all.iter().copied().filter(|&digits| can_fill(&cells, digits)).collect()
    }
}

impl Meaning for Cage {
    fn cells(&self, _: Size) -> Vec<Cell> {
        self.cells.clone()
    }

    fn settle(&mut self, size: Size) -> Result<(), Flaw> {
        settle_area(&mut self.cells, 1..=size.side())?;
        require(self.sum.is_none_or(|sum| !combinations(size, self.cells.len(), sum).is_empty()), Flaw::Number)
    }

    fn conditions(&self, _: &Setting) -> Vec<Condition> {
        let demands = [Some(Demand::Distinct), self.sum.map(Demand::Total)];
        demands.into_iter().flatten().map(|demand| Condition::new(self.cells.clone(), demand)).collect()
    }
}
