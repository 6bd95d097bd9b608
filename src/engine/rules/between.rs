use super::condition::Condition;
use super::demand::Demand;
use super::flaw::Flaw;
use super::meaning::{LONGEST_LINE, Meaning, Setting, require_count, settle_line};
use crate::engine::{Cell, Size};

/// The digits along it lie strictly between those at its ends.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Between {
    pub(crate) line: Vec<Cell>,
}

impl Meaning for Between {
    fn cells(&self, _: Size) -> Vec<Cell> {
        self.line.clone()
    }

    fn settle(&mut self, _: Size) -> Result<(), Flaw> {
        require_count(&self.line, 3..=LONGEST_LINE)?;
        settle_line(&mut self.line)
    }

    fn conditions(&self, _: &Setting) -> Vec<Condition> {
        vec![Condition::new(self.line.clone(), Demand::Between)]
    }
}
