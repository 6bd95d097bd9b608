//! A spreadsheet's errors, such as `#DIV/0!`, which start as comments do.

use super::symbol::UNKNOWN;

/// The only ones that do not end in `!` or `?`, in our five languages.
const NOT_AVAILABLE: [&str; 3] = ["#N/A", "#NV", "#N/D"];

/// A sheet's row with each error as one unreadable cell; `None` if it has none.
pub(super) fn flagged(line: &str) -> Option<String> {
    let separator = [',', ';', '\t'].into_iter().find(|&separator| line.contains('#') && line.contains(separator))?;
    let fields = || line.split(separator);
    let flag = |field: &str| if is_error(field) { char::from(UNKNOWN).to_string() } else { field.to_owned() };
    fields().any(is_error).then(|| fields().map(flag).collect::<Vec<_>>().join(&separator.to_string()))
}

fn is_error(field: &str) -> bool {
    let field = field.trim_matches([' ', '"']);
    let name = field.strip_prefix('#').and_then(|rest| rest.strip_suffix(['!', '?']));
    NOT_AVAILABLE.contains(&field) || name.is_some_and(|name| !name.contains(' ') && name == name.to_uppercase())
}
