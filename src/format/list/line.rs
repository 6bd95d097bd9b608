//! What one line of a list shows at a glance.

use crate::engine::{DigitSet, Grid, Size};
use crate::format::blocks::is_share_code;

/// No puzzle is written in a word as short as this, even with a slip.
const SHORT_WORD: usize = 13;

/// A blank line, a comment or a plain title.
pub(super) fn is_remark(line: &[u8]) -> bool {
    let spaces = line.iter().take_while(|&&byte| byte == b' ').count();
    let is_blank_or_comment = matches!(line[spaces..], [] | [b'#', ..] | [b'/', b'/', ..]);
    (is_blank_or_comment && !is_share_code(&line[spaces..])) || is_title(line)
}

/// Such as `Puzzle 12`. Cells never mix capitals and small letters, though an x may be an empty one.
fn is_title(line: &[u8]) -> bool {
    let is_word = |word: &[u8]| word.len() <= SHORT_WORD && word.iter().all(u8::is_ascii_alphanumeric);
    matches!(line, [b'A'..=b'W', b'a'..=b'w', ..])
        && !line.starts_with(b"Row ")
        && line.split(|&byte| byte == b' ').all(is_word)
}

/// A short cut for the lines that fill long lists. Above 9x9 there are several alphabets, which it would not know.
pub(super) fn plain_grid(line: &[u8]) -> Option<Grid> {
    Size::from_area(line.len()).filter(|&size| size <= Size::Nine)?;
    str::from_utf8(line).ok()?.parse().ok()
}

/// A short cut for a 9x9 beside a rating, a name, a hash or its solution.
pub(super) fn grid_among_words(line: &[u8]) -> Option<Grid> {
    let is_solution =
        |word: &[u8]| word.len() == Size::Nine.area() && word.iter().all(|byte| (b'1'..=b'9').contains(byte));
    let is_note = |word: &[u8]| {
        let is_plain = word.iter().all(|byte| byte.is_ascii_alphanumeric() || b".-".contains(byte));
        // SudokuWiki's codes start so.
        is_plain && word.len() <= SHORT_WORD && !word.starts_with(b"S9B")
    };
    let mut words = line.split(|byte| matches!(byte, b' ' | b'\t' | b',' | b';')).filter(|word| !is_note(word));
    let cells = words.next().filter(|word| word.len() == Size::Nine.area() && !is_solution(word))?;
    plain_grid(cells).filter(|_| words.all(is_solution))
}

/// Whether it has more cells in one word than any row has, and so is a whole puzzle even if it is a broken one.
pub(super) fn has_long_word(line: &[u8]) -> bool {
    let mut words = line.split(|&byte| !byte.is_ascii_alphanumeric() && byte != b'.');
    words.any(|word| word.len() >= 2 * Size::Sixteen.side())
}

/// Whether the first line of a text opens JSON that later lines go on with.
pub(super) fn opens_json(text: &[u8]) -> bool {
    let text = text.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(text).trim_ascii_start();
    let line = || text.iter().take_while(|byte| !b"\r\n".contains(byte));
    let count = |brackets: &[u8]| line().filter(|byte| brackets.contains(byte)).count();
    matches!(text, [b'[' | b'{', ..]) && count(b"[{") > count(b"]}")
}

/// Whether the cells of a 4x4 could be a row of a 16x16, which has no digit twice.
pub(super) fn may_be_a_row(grid: &Grid) -> bool {
    let digits = || grid.cells().iter().flatten().copied();
    grid.size() == Size::Four && grid.rules().is_classic() && digits().collect::<DigitSet>().len() == digits().count()
}
