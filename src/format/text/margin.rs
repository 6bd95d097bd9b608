//! Where a sheet's grids start. A first column that is empty, or that counts up, may or may not belong to them.

use super::blanks;
use super::row::{Row, counts_up};
use super::stack::{self, Found};
use super::symbol::Symbol;
use crate::engine::Size;
use crate::format::layout::{is_well_posed, swapped};

/// A first column that counts up holds labels, unless it makes puzzles as cells.
pub(super) fn grids(rows: Vec<Row>) -> Vec<Found> {
    let unlabelled = without_labels(&rows);
    let whole = beside_margin(rows);
    let Some(rows) = unlabelled.filter(|_| !whole.iter().any(is_puzzle)) else { return whole };
    let unlabelled = beside_margin(rows);
    let is_readable = |found: &[Found]| found.iter().any(|found| found.entry.grid.is_ok());
    let is_better = unlabelled.iter().any(is_puzzle) || (is_readable(&unlabelled) && !is_readable(&whole));
    if is_better { unlabelled } else { whole }
}

/// The rows without the first written column of their sheet, if that counts up beside every grid.
fn without_labels(rows: &[Row]) -> Option<Vec<Row>> {
    let first_written = |row: &Row| row.cells.iter().position(|&cell| cell != Symbol::Gap);
    let sheet = || rows.iter().filter(|row| row.is_in_sheet() && first_written(row).is_some());
    let column = sheet().filter_map(first_written).min()?;
    let labels: Vec<_> = sheet().map(|row| row.cells[column]).collect();
    let count_up = |side| labels.chunks(side).all(|labels| labels.len() == side && counts_up(labels.iter().copied()));
    Size::ALL.into_iter().map(Size::side).find(|&side| count_up(side))?;
    let mut rows = rows.to_vec();
    for row in rows.iter_mut().filter(|row| row.is_in_sheet()) {
        row.cells.drain(..row.cells.len().min(column + 1));
    }
    Some(rows)
}

/// The grids as far to the left as they fit, unless only one column further right makes puzzles of them.
/// Two empty columns at an edge could change places, so no puzzle has them.
fn beside_margin(rows: Vec<Row>) -> Vec<Found> {
    let read = |mut rows, shift| {
        blanks::settle(&mut rows, shift);
        stack::grids(rows)
    };
    let mut starts = rows.iter().filter(|row| row.is_in_sheet() && !row.is_doubtful()).peekable();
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
