//! The cells of one game in OpenSudoku's XML.

use roxmltree::Node;

use super::values::grid_of;
use crate::engine::{Digit, DigitSet, Grid, Size};
use crate::format::error::Cause;
use crate::game::{Jotting, Standing};

const NEWEST_VERSION: u8 = 5;
/// A cell's first field is its value, and its last whether it can be edited. Between them stand its notes,
/// from version 4 a second kind of notes, and from version 5 a colour.
const FIELDS_A_CELL: [usize; 3] = [3, 4, 5];

/// The data is 81 digits, or a version and then fields that end in bars.
pub(super) fn read(game: Node<'_, '_>) -> Result<Grid, Cause> {
    let data = data(game).ok_or(Cause::Code)?;
    let values = if data.contains('|') { without_version(data).and_then(givens) } else { digits(data) };
    grid_of(&values.ok_or(Cause::Code)?)
}

fn data<'a>(game: Node<'a, '_>) -> Option<&'a str> {
    game.attribute("cells_data").or(game.attribute("data")).map(str::trim)
}

/// Notes are a list such as `1,2,`, or else a bit for each digit. Of two kinds, the first stands in the corners.
pub(super) fn standing(game: Node<'_, '_>) -> Option<Standing> {
    let notes = |field: &str| {
        field.parse().map_or_else(|_| field.chars().filter_map(Digit::from_char).collect(), DigitSet::from_bits)
    };
    let jotting = |fields: Vec<&str>| {
        let (first, second) = (notes(fields[1]), if fields.len() > 3 { notes(fields[2]) } else { DigitSet::EMPTY });
        let (notes, corner) = if second.is_empty() { (first, second) } else { (second, first) };
        Jotting { digit: fields[0].parse().ok().and_then(Digit::new), notes, corner }
    };
    Some(Standing {
        cells: fields_by_cell(without_version(data(game)?)?)?.into_iter().map(jotting).collect(),
        is_saved_game: true,
    })
}

fn digits(data: &str) -> Option<Vec<usize>> {
    data.replace('.', "0").chars().map(|symbol| Some(symbol.to_digit(10)? as usize)).collect()
}

/// `None` for a version whose fields we do not know.
fn without_version(data: &str) -> Option<&str> {
    let Some(numbered) = data.strip_prefix("version:").map(str::trim_start) else { return Some(data) };
    let rest = numbered.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    let version: u8 = numbered[..numbered.len() - rest.len()].parse().ok()?;
    (version <= NEWEST_VERSION).then(|| rest.trim_start_matches("\\n").trim_start())
}

fn fields_by_cell(cells: &str) -> Option<Vec<Vec<&str>>> {
    // Version 2 doubles the bar after a cell's notes, but only where it has some.
    let fields: Vec<_> = cells.split('|').filter(|field| !field.is_empty()).collect();
    let per_cell = FIELDS_A_CELL.into_iter().find(|count| count * Size::Nine.area() == fields.len())?;
    Some(fields.chunks(per_cell).map(<[&str]>::to_vec).collect())
}

fn givens(cells: &str) -> Option<Vec<usize>> {
    let value = |cell: &Vec<&str>| match cell[..] {
        [value, .., "0"] => value.parse().ok(),
        [.., "1"] => Some(0),
        _ => None,
    };
    fields_by_cell(cells)?.iter().map(value).collect()
}
