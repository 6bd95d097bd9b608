//! A variant's line in a games file: `2x2k:rules variant(4+cage(r1c1r1c2,3))  # {"title":"Sums"}`.

use super::OnLine;
use crate::engine::rules::About;
use crate::engine::rules::spelling::{Misspelt, OPENING};
use crate::engine::{Grid, RuleKind};
use crate::format::error::Cause;
use crate::format::limits::MOST_PUZZLE_BYTES;
use crate::format::marks::{Parts, find_uncommented};

/// Version 0.1.0 would pass over the spelling as prose, and blame its marks on another game. It takes the first word
/// for the id of a variant of Solo's, so it refuses this one game, which keeps its number and its marks.
pub(in crate::format) fn line(grid: &Grid) -> String {
    let (size, kinds) = (grid.size(), grid.rules().kinds());
    let flags = [(RuleKind::Cage, 'k'), (RuleKind::Jigsaw, 'j')];
    let flag = flags.into_iter().find(|(kind, _)| kinds.contains(kind)).map_or('x', |(_, flag)| flag);
    format!("{}x{}{flag}:rules {grid}", size.box_height(), size.box_width())
}

/// What ends the line. It is ASCII, so that it suits a file in any encoding.
pub(in crate::format) fn comment(grid: &Grid) -> String {
    let Some(json) = grid.rules().about().and_then(|about| serde_json::to_string(about).ok()) else {
        return String::new();
    };
    let escaped = |unit: u16| match u8::try_from(unit) {
        Ok(byte) if byte.is_ascii() => char::from(byte).to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    format!("  # {}", json.encode_utf16().map(escaped).collect::<String>())
}

pub(super) fn read(line: &str) -> Option<OnLine> {
    let start = find_uncommented(line, OPENING)?;
    let inside = &line[start + OPENING.len()..];
    let after_size = inside.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    if after_size.len() == inside.len() || !after_size.starts_with('+') {
        return None;
    }
    let end = start + OPENING.len() + length_to_bracket(inside);
    let grid = grid(&line[start..end]).map(|grid| match about(&line[end..]) {
        Some(about) => grid.described(&about),
        None => grid,
    });
    Some(OnLine::one(grid, end))
}

/// Up to and with the bracket that closes the spelling, or else to the end of the word.
fn length_to_bracket(inside: &str) -> usize {
    let word = inside.split(char::is_whitespace).next().unwrap_or_default();
    word.find("))").map_or(word.len(), |last| last + 2)
}

fn grid(spelling: &str) -> Result<Grid, Cause> {
    if spelling.len() > MOST_PUZZLE_BYTES {
        return Err(Cause::TooLarge);
    }
    Grid::from_spelling(spelling).map_err(|misspelt| match misspelt {
        Misspelt::Part(_) if !spelling.ends_with("))") => Cause::Code,
        Misspelt::Part(part) => Cause::unknown_rule(&part),
        Misspelt::IllFormed(cause) => Cause::IllFormed(cause),
    })
}

fn about(rest: &str) -> Option<About> {
    let comment = rest[Parts::of(rest).place.end..].trim_start().strip_prefix('#')?;
    serde_json::Deserializer::from_str(comment).into_iter().next()?.ok()
}
