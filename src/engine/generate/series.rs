//! The puzzles of one seed's batch, each once.

use std::collections::HashSet;

use crate::engine::{Digit, Grid, Size};

/// Tells which puzzles of a batch, offered in order, come up for the first time.
pub(crate) struct Series {
    size: Size,
    seen: HashSet<u128>,
}

impl Series {
    pub(crate) fn new(size: Size) -> Self {
        Self { size, seen: HashSet::new() }
    }

    /// From 9x9 up there are too many grids for one to come up twice, so nothing need be remembered.
    fn can_repeat(&self) -> bool {
        self.size < Size::Nine
    }

    pub(crate) fn is_new(&mut self, givens: &Grid) -> bool {
        let three_bits_a_cell =
            |packed: u128, digit: &Option<Digit>| packed << 3 | u128::from(digit.map_or(0, Digit::get));
        !self.can_repeat() || self.seen.insert(givens.cells().iter().fold(0, three_bits_a_cell))
    }
}
