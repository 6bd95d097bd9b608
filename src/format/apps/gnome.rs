//! GNOME Sudoku's saved game, which is JSON.

use serde::Deserialize;

use super::values::grid_of;
use crate::engine::{Cell, Digit, Grid, Size};
use crate::format::checks::check_depth;
use crate::format::error::Cause;
use crate::format::{Entry, FormatError};
use crate::game::{Jotting, Standing};

#[derive(Deserialize)]
struct Save {
    cells: Vec<SavedCell>,
}

#[derive(Deserialize)]
struct SavedCell {
    /// Row, then column.
    position: [usize; 2],
    value: usize,
    fixed: bool,
    #[serde(default)]
    earmarks: Vec<u8>,
}

/// `None` for other text in brackets, which may be a grid written as lists.
pub(super) fn read(text: &str) -> Result<Option<Entry>, FormatError> {
    check_depth(brackets(text))?;
    if !["\"cells\"", "\"position\""].iter().all(|key| text.contains(key)) {
        return Ok(None);
    }
    let save: Save = serde_json::from_str(text)
        .map_err(|error| FormatError::Damaged { line: error.line(), detail: error.to_string() })?;
    Ok(Some(Entry::unmarked(1, givens(&save)).standing_at(|givens| standing(&save, givens.size()))))
}

fn standing(save: &Save, size: Size) -> Option<Standing> {
    let mut cells = vec![Jotting::default(); size.area()];
    for SavedCell { position: [row, column], value, earmarks, .. } in &save.cells {
        let cell = Cell::new(*row, *column).filter(|&cell| size.contains(cell))?;
        let (digit, notes) =
            (Digit::new((*value).try_into().ok()?), earmarks.iter().copied().filter_map(Digit::new).collect());
        cells[size.index(cell)] = Jotting { digit, notes, ..Jotting::default() };
    }
    Some(Standing { cells, is_saved_game: true })
}

fn givens(save: &Save) -> Result<Grid, Cause> {
    let size = Size::Nine;
    let mut values = vec![0; size.area()];
    for &SavedCell { position: [row, column], value, .. } in save.cells.iter().filter(|cell| cell.fixed) {
        if row.max(column) >= size.side() {
            return Err(Cause::Code);
        }
        values[row * size.side() + column] = value;
    }
    grid_of(&values)
}

/// 1 for each bracket that opens and -1 for each that closes, outside strings.
fn brackets(text: &str) -> impl Iterator<Item = isize> {
    let (mut in_string, mut escaped) = (false, false);
    text.bytes().map(move |byte| {
        match byte {
            _ if escaped => escaped = false,
            b'\\' => escaped = in_string,
            b'"' => in_string = !in_string,
            b'[' | b'{' if !in_string => return 1,
            b']' | b'}' if !in_string => return -1,
            _ => {}
        }
        0
    })
}
