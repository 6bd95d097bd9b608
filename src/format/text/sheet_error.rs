//! Fields of a sheet that are no cell, but would pass for something else: an error such as `#DIV/0!` for a comment,
//! and several digits for several cells.

use super::symbol::UNKNOWN;

/// The only errors that do not end in `!` or `?`, in our five languages.
const NOT_AVAILABLE: [&str; 3] = ["#N/A", "#NV", "#N/D"];

/// A sheet's row with each such field as one unreadable cell; `None` if it has none.
pub(super) fn flagged(line: &str) -> Option<String> {
    memchr::memchr3(b'#', b'"', b' ', line.as_bytes())?;
    // A sheet that took a whole row for one field saves it in quotes.
    let line = if line.matches('"').count() == 2 && line.starts_with('"') && line.ends_with('"') {
        line.trim_matches('"')
    } else {
        line
    };
    let separator = [',', ';', '\t'].into_iter().find(|&separator| fields(line, separator).nth(1).is_some())?;
    let fields = || fields(line, separator);
    // Spaces may also part boxes, as in `5,3,1 6,7,2`, but then no field is empty.
    let has_gap = self::fields(line.trim_end_matches(separator), separator).any(str::is_empty);
    let has_cell = fields().any(|field| matches!(field.trim_matches('"').as_bytes(), [b'0'..=b'9']));
    let is_crowded = |field: &str| has_cell && has_several_digits(field) && (has_gap || field.starts_with('"'));
    let is_spoiled = |field: &str| is_error(field) || is_crowded(field);
    let flag = |field: &str| if is_spoiled(field) { char::from(UNKNOWN).to_string() } else { field.to_owned() };
    fields().any(is_spoiled).then(|| fields().map(flag).collect::<Vec<_>>().join(&separator.to_string()))
}

fn fields(line: &str, separator: char) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    line.split(move |symbol| {
        is_quoted ^= symbol == '"';
        symbol == separator && !is_quoted
    })
}

fn is_error(field: &str) -> bool {
    let field = field.trim_matches([' ', '"']);
    let name = field.strip_prefix('#').and_then(|rest| rest.strip_suffix(['!', '?']));
    NOT_AVAILABLE.contains(&field) || name.is_some_and(|name| !name.contains(' ') && name == name.to_uppercase())
}

/// Such as `3 4` or `"3,4"`. With a 0 among them they are a row or a box, and no notes.
fn has_several_digits(field: &str) -> bool {
    let words = || field.split([' ', ',', ';', '"']).filter(|word| !word.is_empty());
    words().count() > 1 && words().all(|word| matches!(word.as_bytes(), [b'1'..=b'9']))
}
