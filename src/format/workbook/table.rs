//! The cells of one sheet, and what all sheets together may hold.

use std::borrow::Cow;
use std::collections::BTreeMap;

use calamine::{Data, Sheet, SheetType, SheetVisible};

use crate::format::FormatError;
use crate::format::limits::{MOST_SHEET_CELLS, MOST_SHEETS, MOST_UNPACKED_BYTES};

/// A number from here on has lost digits, and must not pass for a puzzle that ends in empty cells.
const FIRST_ROUNDED: f64 = 1e15;
/// Stands for any date, which as a number of days would pass for cells.
const DATE: &str = "date";

/// What a workbook may still expand to.
pub(super) struct Room {
    cells: usize,
    bytes: usize,
}

impl Room {
    pub(super) fn new() -> Self {
        Self { cells: MOST_SHEET_CELLS, bytes: MOST_UNPACKED_BYTES }
    }

    pub(super) fn take(&mut self, cells: usize, bytes: usize) -> Result<(), FormatError> {
        let left = self.cells.checked_sub(cells).zip(self.bytes.checked_sub(bytes));
        (self.cells, self.bytes) = left.ok_or(FormatError::LargeWorkbook)?;
        Ok(())
    }
}

/// The names of the sheets that a person sees cells on.
pub(super) fn shown(sheets: &[Sheet]) -> Result<Vec<String>, FormatError> {
    if sheets.len() > MOST_SHEETS {
        return Err(FormatError::LargeWorkbook);
    }
    let is_shown = |sheet: &&Sheet| sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible;
    Ok(sheets.iter().filter(is_shown).map(|sheet| sheet.name.clone()).collect())
}

#[derive(Default)]
pub(in crate::format) struct Table {
    /// By row and column, from A1.
    fields: BTreeMap<(usize, usize), String>,
    rows: usize,
    columns: usize,
}

impl Table {
    /// The empty cells between A1 and this one take room too.
    pub(super) fn set(&mut self, row: usize, column: usize, value: &Data, room: &mut Room) -> Result<(), FormatError> {
        let field = field(value);
        if field.is_empty() {
            return Ok(());
        }
        let (rows, columns) = (self.rows.max(row + 1), self.columns.max(column + 1));
        room.take(rows.saturating_mul(columns) - self.rows * self.columns, field.len())?;
        (self.rows, self.columns) = (rows, columns);
        self.fields.insert((row, column), field);
        Ok(())
    }

    fn field(&self, row: usize, column: usize) -> &str {
        self.fields.get(&(row, column)).map_or("", String::as_str)
    }

    /// The cells of each row, with none for a date.
    pub(in crate::format) fn rows(&self) -> impl Iterator<Item = Vec<&str>> {
        let cell = |row, column| Some(self.field(row, column)).filter(|&field| field != DATE).unwrap_or_default();
        (0..self.rows).map(move |row| (0..self.columns).map(|column| cell(row, column)).collect())
    }

    pub(super) fn csv(&self) -> String {
        self.csv_of(self.rows, self.columns)
    }

    pub(super) fn csv_with_empty_edges(&self) -> String {
        self.csv_of(self.rows + 1, self.columns + 1)
    }

    fn csv_of(&self, rows: usize, columns: usize) -> String {
        let mut text = String::new();
        for row in 0..rows {
            for column in 0..columns {
                text.push_str(&quoted(self.field(row, column)));
                text.push(if column + 1 < columns { ',' } else { '\n' });
            }
        }
        text
    }
}

fn field(value: &Data) -> String {
    match value {
        Data::Float(number) if number.abs() >= FIRST_ROUNDED => format!("{number:.2E}").replace('E', "E+"),
        Data::DateTime(_) | Data::DateTimeIso(_) | Data::DurationIso(_) => DATE.to_owned(),
        _ => value.to_string(),
    }
}

fn quoted(text: &str) -> Cow<'_, str> {
    if text.contains([',', '"', '\n', '\r']) {
        format!("\"{}\"", text.replace('"', "\"\"")).into()
    } else {
        text.into()
    }
}
