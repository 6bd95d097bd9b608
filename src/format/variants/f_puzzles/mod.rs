//! The JSON of f-puzzles, which is how variants go from app to app, and the links that carry it.

mod field;
pub(in crate::format) mod link;
mod lz_string;
mod objects;
mod puzzle;
mod rules;
mod write;

pub(in crate::format) use objects::{is_in, objects};
pub(in crate::format) use puzzle::{read, standing};
pub(in crate::format) use write::json;

use super::OnLine;
use crate::format::marks::find_uncommented;

/// The puzzles whose JSON stands on this one line.
pub(super) fn read_line(line: &str) -> Option<OnLine> {
    find_uncommented(line, "{")?;
    // A spreadsheet doubles the quotes of a field.
    if line.contains("\"\"grid\"\"") {
        let undoubled = line.replace("\"\"", "\"");
        let end = line.rfind("}\"").map_or(line.len(), |last| last + 2);
        return read_plain(&undoubled).map(|found| OnLine { end, ..found });
    }
    read_plain(line)
}

fn read_plain(line: &str) -> Option<OnLine> {
    let places: Vec<_> = objects(line).collect();
    let end = places.last()?.end;
    Some(OnLine { grids: places.into_iter().map(|place| read(&line[place])).collect(), end })
}
