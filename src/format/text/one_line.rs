//! Puzzles that stand on one line, perhaps among a hash, a rating, a solution or a remark.

use super::row::Row;
use super::symbol::{self, Symbol};
use crate::engine::{Grid, Size};
use crate::format::error::Cause;
use crate::format::layout::is_well_posed;
use crate::format::states::extends;

/// Anything longer is a whole puzzle. A 25x25 is still taken row by row, to be refused once and by its size.
pub(in crate::format) const WIDEST_ROW: usize = 30;

/// The puzzles that are written as unbroken words on a line.
pub(super) fn read(line: &str) -> Vec<Result<Grid, Cause>> {
    let is_sentence = || line.split(' ').next().is_some_and(|word| word.contains(|c: char| c.is_ascii_lowercase()));
    let unstopped = |word| without_stop(word).filter(|_| word != line.trim() && is_sentence()).unwrap_or(word);
    let words = || line.split(is_between_words).map(unstopped);
    let mut puzzles: Vec<_> = words().filter_map(cells).collect();
    let longest = puzzles.iter().map(Vec::len).max().unwrap_or(0);
    let is_alone = || words().filter(|word| !word.is_empty()).count() == 1;
    // Within prose, a word of about sixteen digits is more likely a time stamp than a broken 4x4.
    let leads = || words().find(|word| !word.is_empty()).and_then(cells).is_some();
    // Sixteen cells alone may be a row of a 16x16, and so may sixteen with a number above 4 among them.
    let has_small = || puzzles.iter().any(|cells| is_small(cells) && (cells.len() == 16 || leads()));
    if longest <= WIDEST_ROW && (!has_small() || is_alone()) {
        return Vec::new();
    }
    // Shorter words are hashes, and a broken puzzle must not give way to its solution.
    puzzles.retain(|cells| cells.len() * 4 > longest * 3 && (longest > WIDEST_ROW || is_small(cells)));
    if puzzles.iter().any(|cells| cells.iter().any(|cell| cell.is_written_blank())) {
        puzzles.retain(|cells| cells.iter().any(|cell| cell.is_written_blank()));
    }
    let mut grids: Vec<_> = puzzles.iter().map(|cells| grid(cells)).collect();
    grids.dedup_by(|later, puzzle| matches!((later, puzzle), (Ok(later), Ok(puzzle)) if extends(later, puzzle)));
    grids
}

/// The puzzle of a line whose cells are parted by spaces, commas or bars; `None` if it is only a long ornament.
pub(super) fn from_row(row: &Row) -> Option<Result<Grid, Cause>> {
    let mut cells = &row.cells[..];
    while let ([rest @ .., Symbol::Gap], None) = (cells, Size::from_area(cells.len())) {
        cells = rest;
    }
    let numbers = cells.iter().filter(|cell| matches!(cell, Symbol::Number(_))).count();
    let letters = cells.iter().filter(|cell| cell.is_letter()).count();
    let fits = Size::from_area(cells.len()).is_some() && !row.is_hollow();
    (fits || numbers > letters).then(|| grid(cells))
}

pub(super) fn grid(cells: &[Symbol]) -> Result<Grid, Cause> {
    symbol::grid(cells).map_err(|(_, cause)| cause)
}

/// Whether these look like the cells of a 4x4, give or take a slip.
pub(super) fn is_small(cells: &[Symbol]) -> bool {
    (14..=18).contains(&cells.len()) && cells.iter().filter(|cell| cell.value() > Some(4)).count() <= 1
}

/// A puzzle without the stop that ends its sentence. One with a cell too many is all but never well posed.
fn without_stop(word: &str) -> Option<&str> {
    let puzzle = word.strip_suffix(['.', '!', '?']).filter(|rest| Size::from_area(rest.len()).is_some())?;
    grid(&cells(puzzle)?).is_ok_and(|grid| is_well_posed(&grid)).then_some(puzzle)
}

fn is_between_words(symbol: char) -> bool {
    let is_bracket = matches!(symbol, '(' | ')' | '[' | ']' | '{' | '}' | '<' | '>' | '"' | '\'');
    is_bracket || matches!(symbol, ' ' | '\t' | ',' | ';' | ':' | '=' | '|' | '/' | '&')
}

/// The cells of a word that is meant as a puzzle, even if it is a broken one.
fn cells(word: &str) -> Option<Vec<Symbol>> {
    if word.len() < 14 {
        return None;
    }
    // HoDoKu puts a plus before each digit that the player placed.
    let mut bytes = word.bytes().peekable();
    let cells: Vec<_> = std::iter::from_fn(|| match bytes.next()? {
        b'+' if bytes.next_if(u8::is_ascii_digit).is_some() => Some(Symbol::Blank(b'.')),
        byte => Some(Symbol::of(byte)),
    })
    .collect();
    let is_large = cells.len() > 100;
    let is_stray = |cell: &&Symbol| cell.is_letter() && !(is_large && matches!(cell, Symbol::Letter(b'A'..=b'P')));
    let strays = cells.iter().filter(is_stray).count();
    let is_empty_grid = Size::from_area(cells.len()).is_some() && word.bytes().all(|byte| byte == b'.');
    let is_ornament = !is_empty_grid && cells.iter().all(|cell| cell.value().is_none());
    (strays * 8 <= cells.len() && !is_ornament).then_some(cells)
}
