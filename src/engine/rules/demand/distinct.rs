//! Cells in which no digit repeats.

use crate::engine::rules::combinations::can_fill;
use crate::engine::{DigitSet, Size};

/// A digit that is one cell's last candidate leaves the others.
pub(super) fn narrow(cells: &mut [DigitSet]) {
    let mut taken = DigitSet::EMPTY;
    for cell in cells.iter_mut().filter(|cell| cell.len() == 1) {
        (*cell, taken) = (*cell - taken, taken | *cell);
    }
    cells.iter_mut().filter(|cell| cell.len() > 1).for_each(|cell| *cell = *cell - taken);
}

/// The cells hold exactly one of these sets of digits.
pub(super) fn narrow_to(cells: &mut [DigitSet], sets: impl Iterator<Item = DigitSet>) {
    let possible = sets.filter(|&set| can_fill(cells, set)).fold(DigitSet::EMPTY, |all, set| all | set);
    cells.iter_mut().for_each(|cell| *cell = *cell & possible);
    narrow(cells);
}

/// Every set of `count` consecutive digits.
pub(super) fn runs(size: Size, count: usize) -> impl Iterator<Item = DigitSet> {
    (count..=size.side()).map(move |highest| DigitSet::between((highest + 1 - count) as i32, highest as i32))
}
