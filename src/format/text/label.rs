//! What stands before or around the cells of a line: tags, numbering and names.

use super::words::{is_frame, remark_start, words};

/// Drops whatever names the row or the grid at the start of a line.
pub(super) fn without_label(line: &str) -> &str {
    without_number(without_row_name(without_variable_name(line)))
}

/// Drops the start of `1. 0 4 3 0`, `1) 0430` or `Box 1: 0 4 3 0`.
fn without_number(line: &str) -> &str {
    let start = line.trim_start();
    let is_name = |word: &str| word.len() >= 3 && word.bytes().all(|byte| byte.is_ascii_alphabetic());
    let numbered = start.split_once(' ').filter(|(word, _)| is_name(word)).map_or(start, |(_, rest)| rest);
    let Some((label, rest)) = numbered.split_once([' ', '\t']) else { return line };
    let Some(number) = label.strip_suffix(['.', ')', ':']) else { return line };
    let is_number = (1..=4).contains(&number.len()) && number.bytes().all(|byte| byte.is_ascii_digit());
    let cells = &rest[..remark_start(rest)];
    // In `53. .7. ...` and `530: 070: 000` it is one box among its like. In `1. 04|30` and `1. 04 30` it is not:
    // bars part every box or none, and only a 4x4 has boxes of two.
    let is_parted_alike = !cells.contains('|') || label.ends_with(':') || rest.trim_start().starts_with('|');
    let is_box = |word: &str| {
        is_parted_alike
            && word.len() != 2
            && (word.len() == label.len() || (number.len() > 1 && word.len() == number.len()))
    };
    let is_frame_sign = label.ends_with(':') && cells.contains(':');
    let is_label = is_number && !is_frame_sign && !words(rest).next().is_some_and(is_box);
    if is_label && words(cells).map(str::len).sum::<usize>() >= 3 { rest } else { line }
}

/// Drops the tags of a forum or a web page from the ends of a line, and the signs of a quoted mail.
pub(in crate::format) fn without_markup(line: &str) -> &str {
    let line = line.trim_start_matches('>');
    let line = ["[code]", "<pre>", "<code>"].iter().fold(line, |line, tag| line.strip_prefix(tag).unwrap_or(line));
    let ends = ["[/code]", "</pre>", "</code>", "<br>", "<br/>", "<br />"];
    ends.iter().fold(line, |line, tag| line.strip_suffix(tag).unwrap_or(line))
}

/// Drops the start of `r1 5 3 0` or `Row 1: 5 3 0`.
fn without_row_name(line: &str) -> &str {
    let after_word = ["Row ", "row ", "r", "R"].iter().find_map(|word| line.trim_start().strip_prefix(word));
    let numbered = after_word.filter(|rest| rest.starts_with(|symbol: char| symbol.is_ascii_digit()));
    let rest = numbered.map(|rest| rest.trim_start_matches(|symbol: char| symbol.is_ascii_digit()));
    rest.and_then(|rest| rest.strip_prefix(is_frame)).filter(|rest| words(rest).next().is_some()).unwrap_or(line)
}

/// Drops the start of `board = [[5, 3, 0`, `"board": [[5, 3, 0` or `board = np.array([[5, 3, 0`.
fn without_variable_name(line: &str) -> &str {
    let Some(name) = line.find(char::is_alphabetic) else { return line };
    let mut values = line[name..].match_indices(['=', ':', '(']).map(|(at, _)| &line[name + at + 1..]);
    values.find(|value| value.trim_start().starts_with(['[', '{'])).unwrap_or(line)
}
