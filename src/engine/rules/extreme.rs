use super::condition::Condition;
use super::demand::Relation;
use super::meaning::{Meaning, Setting};
use crate::engine::{Cell, Size};

/// A cell that is greater, or less, than each side neighbour without the same mark.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Extreme {
    Maximum(Cell),
    Minimum(Cell),
}

impl Extreme {
    pub(crate) const fn cell(self) -> Cell {
        let (Self::Maximum(cell) | Self::Minimum(cell)) = self;
        cell
    }
}

impl Meaning for Extreme {
    fn cells(&self, _: Size) -> Vec<Cell> {
        vec![self.cell()]
    }

    fn conditions(&self, setting: &Setting) -> Vec<Condition> {
        let sides =
            [(-1, 0), (0, -1), (0, 1), (1, 0)].into_iter().filter_map(|step| setting.size.step(self.cell(), step));
        let low_and_high = sides.filter_map(|side| match *self {
            Self::Maximum(cell) => (!setting.maxima.contains(side)).then_some([side, cell]),
            Self::Minimum(cell) => (!setting.minima.contains(side)).then_some([cell, side]),
        });
        low_and_high.map(|pair| Condition::pair(pair, Relation::Less)).collect()
    }
}
