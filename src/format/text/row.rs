//! One line as a row of cells.

use super::label::without_label;
use super::symbol::{Symbol, UNKNOWN};
use super::words::{is_frame, remark_start, words};
use crate::engine::Size;
use crate::format::Marks;

/// More than the widest row has, even with every bar doubled.
const MOST_BARS: usize = 64;

/// What stands between two rows, from the least to the most parting.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Break {
    None,
    Rule,
    /// A blank line or a comment, which may part bands as well as puzzles.
    Blank,
    #[default]
    Prose,
}

/// How the cells of a row are parted.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Spacing {
    /// A character a cell.
    Packed,
    /// A word a cell.
    Spaced,
    /// A spreadsheet's fields, with their separator.
    Fields(char),
}

#[derive(Debug, Clone)]
pub(super) struct Row {
    pub(super) line: usize,
    pub(super) before: Break,
    pub(super) cells: Vec<Symbol>,
    pub(super) spacing: Spacing,
    pub(super) has_bars: bool,
    /// It is in brackets, as a program writes a list.
    pub(super) is_list: bool,
    /// Words follow the cells.
    pub(super) has_remark: bool,
    /// The remark fills the last of its fields, which only the other rows can show to be outside the grid.
    pub(super) ends_in_word: bool,
    /// `None` if they cannot be read.
    pub(super) marks: Option<Marks>,
}

impl Row {
    pub(super) fn new(line: usize, before: Break, cells: Vec<Symbol>, spacing: Spacing) -> Self {
        Self {
            line,
            before,
            cells,
            spacing,
            has_bars: false,
            is_list: false,
            has_remark: false,
            ends_in_word: false,
            marks: Some(Marks::default()),
        }
    }

    /// Reads a line of ASCII; `None` if it is prose. A rule comes back with no cells.
    pub(super) fn read(line: &str, number: usize, before: Break) -> Option<Self> {
        let line = without_label(line);
        let is_lettered = is_lettered_row(line);
        let mended = if is_lettered { None } else { with_stray_word_flagged(line) };
        let line = mended.as_deref().unwrap_or(line);
        let end = if is_lettered { line.len() } else { remark_start(line) };
        let (text, has_remark) = (&line[..end], end < line.len());
        let (cells, spacing) = match text {
            _ if is_drawn_rule(text) => (Vec::new(), Spacing::Packed),
            _ => between_bars(text).or_else(|| fields(text)).unwrap_or_else(|| words_or_characters(text)),
        };
        let cells = without_star_frame(cells);
        let has_bars = text.contains(['|', '!']);
        let is_list = text.trim_start().starts_with(['[', '{']);
        let starts_field = |separator| text.trim_end_matches([' ', '"']).ends_with(separator);
        let ends_in_word = has_remark && matches!(spacing, Spacing::Fields(separator) if starts_field(separator));
        let row = Self { has_bars, is_list, has_remark, ends_in_word, ..Self::new(number, before, cells, spacing) };
        (!row.is_prose(text)).then_some(row)
    }

    fn is_prose(&self, text: &str) -> bool {
        let width = self.cells.len();
        let written = self.cells.iter().filter(|&&cell| cell != Symbol::Gap).count();
        // The letter O is a slip for zero, which must be reported and not passed over.
        let letters = self.cells.iter().filter(|&&cell| cell.is_letter() && cell != Symbol::Letter(b'O')).count();
        let is_label = self.spacing == Spacing::Packed && ((1..=2).contains(&width) || names_a_size(text));
        let has_size = |count| Size::from_side(count).or(Size::from_area(count)).is_some();
        let has_gaps = written > 0 && written < width;
        let starts_a_sentence = self.has_remark && (written == 0 || !(has_size(width) || has_gaps));
        is_label || starts_a_sentence || (width < 11 && letters * 2 > written)
    }

    /// Its last field has turned out to be a cell, so a word there is no remark.
    pub(super) fn keep_last_field(&mut self) {
        if let Some(last) = self.cells.last_mut().filter(|_| self.ends_in_word) {
            *last = Symbol::Letter(UNKNOWN);
        }
    }

    pub(super) fn is_in_sheet(&self) -> bool {
        matches!(self.spacing, Spacing::Fields(_))
    }

    pub(super) fn is_rule(&self) -> bool {
        self.cells.is_empty()
    }

    /// Whether it is all dashes, stars or gaps: a row of empty cells, or else a rule.
    pub(super) fn is_hollow(&self) -> bool {
        let is_hollow = |cell: &Symbol| matches!(cell, Symbol::Gap | Symbol::Blank(b'-' | b'*' | b'_' | b' '));
        self.cells.iter().all(is_hollow) && !self.has_marks()
    }

    /// Whether it is all dots: a row of empty cells, unless it stands where only a rule can.
    pub(super) fn is_dotted(&self) -> bool {
        self.cells.iter().all(|&cell| cell == Symbol::Blank(b'.')) && !self.has_marks()
    }

    pub(super) fn has_marks(&self) -> bool {
        !self.marks.as_ref().is_some_and(Marks::is_empty)
    }

    /// Whether it might as well be a title or a line of a move log.
    pub(super) fn is_doubtful(&self) -> bool {
        self.has_remark || (self.cells.len() < 11 && self.cells.iter().any(|cell| cell.is_letter()))
    }

    /// Whether it counts up, as the labels above columns do.
    pub(super) fn is_heading(&self) -> bool {
        counts_up(self.cells.iter().copied().filter(|&cell| cell != Symbol::Gap))
    }
}

/// Whether labels run 0 1 2, 1 2 3 or A B C. Some leave out the letter I.
pub(super) fn counts_up(labels: impl Iterator<Item = Symbol>) -> bool {
    let values: Option<Vec<_>> = labels.map(Symbol::value).collect();
    values.is_some_and(|values| {
        let follows = |pair: &[usize]| pair[1] == pair[0] + 1 || pair == [17, 19];
        matches!(values[..], [0 | 1 | 10, _, _, _, ..]) && values.windows(2).all(follows)
    })
}

fn names_a_size(text: &str) -> bool {
    let mut sides =
        text.trim().split(['x', 'X']).map(|side| side.parse::<u8>().is_ok_and(|n| side.len() <= 2 && n > 1));
    let is_short = text.trim().len() != Size::Four.side();
    is_short && (sides.next(), sides.next(), sides.next()) == (Some(true), Some(true), None)
}

/// A row with one word among its cells, as in `0 4 oops 0`, with that word as one unreadable cell.
fn with_stray_word_flagged(line: &str) -> Option<String> {
    let (cells, rest) = line.split_at(remark_start(line));
    let rest = rest.trim_start_matches(|symbol| !is_frame(symbol));
    let are_cells = |text| words(text).next().is_some() && words(text).all(|word| Symbol::of_word(word).is_some());
    let is_row = || Size::from_side(words(line).count()).is_some();
    (are_cells(rest) && are_cells(cells) && is_row()).then(|| format!("{cells}{}{rest}", char::from(UNKNOWN)))
}

/// Whether a line is a large grid's row in even groups, whose letters are cells rather than words.
fn is_lettered_row(line: &str) -> bool {
    if !line.bytes().any(|byte| byte.is_ascii_alphabetic()) {
        return false;
    }
    let cells = || words(line).flat_map(str::bytes);
    let is_cell = |byte| !matches!(Symbol::of(byte), Symbol::Letter(letter) if !(b'A'..=b'P').contains(&letter));
    let letters = || cells().filter(|&byte| Symbol::of(byte).is_letter());
    let mut lengths = words(line).map(str::len);
    let first = lengths.next().unwrap_or(0);
    cells().all(is_cell)
        && cells().count() >= 11
        && (letters().all(|byte| byte.is_ascii_uppercase()) || letters().all(|byte| byte.is_ascii_lowercase()))
        && (lengths.all(|length| length == first) || letters().count() * 2 < cells().count())
}

/// Whether a line without digits cannot be a row of empty cells.
fn is_drawn_rule(text: &str) -> bool {
    if text.contains(|symbol: char| symbol.is_ascii_alphanumeric() && symbol != 'x') {
        return false;
    }
    let mut strokes = words(text).flat_map(str::bytes);
    let Some(first) = strokes.next() else { return text.contains(['+', '=', '[', ']', '{', '}']) };
    let count = strokes.clone().count() + 1;
    let is_mixed = strokes.any(|stroke| stroke != first);
    let is_dotted = first == b'.' && count > 9 && Size::from_side(count).or(Size::from_area(count)).is_none();
    is_mixed || is_dotted || (first != b'.' && text.contains('+'))
}

/// Takes the stars from `* 5 3 . * . 7 . * . . . *`.
fn without_star_frame(cells: Vec<Symbol>) -> Vec<Symbol> {
    let is_framed = cells.len() == 13 && cells.iter().step_by(4).all(|&cell| cell == Symbol::Blank(b'*'));
    if is_framed { cells.chunks(4).flat_map(|cells| &cells[1..]).copied().collect() } else { cells }
}

/// Reads a row in which a space between bars is an empty cell.
fn between_bars(text: &str) -> Option<(Vec<Symbol>, Spacing)> {
    let parts: Vec<_> = text.contains('|').then(|| text.splitn(MOST_BARS, '|').collect())?;
    let inner: Vec<_> = parts[1..parts.len() - 1].iter().copied().filter(|part| !part.is_empty()).collect();
    let is_closed = parts[0].trim().is_empty() && parts[parts.len() - 1].trim().is_empty();
    let cell = |part: &&str| match part.trim() {
        "" => Some(Symbol::Blank(b' ')),
        word => Symbol::of_word(word).filter(|_| word.len() <= 2),
    };
    let cells = if is_closed && inner.len() == 3 {
        inner.iter().map(|part| box_of_three(part)).collect::<Option<Vec<_>>>()?.concat()
    } else if let [first, second, last] = parts[..]
        && (first.len(), second.len()) == (3, 3)
        && last.len() <= 3
    {
        [box_of_three(first)?, box_of_three(second)?, box_of_three(&format!("{last:3}"))?].concat()
    } else if is_closed && Size::from_side(inner.len()).is_some() {
        inner.iter().map(cell).collect::<Option<_>>()?
    } else if Size::from_side(parts.len()).is_some() && (!is_closed || parts.len() == Size::Nine.side()) {
        parts.iter().map(cell).collect::<Option<_>>()?
    } else {
        return None;
    };
    cells.contains(&Symbol::Blank(b' ')).then_some((cells, Spacing::Spaced))
}

/// Three cells that are known by their places alone, as in `| 5   3 |`.
fn box_of_three(part: &str) -> Option<[Symbol; 3]> {
    let places = match part.len() {
        3 => [0, 1, 2],
        5 => [0, 2, 4],
        7 => [1, 3, 5],
        9 => [1, 4, 7],
        _ => return None,
    };
    let fits = |(at, byte): (usize, u8)| byte == b' ' || (places.contains(&at) && matches!(byte, b'1'..=b'9'));
    let cell = |at: usize| match part.as_bytes()[at] {
        b' ' => Symbol::Blank(b' '),
        digit => Symbol::of(digit),
    };
    part.bytes().enumerate().all(fits).then(|| places.map(cell))
}

/// Reads a spreadsheet's row, with a cell or nothing in each field.
fn fields(text: &str) -> Option<(Vec<Symbol>, Spacing)> {
    let separator = [',', ';', '\t'].into_iter().find(|&separator| text.contains(separator))?;
    let cell = |field: &str| match field.trim_matches(is_frame) {
        "" => Some(Symbol::Gap),
        word => Symbol::of_word(word).filter(|_| word.trim_end_matches(".0").len() <= 2),
    };
    let cells: Vec<_> = text.split(separator).map(cell).collect::<Option<_>>()?;
    // `04,30` is four cells, and `5.0,..3,1.0` is nine.
    (cells.len() > 3 || words(text).all(|word| word.len() == 1)).then_some((cells, Spacing::Fields(separator)))
}

fn words_or_characters(text: &str) -> (Vec<Symbol>, Spacing) {
    let count = words(text).count();
    let first = words(text).next().map_or(0, str::len);
    let are_boxes = first >= 3 && words(text).all(|word| word.len() == first && !word.ends_with(".0"));
    let are_single = count > 1 && words(text).all(|word| word.len() == 1);
    let may_be_cells = are_single || (!are_boxes && (count >= 10 || Size::from_side(count).is_some()));
    let are_even_boxes = |cells: &Vec<_>| first == cells.len() && words(text).all(|word| word.len() == first);
    match words(text).map(Symbol::of_word).collect::<Option<Vec<_>>>() {
        Some(cells) if may_be_cells && !are_even_boxes(&cells) => (cells, Spacing::Spaced),
        _ => (words(text).flat_map(str::bytes).map(Symbol::of).collect(), Spacing::Packed),
    }
}
