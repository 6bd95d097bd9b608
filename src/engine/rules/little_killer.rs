use super::condition::Condition;
use super::flaw::Flaw;
use super::meaning::{Meaning, Setting, require};
use crate::engine::{Cell, Size};

/// The digits along a diagonal add up to the sum that stands outside the grid. They may repeat.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct LittleKiller {
    /// The cell at the edge that the clue points at.
    pub(crate) first: Cell,
    pub(crate) heading: Heading,
    pub(crate) sum: u16,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Heading {
    DownRight,
    DownLeft,
    UpRight,
    UpLeft,
}

impl Heading {
    pub(crate) const ALL: [Self; 4] = [Self::DownRight, Self::DownLeft, Self::UpRight, Self::UpLeft];

    /// Rows down and columns to the right.
    pub(crate) const fn step(self) -> (isize, isize) {
        match self {
            Self::DownRight => (1, 1),
            Self::DownLeft => (1, -1),
            Self::UpRight => (-1, 1),
            Self::UpLeft => (-1, -1),
        }
    }
}

impl Meaning for LittleKiller {
    fn cells(&self, size: Size) -> Vec<Cell> {
        std::iter::successors(Some(self.first), |&cell| size.step(cell, self.heading.step())).collect()
    }

    fn settle(&mut self, size: Size) -> Result<(), Flaw> {
        let (down, right) = self.heading.step();
        require(size.step(self.first, (-down, -right)).is_none(), Flaw::Shape)?;
        let count = self.cells(size).len();
        require((count..=count * size.side()).contains(&self.sum.into()), Flaw::Number)
    }

    fn conditions(&self, setting: &Setting) -> Vec<Condition> {
        vec![Condition::sum(self.cells(setting.size).into_iter().map(|cell| (cell, 1)), self.sum.into())]
    }
}
