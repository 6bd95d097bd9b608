//! Weighted sums, in which digits may repeat.

use crate::engine::DigitSet;

/// Keeps each cell within what the least and the most of the others leave for it.
pub(super) fn narrow(cells: &mut [DigitSet], weights: &[i32], total: i32) -> bool {
    let (mut least, mut most) = (0, 0);
    for (&cell, &weight) in cells.iter().zip(weights) {
        let (low, high) = (cell.lowest() * weight, cell.highest() * weight);
        least += low.min(high);
        most += low.max(high);
    }
    if total < least || total > most {
        return false;
    }
    for (cell, &weight) in cells.iter_mut().zip(weights) {
        let (up, down) = if weight > 0 { (total - least, most - total) } else { (most - total, total - least) };
        *cell = *cell & DigitSet::between(cell.highest() - down / weight.abs(), cell.lowest() + up / weight.abs());
    }
    cells.iter().all(|cell| !cell.is_empty())
}
