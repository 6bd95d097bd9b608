//! What stands in one cell of a text, and which digit that is.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

use crate::engine::{Digit, Grid, Size};
use crate::format::error::Cause;

/// Stands for whatever has no ASCII form.
pub(in crate::format) const UNKNOWN: u8 = b'~';

/// A grid with this many numbers that are too large for it holds lists of notes, not slips of the finger.
const FEWEST_NOTE_LISTS: usize = 4;

/// What programs write for a value that is missing.
const WORDS_FOR_NOTHING: [&str; 6] = ["null", "none", "nil", "undefined", "nan", "na"];

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::format) enum Symbol {
    /// 0 is an empty cell in most alphabets.
    Number(u16),
    /// An upper-case letter, or anything else that is neither a number nor a blank.
    Letter(u8),
    /// An empty cell, and the character that stands for it.
    Blank(u8),
    /// An empty field of a spreadsheet: a cell, or padding.
    Gap,
}

impl Symbol {
    pub(in crate::format) fn of(byte: u8) -> Self {
        match byte {
            b'0'..=b'9' => Self::Number(u16::from(byte - b'0')),
            b'.' | b'x' | b'X' | b'*' | b'_' | b'-' | b'?' => Self::Blank(byte),
            _ => Self::Letter(byte.to_ascii_uppercase()),
        }
    }

    /// A word that is a single cell: one character, a number (which a spreadsheet may end in `.0`), or `..`.
    pub(super) fn of_word(word: &str) -> Option<Self> {
        let number = word.strip_suffix(".0").unwrap_or(word);
        match *word.as_bytes() {
            [byte] => Some(Self::of(byte)),
            [b'-', b'1'] => Some(Self::Blank(b'.')),
            [first, second] if first == second && matches!(Self::of(first), Self::Blank(_)) => Some(Self::of(first)),
            _ if !number.is_empty() && number.bytes().all(|byte| byte.is_ascii_digit()) => {
                Some(Self::Number(number.parse().unwrap_or(u16::MAX)))
            }
            _ => None,
        }
    }

    /// Something that can only be one cell, such as a field that stands under a label.
    pub(in crate::format) fn of_field(field: &str) -> Self {
        match to_ascii(field).trim() {
            "" => Self::Gap,
            word if means_nothing(word) => Self::Blank(b'.'),
            word => Self::of_word(word).unwrap_or(Self::Letter(UNKNOWN)),
        }
    }

    pub(in crate::format) fn is_letter(self) -> bool {
        matches!(self, Self::Letter(_))
    }

    /// Whether it is written as an empty cell, as a gap is not.
    pub(super) fn is_written_blank(self) -> bool {
        matches!(self, Self::Blank(_) | Self::Number(0))
    }

    /// Its place in 0-9A-Z.
    pub(in crate::format) fn value(self) -> Option<usize> {
        match self {
            Self::Number(number) => Some(number.into()),
            Self::Letter(letter) => char::from(letter).to_digit(36).map(|value| value as usize),
            Self::Blank(_) | Self::Gap => None,
        }
    }

    fn spell(self) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Letter(byte) | Self::Blank(byte) => char::from(byte).to_string(),
            Self::Gap => String::new(),
        }
    }
}

/// A line with frames, dots and digits in their ASCII forms, and [`UNKNOWN`] for any other character outside ASCII.
pub(in crate::format) fn to_ascii(line: &str) -> Cow<'_, str> {
    if line.bytes().fold(true, |plain, byte| plain & matches!(byte, b' '..=b'~' | b'\t')) {
        return line.into();
    }
    let plain = |symbol: char| match symbol {
        ' '..='~' | '\t' => Some(symbol),
        '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{2060}' => None,
        '│' | '┃' | '║' | '┆' | '┊' | '╎' | '¦' => Some('|'),
        '\u{2500}'..='\u{257F}' => Some('='),
        '·' | '•' | '∙' | '⋅' | '□' | '◻' | '⬜' | '・' => Some('.'),
        '‐' | '–' | '—' | '−' => Some('-'),
        '×' => Some('x'),
        '“' | '”' | '‘' | '’' => Some('"'),
        _ if symbol.is_whitespace() || symbol.is_control() => Some(' '),
        _ => Some(UNKNOWN.into()),
    };
    line.nfkc().filter_map(plain).collect()
}

fn means_nothing(word: &str) -> bool {
    WORDS_FOR_NOTHING.iter().any(|nothing| word.eq_ignore_ascii_case(nothing))
}

/// A line with a dot for each item of a list that is `null`, `None` or the like.
pub(super) fn with_dots_for_nothing(line: &str) -> Cow<'_, str> {
    const ITEM_ENDS: [char; 9] = [',', ';', '\t', '[', ']', '(', ')', '{', '}'];
    fn word(item: &str) -> &str {
        item.trim_end_matches(ITEM_ENDS).trim()
    }
    let items = || line.split_inclusive(ITEM_ENDS);
    // Each of the words has an n, which spares the long lists of digits.
    let may_have_one = memchr::memchr2(b'n', b'N', line.as_bytes()).is_some() && line.contains([',', ';', '\t']);
    if !may_have_one || !items().map(word).any(means_nothing) {
        return line.into();
    }
    let dotted = |item: &str| if means_nothing(word(item)) { item.replace(word(item), ".") } else { item.to_owned() };
    items().map(dotted).collect()
}

/// The grid that these cells spell row by row, or the position of the cell at fault and the cause.
pub(in crate::format) fn grid(cells: &[Symbol]) -> Result<Grid, (usize, Cause)> {
    let size = Size::from_area(cells.len()).ok_or((0, Cause::Length(cells.len())))?;
    let side = size.side();
    let is_note_list = |cell: &&Symbol| matches!(cell, Symbol::Number(12..));
    if size <= Size::Nine && cells.iter().filter(is_note_list).count() >= FEWEST_NOTE_LISTS {
        return Err((0, Cause::PencilMarks));
    }
    let first = first_value(cells, size).ok_or((0, Cause::Alphabet))?;
    let digit = |(at, &cell): (usize, &Symbol)| match cell {
        Symbol::Blank(_) | Symbol::Gap => Ok(None),
        Symbol::Number(0) if first > 0 => Ok(None),
        Symbol::Letter(UNKNOWN) => Err((at, Cause::Unknown)),
        _ => match cell.value().and_then(|value| value.checked_sub(first)) {
            Some(index) if index < side => Ok(Some(Digit::from_index(index))),
            _ => Err((at, Cause::Symbol { symbol: cell.spell(), side })),
        },
    };
    let digits = cells.iter().enumerate().map(digit).collect::<Result<_, _>>()?;
    Grid::from_cells(digits).map_err(|_| (0, Cause::Length(cells.len())))
}

/// The value of the symbol that stands for the first digit: 1, 0 in 0-9A-F, or 10 in A-P. `None` if that is unclear.
fn first_value(cells: &[Symbol], size: Size) -> Option<usize> {
    if size <= Size::Nine {
        return Some(1);
    }
    let side = size.side();
    let zeros = cells.iter().filter(|&&cell| cell == Symbol::Number(0)).count();
    let has_blanks = cells.iter().any(|cell| matches!(cell, Symbol::Blank(_) | Symbol::Gap));
    let has_highest = cells.iter().any(|cell| cell.value() == Some(side));
    let has_numbers = cells.iter().any(|cell| matches!(cell, Symbol::Number(1..)));
    let has_late_letters = cells.iter().any(|cell| cell.is_letter() && cell.value() > Some(side));
    if !has_numbers && has_late_letters {
        return Some(10);
    }
    match (has_blanks, has_highest) {
        // No digit stands more often than there are rows.
        _ if zeros == 0 || zeros > side => Some(1),
        (false, true) => Some(1),
        (true, false) => Some(0),
        (false, false) if zeros == side => Some(0),
        _ => None,
    }
}
