use super::condition::Condition;
use super::demand::Relation;
use super::flaw::Flaw;
use super::meaning::{Meaning, Setting, require, require_count, require_no_repeat};
use crate::engine::{Cell, Size};

/// Two shapes that hold the same digits.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Clones {
    pub(crate) cells: Vec<Cell>,
    /// The cell that matches each of `cells`.
    pub(crate) copies: Vec<Cell>,
}

impl Meaning for Clones {
    fn cells(&self, _: Size) -> Vec<Cell> {
        [&self.cells[..], &self.copies].concat()
    }

    fn settle(&mut self, size: Size) -> Result<(), Flaw> {
        require(self.cells.len() == self.copies.len(), Flaw::Shape)?;
        require_count(&self.cells, 1..=size.area())?;
        require_no_repeat(&self.cells)?;
        require_no_repeat(&self.copies)?;
        if self.copies.iter().min() < self.cells.iter().min() {
            std::mem::swap(&mut self.cells, &mut self.copies);
        }
        let mut pairs: Vec<(Cell, Cell)> = self.cells.iter().copied().zip(self.copies.iter().copied()).collect();
        pairs.sort_unstable();
        (self.cells, self.copies) = pairs.into_iter().unzip();
        Ok(())
    }

    fn conditions(&self, _: &Setting) -> Vec<Condition> {
        let pairs = self.cells.iter().zip(&self.copies).filter(|(cell, copy)| cell != copy);
        pairs.map(|(&cell, &copy)| Condition::pair([cell, copy], Relation::Equal)).collect()
    }
}
