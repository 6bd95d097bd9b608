//! The code that GNOME Sudoku copies to share a puzzle.
//!
//! After `#`, each character is a pair of numbers. The first five hold how often each digit is given, and the others
//! the row and the column of each given, from the ones to the nines.

use crate::engine::{Digit, Grid, Size};
use crate::format::Entry;
use crate::format::lines::lines;
use crate::format::states::Form;
use crate::format::text::Block;

const SIDE: usize = Size::Nine.side();
const COUNT_PAIRS: usize = SIDE.div_ceil(2);
/// No puzzle has fewer, and a short comment could pass for the code of a grid that does.
const FEWEST_GIVENS: usize = 17;

pub(super) fn find(text: &str) -> Vec<Block> {
    if !text.contains('#') {
        return Vec::new();
    }
    let codes = lines(text).filter_map(|line| {
        // After digits it is a comment on them.
        let (_, code) = line.text.split_once('#').filter(|(before, _)| !before.contains(char::is_numeric))?;
        let entry = Entry::unmarked(line.number, Ok(read(code.as_bytes())?));
        Some(Block { entry, last_line: line.number, form: Form::Line })
    });
    codes.collect()
}

/// Whether a line that looks like a comment is a code.
pub(in crate::format) fn is_share_code(line: &[u8]) -> bool {
    line.strip_prefix(b"#").and_then(read).is_some()
}

/// Reads the word that a text starts with.
fn read(text: &[u8]) -> Option<Grid> {
    let (counts, places) = text.split(u8::is_ascii_whitespace).next()?.split_at_checked(COUNT_PAIRS)?;
    if !(FEWEST_GIVENS..=Size::Nine.area()).contains(&places.len()) {
        return None;
    }
    // Nine of an odd digit carry over into the count of the next, so each pair that starts with 0 has a second reading.
    (0..1 << COUNT_PAIRS).filter_map(|carried| digits(counts, carried)).find_map(|digits| grid(&digits, places))
}

fn pair(symbol: u8) -> Option<(usize, usize)> {
    let value = usize::from(symbol.checked_sub(b'!')?);
    Some((value % SIDE, value / SIDE))
}

/// The digit of each given, in order. `carried` has a bit for each pair of counts that starts with a nine.
fn digits(counts: &[u8], carried: usize) -> Option<Vec<Digit>> {
    let mut digits = Vec::new();
    for (index, &symbol) in counts.iter().enumerate() {
        let (odd, even) = match pair(symbol)? {
            counts if carried & (1 << index) == 0 => counts,
            (0, even) => (SIDE, even.checked_sub(1)?),
            _ => return None,
        };
        digits.extend(std::iter::repeat_n(Digit::from_index(index * 2), odd));
        digits.extend(std::iter::repeat_n(Digit::from_index(index * 2 + 1), even));
    }
    Some(digits)
}

fn grid(digits: &[Digit], places: &[u8]) -> Option<Grid> {
    if digits.len() != places.len() {
        return None;
    }
    let mut cells = vec![None; Size::Nine.area()];
    for (&digit, &place) in digits.iter().zip(places) {
        let (row, column) = pair(place).filter(|&(_, column)| column < SIDE)?;
        if cells[row * SIDE + column].replace(digit).is_some() {
            return None;
        }
    }
    Grid::from_cells(cells).ok().filter(|grid| grid.clashes().is_empty())
}
