//! Where a sheet's grids start, if its first column is empty: that may be a margin, or the first column of each grid.

use super::blanks;
use super::row::{Row, Spacing};
use super::stack::{self, Found};
use super::symbol::Symbol;
use crate::format::layout::{is_well_posed, swapped};

/// The grids as far to the left as they fit, unless only one column further right makes puzzles of them.
/// Two empty columns at an edge could change places, so no puzzle has them.
pub(super) fn grids(rows: Vec<Row>) -> Vec<Found> {
    let read = |mut rows, shift| {
        blanks::settle(&mut rows, shift);
        stack::grids(rows)
    };
    let mut starts =
        rows.iter().filter(|row| matches!(row.spacing, Spacing::Fields(_)) && !row.is_doubtful()).peekable();
    if starts.peek().is_none() || !starts.all(|row| row.cells.first() == Some(&Symbol::Gap)) {
        return read(rows, 0);
    }
    let left = read(rows.clone(), 0);
    if left.iter().any(is_puzzle) {
        return left;
    }
    Some(read(rows, 1)).filter(|right| right.iter().any(is_puzzle)).unwrap_or(left)
}

fn is_puzzle(Found { entry, form }: &Found) -> bool {
    entry.grid.as_ref().is_ok_and(|grid| is_well_posed(grid) || (form.is_plain_four() && is_well_posed(&swapped(grid))))
}
