//! Takes from a run of rows the lines that only look like rows: labels, titles and rules.

use super::row::{Row, Spacing, counts_up};
use crate::engine::Size;

/// Tells whether some rows make a well-posed puzzle.
type IsSound = fn(&[&Row], Size) -> bool;

/// Drops the row labels from each grid that has them on its left, on its right or on both sides.
pub(super) fn drop_row_labels(rows: &mut [Row]) {
    for start in 0..rows.len() {
        let width = rows[start].cells.len();
        for (left, right) in [(1, 0), (0, 1), (1, 1)] {
            let Some(size) = Size::from_side(width.saturating_sub(left + right)) else { continue };
            let Some(grid) = rows.get_mut(start..start + size.side()) else { continue };
            let are_labels = |column: usize| counts_up(grid.iter().map(|row| row.cells[column]));
            if Size::from_side(width).is_none()
                && grid.iter().all(|row| row.cells.len() == width)
                && (left == 0 || are_labels(0))
                && (right == 0 || are_labels(width - 1))
            {
                grid.iter_mut().for_each(|row| row.cells = row.cells[left..width - right].to_vec());
            }
        }
    }
}

/// The rows that make whole grids or bands, if leaving some out achieves that; otherwise all of them.
/// `None` if rules cannot be told from empty rows.
pub(super) fn tidy(rows: &[Row], size: Size, is_sound: IsSound) -> Option<Vec<&Row>> {
    let rows = without_hollow_rules(rows.iter().collect(), size, is_sound)?;
    let side = size.side();
    let is_whole = |count: usize| count.is_multiple_of(if count < side { size.box_height() } else { side });
    let is_packed = |row: &Row| row.spacing == Spacing::Packed;
    let mostly = |has: fn(&Row) -> bool| rows.iter().filter(|row| has(row)).count() * 2 > rows.len();
    let usual = (mostly(is_packed), mostly(|row| row.has_bars));
    let is_odd = |row: &&Row| {
        let differs = row.cells.len() != side || (is_packed(row), row.has_bars) != usual;
        !row.has_marks() && (differs || row.is_doubtful() || row.is_heading())
    };
    let odd_first = rows.iter().take(3).copied().take_while(is_odd).count();
    let odd_last = rows.iter().rev().take(3).copied().take_while(is_odd).count();
    let cuts = (0..=odd_first).flat_map(|first| (0..=odd_last).map(move |last| (first, last)));
    let cut = cuts.filter(|(first, last)| first + last < rows.len() && is_whole(rows.len() - first - last));
    // Where either end could go, the one that is further from a row does.
    let misfits = |kept: &[&Row]| kept.iter().filter(|row| row.cells.len() != side || row.is_doubtful()).count();
    let kept = cut.map(|(first, last)| &rows[first..rows.len() - last]);
    Some(kept.min_by_key(|kept| (rows.len() - kept.len(), misfits(kept))).unwrap_or(&rows).to_vec())
}

/// Tells rules from empty rows, in a file that draws both alike, by what makes whole grids.
fn without_hollow_rules(rows: Vec<&Row>, size: Size, is_sound: IsSound) -> Option<Vec<&Row>> {
    let side = size.side();
    let may_be_rule = |row: &Row| row.is_hollow() || row.is_dotted();
    if !rows.iter().any(|row| may_be_rule(row)) {
        return Some(rows);
    }
    let is_whole = |rows: &Vec<&Row>| {
        !rows.is_empty() && rows.chunks(side).all(|grid| grid.len() == side && !grid.iter().all(|row| row.is_hollow()))
    };
    // A rule after every so many rows, and perhaps one before the first.
    let regular = [(side, 0), (side, 1), (size.box_height(), 0), (size.box_height(), 1), (1, 0), (1, 1)];
    let without_regular = regular.into_iter().filter_map(|(every, lead)| {
        let is_rule = |at: usize| (at + 1 - lead).is_multiple_of(every + 1);
        let (rules, kept): (Vec<_>, Vec<_>) = rows.iter().enumerate().partition(|&(at, _)| is_rule(at));
        let kept = kept.into_iter().map(|(_, &row)| row).collect();
        rules.iter().all(|(_, row)| may_be_rule(row)).then_some(kept)
    });
    let regular: Vec<_> = without_regular.filter(is_whole).collect();
    if !regular.is_empty() {
        return soundest(regular, size, is_sound);
    }
    let solid = rows.iter().copied().filter(|row| !row.is_hollow()).collect();
    let first = rows.iter().position(|row| !row.is_hollow()).unwrap_or(0);
    let end = rows.iter().rposition(|row| !row.is_hollow()).map_or(0, |last| last + 1);
    let needed = (end - first).next_multiple_of(side);
    // With hollow lines at both ends, only solving tells which of them is the empty row.
    let mut placings = (end.saturating_sub(needed)..=first).filter_map(|start| rows.get(start..start + needed));
    let one_end = match (first, rows.len() - end) {
        _ if needed == end - first => rows.get(first..end),
        (0, _) => rows.get(..needed),
        (_, 0) => rows.len().checked_sub(needed).map(|start| &rows[start..]),
        _ => {
            let is_puzzle = |rows: &&[&Row]| rows.chunks(side).all(|grid| is_sound(grid, size));
            placings.find(is_puzzle).filter(|_| !placings.any(|rows| is_puzzle(&rows)))
        }
    };
    let others = [rows.clone(), solid, one_end.unwrap_or_default().to_vec()];
    Some(others.into_iter().find(is_whole).unwrap_or(rows))
}

/// Of several ways to take the rules out, the one whose rows are drawn alike and make puzzles; `None` in a tie.
fn soundest(mut ways: Vec<Vec<&Row>>, size: Size, is_sound: IsSound) -> Option<Vec<&Row>> {
    ways.dedup_by(|one, other| one.iter().map(|row| &row.cells).eq(other.iter().map(|row| &row.cells)));
    if ways.len() == 1 {
        return ways.pop();
    }
    let faults = |rows: &Vec<&Row>| {
        let is_uneven = rows.iter().any(|row| (row.spacing, row.has_bars) != (rows[0].spacing, rows[0].has_bars));
        (is_uneven, rows.chunks(size.side()).filter(|grid| !is_sound(grid, size)).count())
    };
    ways.sort_by_cached_key(faults);
    (faults(&ways[0]) < faults(&ways[1])).then(|| ways.swap_remove(0))
}
