//! The cells of one game in OpenSudoku's XML.

use roxmltree::Node;

use super::values::grid_of;
use crate::engine::{Grid, Size};
use crate::format::error::Cause;

const NEWEST_VERSION: u8 = 5;
/// A cell's first field is its value, and its last whether it can be edited. Between them stand its notes,
/// from version 4 a second kind of notes, and from version 5 a colour.
const FIELDS_A_CELL: [usize; 3] = [3, 4, 5];

/// The data is 81 digits, or a version and then fields that end in bars.
pub(super) fn read(game: Node<'_, '_>) -> Result<Grid, Cause> {
    let data = game.attribute("cells_data").or(game.attribute("data")).ok_or(Cause::Code)?.trim();
    let values = if data.contains('|') { without_version(data).and_then(givens) } else { digits(data) };
    grid_of(&values.ok_or(Cause::Code)?)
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

fn givens(cells: &str) -> Option<Vec<usize>> {
    // Version 2 doubles the bar after a cell's notes, but only where it has some.
    let fields: Vec<_> = cells.split('|').filter(|field| !field.is_empty()).collect();
    let per_cell = FIELDS_A_CELL.into_iter().find(|count| count * Size::Nine.area() == fields.len())?;
    let value = |cell: &[&str]| match cell {
        [value, .., "0"] => value.parse().ok(),
        [.., "1"] => Some(0),
        _ => None,
    };
    fields.chunks(per_cell).map(value).collect()
}
