//! What one line of a list shows at a glance.

use crate::engine::{DigitSet, Grid, Size};
use crate::format::blocks::is_share_code;

/// A blank line or a comment.
pub(super) fn is_remark(line: &[u8]) -> bool {
    let spaces = line.iter().take_while(|&&byte| byte == b' ').count();
    matches!(line[spaces..], [] | [b'#', ..] | [b'/', b'/', ..]) && !is_share_code(&line[spaces..])
}

/// A short cut for the lines that fill long lists. Above 9x9 there are several alphabets, which it would not know.
pub(super) fn plain_grid(line: &[u8]) -> Option<Grid> {
    Size::from_area(line.len()).filter(|&size| size <= Size::Nine)?;
    str::from_utf8(line).ok()?.parse().ok()
}

/// Whether it has more cells in one word than any row has, and so is a whole puzzle even if it is a broken one.
pub(super) fn has_long_word(line: &[u8]) -> bool {
    let mut words = line.split(|&byte| !byte.is_ascii_alphanumeric() && byte != b'.');
    words.any(|word| word.len() >= 2 * Size::Sixteen.side())
}

/// Whether the cells of a 4x4 could be a row of a 16x16, which has no digit twice.
pub(super) fn may_be_a_row(grid: &Grid) -> bool {
    let digits = || grid.cells().iter().flatten().copied();
    grid.size() == Size::Four && digits().collect::<DigitSet>().len() == digits().count()
}
