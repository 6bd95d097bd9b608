//! The sets of different digits that make a sum.

use std::sync::OnceLock;

use crate::engine::{DigitSet, Size};

/// Every set of `count` digits that adds up to `sum`, those with the smallest digits first.
pub(crate) fn combinations(size: Size, count: usize, sum: u16) -> &'static [DigitSet] {
    type BySum = Vec<Vec<DigitSet>>;
    static BY_SIZE: [OnceLock<Vec<BySum>>; Size::ALL.len()] = [const { OnceLock::new() }; Size::ALL.len()];
    let by_count = BY_SIZE[size as usize].get_or_init(|| {
        let mut by_count = vec![vec![Vec::new(); usize::from(size.all_digits().sum()) + 1]; size.side() + 1];
        let unused = 16 - size.side();
        for mirrored in (0..=size.all_digits().bits()).rev() {
            let digits = DigitSet::from_bits(mirrored.reverse_bits() >> unused);
            by_count[digits.len()][usize::from(digits.sum())].push(digits);
        }
        by_count
    });
    by_count.get(count).and_then(|by_sum| by_sum.get(usize::from(sum))).map_or(&[], Vec::as_slice)
}

/// Whether each of up to 16 cells can take a different one of these digits.
pub(crate) fn can_fill(candidates: &[DigitSet], digits: DigitSet) -> bool {
    let mut holders = [None; 16];
    (0..candidates.len()).all(|cell| seat(cell, candidates, &mut { digits }, &mut holders))
}

/// Finds a digit for a cell, and moves earlier cells on to other digits if it must.
fn seat(cell: usize, candidates: &[DigitSet], untried: &mut DigitSet, holders: &mut [Option<usize>; 16]) -> bool {
    while let Some(digit) = (candidates[cell] & *untried).first() {
        *untried = untried.without(digit);
        if holders[digit.index()].is_none_or(|holder| seat(holder, candidates, untried, holders)) {
            holders[digit.index()] = Some(cell);
            return true;
        }
    }
    false
}
