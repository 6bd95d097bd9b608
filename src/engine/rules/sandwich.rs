use super::condition::Condition;
use super::demand::Demand;
use super::flaw::Flaw;
use super::meaning::{Meaning, Setting, require};
use crate::engine::{Cell, House, Size};

/// The digits between the 1 and the highest digit of a row or a column add up to the sum.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Sandwich {
    pub(crate) line: House,
    pub(crate) sum: u16,
}

impl Meaning for Sandwich {
    fn cells(&self, size: Size) -> Vec<Cell> {
        let along = 0..size.side();
        match self.line {
            House::Row(row) => along.map(|column| Cell::at(row.into(), column)).collect(),
            House::Column(column) => along.map(|row| Cell::at(row, column.into())).collect(),
            _ => Vec::new(),
        }
    }

    fn settle(&mut self, size: Size) -> Result<(), Flaw> {
        require(self.line.is_row() || self.line.is_column(), Flaw::Shape)?;
        require(Demand::Sandwich(self.sum).narrow(size, &mut vec![size.all_digits(); size.side()]), Flaw::Number)
    }

    fn conditions(&self, setting: &Setting) -> Vec<Condition> {
        vec![Condition::new(self.cells(setting.size), Demand::Sandwich(self.sum))]
    }
}
