use super::demand::{Demand, Relation};
use crate::engine::{Cell, DigitSet, Size};

/// One demand on some cells.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Condition {
    pub(crate) cells: Vec<Cell>,
    pub(crate) demand: Demand,
}

impl Condition {
    pub(crate) fn new(cells: impl Into<Vec<Cell>>, demand: Demand) -> Self {
        Self { cells: cells.into(), demand }
    }

    pub(super) fn pair(cells: [Cell; 2], relation: Relation) -> Self {
        Self::new(cells, Demand::Pair(relation))
    }

    /// The digits, each times its weight, add up to `total`. A cell may come more than once.
    pub(crate) fn sum(terms: impl IntoIterator<Item = (Cell, i32)>, total: i32) -> Self {
        let mut merged = std::collections::BTreeMap::new();
        for (cell, weight) in terms {
            *merged.entry(cell).or_insert(0) += weight;
        }
        let (cells, weights) = merged.into_iter().filter(|&(_, weight)| weight != 0).unzip();
        Self { cells, demand: Demand::Sum { weights, total } }
    }

    /// What it leaves of its cells' candidates, in their order, or `None` if it cannot be met.
    /// A filled cell's one candidate is its digit.
    pub(crate) fn narrowed(&self, size: Size, candidates: impl Fn(Cell) -> DigitSet) -> Option<Vec<DigitSet>> {
        let mut left: Vec<DigitSet> = self.cells.iter().map(|&cell| candidates(cell)).collect();
        self.demand.narrow(size, &mut left).then_some(left)
    }
}
