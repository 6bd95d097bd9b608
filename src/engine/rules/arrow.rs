use super::condition::Condition;
use super::flaw::Flaw;
use super::meaning::{LONGEST_LINE, Meaning, Setting, require_count, settle_area};
use crate::engine::{Cell, Size};

/// No line adds up to a longer number.
const LONGEST_BULB: usize = 4;

/// The digits along it add up to the number in its bulb. A bulb with several lines is several arrows.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Arrow {
    /// One number, in reading order.
    pub(crate) bulb: Vec<Cell>,
    /// Its first cell is where it leaves the bulb, and does not count.
    pub(crate) line: Vec<Cell>,
}

impl Meaning for Arrow {
    fn cells(&self, _: Size) -> Vec<Cell> {
        self.bulb.iter().chain(self.line.iter().filter(|cell| !self.bulb.contains(cell))).copied().collect()
    }

    fn settle(&mut self, _: Size) -> Result<(), Flaw> {
        settle_area(&mut self.bulb, 1..=LONGEST_BULB)?;
        require_count(&self.line, 2..=LONGEST_LINE)
    }

    fn conditions(&self, _: &Setting) -> Vec<Condition> {
        let number = self.bulb.iter().rev().zip(0..).map(|(&cell, place)| (cell, -10_i32.pow(place)));
        vec![Condition::sum(self.line[1..].iter().map(|&cell| (cell, 1)).chain(number), 0)]
    }
}
