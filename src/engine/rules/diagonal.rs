use super::condition::Condition;
use super::demand::Demand;
use super::meaning::{Meaning, Setting};
use crate::engine::{Cell, House, Size};

/// No digit repeats on it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Diagonal {
    /// From the top left.
    Falling,
    /// From the bottom left.
    Rising,
}

impl Diagonal {
    pub(crate) const fn house(self) -> House {
        House::Diagonal(self as u8)
    }
}

impl Meaning for Diagonal {
    fn cells(&self, size: Size) -> Vec<Cell> {
        let column = |row| if *self == Self::Falling { row } else { size.side() - 1 - row };
        (0..size.side()).map(|row| Cell::at(row, column(row))).collect()
    }

    fn conditions(&self, setting: &Setting) -> Vec<Condition> {
        vec![Condition::new(self.cells(setting.size), Demand::Distinct)]
    }
}
