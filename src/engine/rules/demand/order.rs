//! Digits that are greater than others.

use crate::engine::DigitSet;

pub(super) fn narrow_rising(cells: &mut [DigitSet]) {
    for at in 1..cells.len() {
        cells[at] = cells[at] & cells[at - 1].above_lowest();
    }
    for at in (1..cells.len()).rev() {
        cells[at - 1] = cells[at - 1] & cells[at].below_highest();
    }
}

pub(super) fn narrow_between(cells: &mut [DigitSet]) {
    let [first, inner @ .., last] = cells else { return };
    let (up, down) = (Slope::new(*first, inner, *last), Slope::new(*last, inner, *first));
    (*first, *last) = (up.low | down.high, up.high | down.low);
    inner.iter_mut().for_each(|cell| *cell = *cell & (up.inner | down.inner));
}

/// What is left if a certain end is the lower one.
#[derive(Default)]
struct Slope {
    low: DigitSet,
    inner: DigitSet,
    high: DigitSet,
}

impl Slope {
    fn new(low: DigitSet, cells: &[DigitSet], high: DigitSet) -> Self {
        let inner = low.above_lowest() & high.below_highest();
        let mut slope = Self { low, inner, high };
        for &cell in cells {
            slope.low = slope.low & (cell & inner).below_highest();
            slope.high = slope.high & (cell & inner).above_lowest();
        }
        if slope.low.is_empty() || slope.high.is_empty() { Self::default() } else { slope }
    }
}
