use super::condition::Condition;
use super::demand::Demand;
use super::flaw::Flaw;
use super::meaning::{Meaning, Setting, require_count, settle_line};
use crate::engine::{Cell, CellSet, Size};

/// It holds consecutive digits in any order, with no repeat. A cell that it passes twice counts once.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Renban {
    pub(crate) line: Vec<Cell>,
}

impl Meaning for Renban {
    fn cells(&self, _: Size) -> Vec<Cell> {
        CellSet::from_iter(self.line.iter().copied()).to_vec()
    }

    fn settle(&mut self, size: Size) -> Result<(), Flaw> {
        settle_line(&mut self.line)?;
        require_count(&self.cells(size), 2..=size.side())
    }

    fn conditions(&self, setting: &Setting) -> Vec<Condition> {
        [Demand::Distinct, Demand::Run].map(|demand| Condition::new(self.cells(setting.size), demand)).into()
    }
}
