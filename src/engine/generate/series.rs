//! The puzzles of one seed's batch, each once.

use std::collections::HashSet;

use super::dealer::MOST_REPEATS;
use crate::engine::{Digit, Grid, Size};

/// Tells which puzzles of a batch, offered in order, come up for the first time.
pub(crate) struct Series {
    size: Size,
    seen: HashSet<u128>,
    /// As they are spelled, since a grid keeps the tables of its rules.
    seen_variants: HashSet<String>,
    repeats_in_a_row: usize,
}

impl Series {
    pub(crate) fn new(size: Size) -> Self {
        Self { size, seen: HashSet::new(), seen_variants: HashSet::new(), repeats_in_a_row: 0 }
    }

    /// From 9x9 up there are too many grids for one to come up twice, so nothing need be remembered.
    fn can_repeat(&self) -> bool {
        self.size < Size::Nine
    }

    /// Where nobody has counted a kind's puzzles, only its repeats show that there are no more.
    pub(crate) fn has_run_dry(&self) -> bool {
        self.repeats_in_a_row >= MOST_REPEATS
    }

    pub(crate) fn is_new(&mut self, givens: &Grid) -> bool {
        let three_bits_a_cell =
            |packed: u128, digit: &Option<Digit>| packed << 3 | u128::from(digit.map_or(0, Digit::get));
        let is_new = match givens.rules().is_classic() {
            _ if !self.can_repeat() => true,
            true => self.seen.insert(givens.cells().iter().fold(0, three_bits_a_cell)),
            false => self.seen_variants.insert(givens.to_string()),
        };
        self.repeats_in_a_row = if is_new { 0 } else { self.repeats_in_a_row + 1 };
        is_new
    }
}
