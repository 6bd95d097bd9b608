//! Short cuts for the lines that fill long files: digits and dots, and nothing else.

use super::row::Spacing;
use super::symbol::Symbol;
use crate::engine::{Digit, Grid, Size};

fn is_cell(byte: u8) -> bool {
    byte.is_ascii_digit() | (byte == b'.')
}

/// It has no early exit, so that the compiler checks many bytes at a time.
fn is_plain(line: &[u8; Size::Nine.area()]) -> bool {
    line.iter().fold(true, |plain, &byte| plain & is_cell(byte))
}

/// A whole 9x9.
pub(super) fn grid(line: &[u8]) -> Option<Grid> {
    let line = <&[u8; _]>::try_from(line).ok()?;
    if !is_plain(line) {
        return None;
    }
    Grid::from_cells(line.iter().map(|byte| Digit::new(byte.saturating_sub(b'0') & 15)).collect()).ok()
}

/// A row of a grid up to 9x9, packed or with single spaces.
pub(super) fn row(line: &[u8]) -> Option<(Vec<Symbol>, Spacing)> {
    let (step, spacing) = if line.get(1) == Some(&b' ') { (2, Spacing::Spaced) } else { (1, Spacing::Packed) };
    Size::from_side(line.len().div_ceil(step)).filter(|&size| size <= Size::Nine)?;
    let is_plain = line.chunks(step).all(|cell| matches!(*cell, [byte] | [byte, b' '] if is_cell(byte)));
    is_plain.then(|| (line.iter().step_by(step).map(|&byte| Symbol::of(byte)).collect(), spacing))
}
