//! Thin readers for the formats that have a structure of their own.

mod gnome;
pub(super) mod link;
mod open_sudoku;
pub(super) mod solo;
mod xml;

pub(super) use xml::check_xml_depth;

use super::error::Cause;
use super::{Collection, FormatError, Source};
use crate::engine::{Digit, Grid, Size};

/// How deeply XML or JSON may nest.
pub(super) const MOST_DEPTH: usize = 64;

/// Reads a text that one of the apps saved; `None` if it is no such text.
pub(super) fn read(text: &str) -> Result<Option<Collection>, FormatError> {
    let found = match text.trim_start().as_bytes() {
        [b'<', ..] => xml::read(text)?,
        start if start.starts_with(br"{\rtf") => return Err(FormatError::NotText),
        [b'{' | b'[', ..] => gnome::read(text)?.map(|entry| (Source::Gnome, vec![entry])),
        start if start.starts_with(b"SAVEFILE:") => Some((Source::Solo, vec![solo::read_save(text)])),
        _ => None,
    };
    Ok(found.map(|(source, entries)| Collection::of(source, entries)))
}

/// A grid from its values row by row, with 0 for an empty cell.
fn grid_of(values: &[usize]) -> Result<Grid, Cause> {
    let side = Size::from_area(values.len()).ok_or(Cause::Length(values.len()))?.side();
    if let Some(value) = values.iter().find(|&&value| value > side) {
        return Err(Cause::Symbol { symbol: value.to_string(), side });
    }
    Grid::from_cells(values.iter().map(|&value| Digit::new(value as u8)).collect()).map_err(|_| Cause::Code)
}

/// Refuses a walk of steps in (1) and out (-1) that goes too deep.
fn check_depth(mut steps: impl Iterator<Item = isize>) -> Result<(), FormatError> {
    let step = |depth: usize, step| Some(depth.saturating_add_signed(step)).filter(|&depth| depth <= MOST_DEPTH);
    steps.try_fold(0, step).map(drop).ok_or(FormatError::TooDeep)
}
