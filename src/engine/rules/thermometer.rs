use super::condition::Condition;
use super::demand::Demand;
use super::flaw::Flaw;
use super::meaning::{Meaning, Setting, require_count, require_no_repeat};
use crate::engine::{Cell, Size};

/// Digits rise from its bulb, which is the first cell. One that forks is several.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Thermometer {
    pub(crate) line: Vec<Cell>,
}

impl Meaning for Thermometer {
    fn cells(&self, _: Size) -> Vec<Cell> {
        self.line.clone()
    }

    fn settle(&mut self, size: Size) -> Result<(), Flaw> {
        require_no_repeat(&self.line)?;
        require_count(&self.line, 2..=size.side())
    }

    fn conditions(&self, _: &Setting) -> Vec<Condition> {
        vec![Condition::new(self.line.clone(), Demand::Rising)]
    }
}
