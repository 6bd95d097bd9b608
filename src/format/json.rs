//! Grids as JSON arrays, flat or of rows, wherever they stand in one document or in several.

use std::cell::Cell;
use std::fmt;
use std::io::{self, Read};

use serde::de::{DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::error::Cause;
use super::lines::{Line, lines};
use super::states::is_later_state;
use super::text::symbol::{self, Symbol, UNKNOWN};
use super::text::{WIDEST_ROW, commonest};
use super::{Caveat, Collection, Entry, Limit, Source};
use crate::engine::Size;

/// `None` if the text is not JSON, or has no puzzle in an array.
pub(super) fn read(text: &str) -> Option<Collection> {
    // A chat or a post wraps it in a fence, or puts a comment above it.
    let is_wrapping =
        |line: &Line<'_>| line.text.trim().is_empty() || ["```", "//"].iter().any(|sign| line.text.starts_with(sign));
    let first = lines(text).find(|line| !is_wrapping(line))?;
    let json = text[first.start..].trim_end_matches(is_trailing);
    if !json.trim_start().starts_with(['[', '{']) || json.len() > Limit::Markup.most() {
        return None;
    }
    // Documents that commas part are a list without its brackets.
    let as_list = || b"[".chain(json.as_bytes()).chain(&b"]"[..]);
    documents(json.as_bytes(), first.number).or_else(|| documents(as_list(), first.number))
}

fn is_trailing(symbol: char) -> bool {
    matches!(symbol, ',' | '`') || symbol.is_whitespace()
}

fn documents(bytes: impl Read, first_line: usize) -> Option<Collection> {
    let progress = Progress { line: Cell::new(first_line), ..Progress::default() };
    let mut parser = serde_json::Deserializer::from_reader(Counted { bytes, line: &progress.line });
    let mut entries = Vec::new();
    while parser.end().is_err() {
        entries.extend((&progress).deserialize(&mut parser).ok()?.into_entries());
    }
    // A full grid is the solution of another, wherever it stands.
    entries.retain(|entry| !entry.grid.as_ref().is_ok_and(|grid| grid.empty_count() == 0));
    let caveats = progress.left_out.get().map(|line| Caveat::LaterState { line }).into_iter().collect();
    let has_puzzle = progress.has_cells.get() && !entries.is_empty();
    has_puzzle.then(|| Collection { caveats, ..Collection::of(Source::Text, entries) })
}

#[derive(Default)]
struct Progress {
    line: Cell<usize>,
    /// Some array held a cell in each item. Puzzles that are only strings are the tolerant reader's.
    has_cells: Cell<bool>,
    left_out: Cell<Option<usize>>,
}

/// Counts the lines that the parser has taken, since it only tells them in an error.
struct Counted<'a, R> {
    bytes: R,
    line: &'a Cell<usize>,
}

impl<R: Read> Read for Counted<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.bytes.read(buffer)?;
        self.line.update(|line| line + memchr::memchr_iter(b'\n', &buffer[..length]).count());
        Ok(length)
    }
}

/// What a JSON value is to us.
enum Value {
    Cell(Symbol),
    /// A row, or a whole grid.
    Cells(Cells),
    /// What was found further in, which is mostly nothing.
    Puzzles(Vec<Entry>),
}

struct Cells {
    line: usize,
    symbols: Vec<Symbol>,
}

impl Value {
    fn into_entries(self) -> Vec<Entry> {
        match self {
            Self::Cell(_) => Vec::new(),
            Self::Cells(cells) => cells.into_whole().into_iter().collect(),
            Self::Puzzles(entries) => entries,
        }
    }
}

impl Cells {
    fn highest(&self) -> usize {
        self.symbols.iter().filter_map(|symbol| symbol.value()).max().unwrap_or(0)
    }

    /// The puzzle that they are by themselves, even a broken one, unless they are some other list of numbers.
    fn into_whole(self) -> Option<Entry> {
        let is_small = self.symbols.len() == Size::Four.area() && self.highest() <= Size::Four.side();
        let is_large = self.symbols.len() > WIDEST_ROW && self.highest() <= Size::Sixteen.side();
        let grid = || symbol::grid(&self.symbols).map_err(|(_, cause)| cause);
        (is_small || is_large).then(|| Entry::unmarked(self.line, grid()))
    }
}

/// The puzzles of an array of arrays, which are the rows of grids or else a grid each.
fn of_rows(rows: Vec<Cells>) -> Vec<Entry> {
    let size = commonest(rows.iter().map(|row| row.symbols.len())).and_then(Size::from_side);
    let are_small_grids = || rows.iter().all(|row| row.highest() <= Size::Four.side());
    let Some(side) = size.filter(|&size| size != Size::Sixteen || !are_small_grids()).map(Size::side) else {
        return rows.into_iter().filter_map(Cells::into_whole).collect();
    };
    if !rows.len().is_multiple_of(side) {
        return vec![Entry::unmarked(rows[0].line, Err(Cause::RowCount { found: rows.len(), side }))];
    }
    let grid = |rows: &[Cells]| {
        if let Some(row) = rows.iter().find(|row| row.symbols.len() != side) {
            return Err(Cause::RowLength { found: row.symbols.len(), side }.at(row.line));
        }
        let symbols: Vec<_> = rows.iter().flat_map(|row| row.symbols.iter().copied()).collect();
        symbol::grid(&symbols).map_err(|(at, cause)| cause.at(rows[at / side].line))
    };
    rows.chunks(side).map(|rows| Entry::of(rows[0].line, grid(rows))).collect()
}

impl<'de> DeserializeSeed<'de> for &Progress {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<Value, D::Error> {
        parser.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for &Progress {
    type Value = Value;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("any value")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Cell(Symbol::Gap))
    }

    fn visit_bool<E>(self, _: bool) -> Result<Value, E> {
        Ok(Value::Cell(Symbol::Letter(UNKNOWN)))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Value, E> {
        Ok(Value::Cell(Symbol::Number(number.try_into().unwrap_or(u16::MAX))))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Value, E> {
        Ok(Value::Cell(Symbol::of_field(&number.to_string())))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Value, E> {
        Ok(Value::Cell(Symbol::of_field(&number.to_string())))
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        let symbols: Vec<_> = text.bytes().map(Symbol::of).collect();
        let is_lettered = matches!(Size::from_area(text.len()), Some(Size::Twelve | Size::Sixteen));
        let are_cells =
            text.len() >= Size::Four.side() && (is_lettered || !symbols.iter().any(|cell| cell.is_letter()));
        Ok(match are_cells {
            true => Value::Cells(Cells { line: self.line.get(), symbols }),
            false => Value::Cell(Symbol::of_field(text)),
        })
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        let line = self.line.get();
        let (mut symbols, mut rows, mut entries) = (Vec::new(), Vec::new(), Vec::new());
        while let Some(item) = items.next_element_seed(self)? {
            match item {
                Value::Cell(symbol) => symbols.push(symbol),
                Value::Cells(cells) => rows.push(cells),
                Value::Puzzles(found) => entries.extend(found),
            }
        }
        if rows.is_empty() && entries.is_empty() && symbols.iter().any(|symbol| !symbol.is_letter()) {
            self.has_cells.update(|has| has || symbols.len() >= Size::Four.side());
            return Ok(Value::Cells(Cells { line, symbols }));
        }
        entries.extend(of_rows(rows));
        entries.sort_by_key(|entry| entry.line);
        Ok(Value::Puzzles(entries))
    }

    /// The members of one object may be states of one puzzle, such as `initial` and `current`, in either order.
    fn visit_map<A: MapAccess<'de>>(self, mut members: A) -> Result<Value, A::Error> {
        let mut found: Vec<Vec<Entry>> = Vec::new();
        while members.next_key::<IgnoredAny>()?.is_some() {
            found.extend(Some(members.next_value_seed(self)?.into_entries()).filter(|entries| !entries.is_empty()));
        }
        found.dedup_by(|second, first| {
            let ([Entry { grid: Ok(one), .. }], [Entry { grid: Ok(other), .. }]) = (&first[..], &second[..]) else {
                return false;
            };
            let (keeps_first, keeps_second) = (is_later_state(other, one), is_later_state(one, other));
            let is_news = one != other && one.empty_count() > 0 && other.empty_count() > 0;
            if keeps_second && !keeps_first {
                std::mem::swap(first, second);
            }
            if is_news && (keeps_first || keeps_second) {
                self.left_out.update(|line| line.or(Some(second[0].line)));
            }
            keeps_first || keeps_second
        });
        Ok(Value::Puzzles(found.into_iter().flatten().collect()))
    }
}
