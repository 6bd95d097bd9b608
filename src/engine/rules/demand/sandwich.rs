//! The digits between a line's lowest and highest, which are its crusts.

use crate::engine::rules::combinations::combinations;
use crate::engine::{Digit, DigitSet, Size};

/// Tries each two places for the crusts, with each filling that makes the sum.
pub(super) fn narrow(size: Size, cells: &mut [DigitSet], sum: u16) {
    let (lowest, highest) = (Digit::from_index(0), Digit::from_index(size.side() - 1));
    let crusts = DigitSet::only(lowest).with(highest);
    let mut possible = [DigitSet::EMPTY; 16];
    for low_at in (0..cells.len()).filter(|&at| cells[at].contains(lowest)) {
        for high_at in (0..cells.len()).filter(|&at| at != low_at && cells[at].contains(highest)) {
            let (left, right) = (low_at.min(high_at), low_at.max(high_at));
            let (inside, outside) = (left + 1..right, (0..left).chain(right + 1..cells.len()));
            let fillings = combinations(size, inside.len(), sum).iter().filter(|&&set| (set & crusts).is_empty());
            for &filling in fillings {
                let rest = size.all_digits() - crusts - filling;
                if might_hold(cells, inside.clone(), filling) && might_hold(cells, outside.clone(), rest) {
                    inside.clone().for_each(|at| possible[at] = possible[at] | filling);
                    outside.clone().for_each(|at| possible[at] = possible[at] | rest);
                    possible[low_at] = possible[low_at].with(lowest);
                    possible[high_at] = possible[high_at].with(highest);
                }
            }
        }
    }
    cells.iter_mut().zip(possible).for_each(|(cell, digits)| *cell = *cell & digits);
}

/// Whether each place has one of the digits, and each digit a place.
fn might_hold(cells: &[DigitSet], mut places: impl Iterator<Item = usize>, digits: DigitSet) -> bool {
    let mut homeless = digits;
    let each_has_one = places.all(|at| {
        homeless = homeless - cells[at];
        !(cells[at] & digits).is_empty()
    });
    each_has_one && homeless.is_empty()
}
