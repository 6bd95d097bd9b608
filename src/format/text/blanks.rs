//! What empty fields and lines of dashes mean, which only the file as a whole can tell.

use std::collections::{BTreeMap, BTreeSet};

use super::row::{Break, Row, Spacing};
use super::symbol::Symbol;
use crate::engine::Size;

/// Makes each gap a cell or drops it, and drops the hollow lines that can only be rules.
/// A sheet's grids start `shift` columns to the right of where they first fit.
pub(super) fn settle(rows: &mut Vec<Row>, shift: usize) {
    if rows.iter().any(|row| row.cells.contains(&Symbol::Gap)) {
        if gaps_are_padding(rows) { drop_gaps(rows) } else { fit_columns(rows, shift) }
    }
    drop_rules(rows);
}

/// The commonest of some widths; the largest of them in a tie.
pub(in crate::format) fn commonest(widths: impl Iterator<Item = usize>) -> Option<usize> {
    let mut counts = BTreeMap::new();
    widths.for_each(|width| *counts.entry(width).or_insert(0) += 1);
    counts.into_iter().max_by_key(|&(_, count)| count).map(|(width, _)| width)
}

fn written(row: &Row) -> usize {
    row.cells.iter().filter(|&&cell| cell != Symbol::Gap).count()
}

/// They are if the file has another way to write an empty cell, and most rows are whole without them.
fn gaps_are_padding(rows: &[Row]) -> bool {
    let solid = || rows.iter().filter(|row| !row.is_hollow());
    let whole = solid().filter(|row| Size::from_side(written(row)).is_some()).count();
    solid().any(|row| row.cells.iter().any(|cell| cell.is_written_blank())) && whole * 2 > solid().count()
}

fn drop_gaps(rows: &mut [Row]) {
    let side = commonest(rows.iter().filter(|row| !row.is_hollow()).map(written));
    for row in rows {
        // A row of just the right width has a cell that was left empty instead of being given its 0.
        if row.is_hollow() || Some(row.cells.len()) != side {
            row.cells.retain(|&cell| cell != Symbol::Gap);
        } else {
            row.keep_last_field();
        }
    }
}

/// Cuts the empty columns around a sheet's grids.
fn fit_columns(rows: &mut [Row], shift: usize) {
    let sheet = || rows.iter().filter(|row| row.is_in_sheet() && !row.is_hollow());
    let Some(width) = commonest(sheet().map(|row| row.cells.len())) else { return };
    let is_written = |&cell: &Symbol| cell != Symbol::Gap;
    let start = sheet().filter_map(|row| row.cells.iter().position(is_written)).min().unwrap_or(0);
    let end = sheet().filter_map(|row| row.cells.iter().rposition(is_written)).max().map_or(0, |last| last + 1);
    let cells = sheet().filter(|row| !row.is_heading()).flat_map(|row| &row.cells);
    let highest = cells.filter_map(|cell| cell.value()).max().unwrap_or(0);
    let needed = highest.max(end - start);
    let smallest = Size::ALL.into_iter().map(Size::side).find(|&side| side >= needed);
    // An editor that trims the ends of lines takes their last tabs with it.
    let has_tabs = sheet().all(|row| row.spacing == Spacing::Fields('\t'));
    let side = match smallest {
        Some(side) if side <= width && width != Size::Sixteen.side() => side,
        Some(side) if has_tabs && sheet().any(|row| row.cells.len() != width) => side,
        _ => width,
    };
    let margin = (end.saturating_sub(side) + shift).min(start);
    for row in rows.iter_mut().filter(|row| row.is_in_sheet()) {
        row.cells.drain(..margin.min(row.cells.len()));
        if row.cells.len() <= side {
            row.keep_last_field();
        }
        while row.cells.len() > side && row.cells.last() == Some(&Symbol::Gap) {
            row.cells.pop();
        }
        if (has_tabs || shift > 0) && row.cells.len() < side {
            row.cells.resize(side, Symbol::Gap);
        }
    }
}

/// A hollow line can only be a row if other rows write their empty cells the same way.
fn drop_rules(rows: &mut Vec<Row>) {
    let solid = rows.iter().filter(|row| !row.is_hollow() && !row.is_doubtful());
    let blanks: BTreeSet<_> = solid
        .filter(|row| Size::from_side(row.cells.len()).is_some())
        .flat_map(|row| row.cells.iter().filter(|cell| cell.value().is_none()).map(|&cell| (row.cells.len(), cell)))
        .collect();
    let mut passed = Break::None;
    rows.retain_mut(|row| {
        row.before = row.before.max(std::mem::replace(&mut passed, Break::None));
        let is_row =
            !row.is_hollow() || row.cells.first().is_some_and(|&cell| blanks.contains(&(row.cells.len(), cell)));
        if !is_row {
            passed = row.before.max(if row.is_in_sheet() { Break::Blank } else { Break::Rule });
        }
        is_row
    });
}
