//! The digits between a line's lowest and highest, which are its crusts.

use crate::engine::rules::combinations::combinations;
use crate::engine::{Digit, DigitSet, Size};

/// Tries each two places for the crusts, with each filling that makes the sum.
pub(super) fn narrow(size: Size, cells: &mut [DigitSet], sum: u16) {
    let crusts = DigitSet::only(Digit::from_index(0)).with(Digit::from_index(size.side() - 1));
    let others = size.all_digits() - crusts;
    let mut possible = [DigitSet::EMPTY; 16];
    let may_be_crust = |&at: &usize| !(cells[at] & crusts).is_empty();
    for left in (0..cells.len()).filter(may_be_crust) {
        for right in (left + 1..cells.len()).filter(may_be_crust) {
            let fillings = combinations(size, right - left - 1, sum);
            if fillings.is_empty() || (cells[left] | cells[right]) & crusts != crusts {
                continue;
            }
            let (inside, outside) = (left + 1..right, (0..left).chain(right + 1..cells.len()));
            let mut within = Stretch::new(inside.clone().map(|at| cells[at] & others));
            let mut beyond = Stretch::new(outside.clone().map(|at| cells[at] & others));
            for &filling in fillings {
                if within.might_hold(filling) && beyond.might_hold(others - filling) {
                    within.possible = within.possible | filling;
                    beyond.possible = beyond.possible | (others - filling);
                }
            }
            if within.possible | beyond.possible == others {
                inside.for_each(|at| possible[at] = possible[at] | within.possible);
                outside.for_each(|at| possible[at] = possible[at] | beyond.possible);
                for (this, other) in [(left, right), (right, left)] {
                    let lone = Some(cells[other] & crusts).filter(|&digits| digits != crusts);
                    possible[this] = possible[this] | (crusts - lone.unwrap_or_default());
                }
            }
        }
    }
    cells.iter_mut().zip(possible).for_each(|(cell, digits)| *cell = *cell & digits);
}

/// The cells between the crusts, or those beyond them.
struct Stretch<I> {
    cells: I,
    candidates: DigitSet,
    /// The digits of all the sets found for it so far.
    possible: DigitSet,
}

impl<I: Iterator<Item = DigitSet> + Clone> Stretch<I> {
    fn new(cells: I) -> Self {
        let candidates = cells.clone().fold(DigitSet::EMPTY, |all, cell| all | cell);
        Self { cells, candidates, possible: DigitSet::EMPTY }
    }

    /// Whether each digit has a cell, and each cell one of the digits.
    fn might_hold(&self, digits: DigitSet) -> bool {
        (digits - self.candidates).is_empty() && self.cells.clone().all(|cell| !(cell & digits).is_empty())
    }
}
