//! Text and workbooks as rows of cells.

use super::heading::{Heading, Headings};
use super::list::{Assumption, NamesError};
use super::person::is_name;
use crate::format::lines::lines;
use crate::format::workbook::Table;
use crate::record::tidied;

/// A comma is the last choice, since it also stands in “Surname, Given”.
const DELIMITERS: [u8; 4] = *b"\t;|,";
/// As in a spreadsheet. A line of more names than this is past the limit anyway.
const MOST_COLUMNS: usize = 1 << 14;
/// The delimiter is judged by this many rows.
const SAMPLE: usize = 100;

#[derive(Debug, Clone)]
pub(super) struct Row {
    pub(super) line: usize,
    pub(super) cells: Vec<String>,
}

impl Row {
    /// `None` if it is blank.
    fn new<'a>(line: usize, cells: impl Iterator<Item = &'a str>) -> Option<Self> {
        let cells: Vec<String> = cells.take(MOST_COLUMNS).map(|cell| tidied(unquoted(cell))).collect();
        cells.iter().any(|cell| !cell.is_empty()).then_some(Self { line, cells })
    }

    pub(super) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub(super) fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }
}

#[derive(Debug, Default)]
pub(super) struct Sheet {
    /// Those that are not blank.
    pub(super) rows: Vec<Row>,
    is_parted_by_commas: bool,
    /// Each comma has a space after it, as people type them and programs do not.
    pub(super) is_typed: bool,
}

impl Sheet {
    pub(super) fn of_table(table: &Table) -> Self {
        let rows = (1..).zip(table.rows()).filter_map(|(line, cells)| Row::new(line, cells.into_iter()));
        Self { rows: rows.collect(), ..Self::default() }
    }

    /// Takes the delimiter that shows the most headings or, if there are none, the first that parts enough rows.
    pub(super) fn of_text(text: &str) -> Result<Self, NamesError> {
        // The CSV reader counts only line feeds. Excel's `sep=;` is no row.
        let kept = lines(text).map(|line| if line.text.starts_with("sep=") { "" } else { line.text });
        let text = kept.collect::<Vec<_>>().join("\n");
        let start = |text: &str, delimiter| Self::parted(text, delimiter, SAMPLE);
        let aligned = tabs_for_gaps(&text);
        let ways = DELIMITERS.map(|delimiter| (&text, delimiter)).into_iter().chain([(&aligned, b'\t')]);
        let by_headings = ways.rev().filter_map(|(text, delimiter)| {
            let sheet = start(text, delimiter);
            let Headings { place, known } = sheet.headings()?;
            Some(((known, sheet.rows[place].cells.len()), (text, delimiter)))
        });
        let parts_rows = |&delimiter: &u8| {
            let rows = start(&text, delimiter).rows;
            rows.iter().filter(|row| row.cells.len() > 1).count() * 3 >= rows.len()
        };
        let (text, delimiter) = match by_headings.max_by_key(|&(merit, _)| merit) {
            Some((_, way)) => way,
            None => (&text, DELIMITERS.into_iter().find(parts_rows).unwrap_or(b',')),
        };
        match open_quote(text, delimiter) {
            Some(line) => Err(NamesError::OpenQuote { line }),
            None => Ok(Self::parted(text, delimiter, usize::MAX)),
        }
    }

    fn parted(text: &str, delimiter: u8, most_rows: usize) -> Self {
        let rows = records(text, delimiter).filter_map(|(line, record)| Row::new(line, record.iter()));
        let is_parted_by_commas = delimiter == b',';
        let is_typed = is_parted_by_commas && text.split(',').skip(1).all(|rest| rest.starts_with(char::is_whitespace));
        Self { rows: rows.take(most_rows).collect(), is_parted_by_commas, is_typed }
    }

    pub(super) fn headings(&self) -> Option<Headings> {
        Headings::among(self.rows.iter().map(|row| row.cells.as_slice()))
    }

    /// The lines above the headings that are as wide as they are, and so might be children after all.
    pub(super) fn doubtful_titles(&self, place: usize) -> Vec<usize> {
        let width = self.rows[place].filled().count();
        self.rows[..place].iter().filter(|row| row.filled().count() >= width).map(|row| row.line).collect()
    }

    /// Leaves only the rows below the headings, which a list of several pages repeats.
    pub(super) fn take_headings(&mut self, place: usize) -> Result<Row, NamesError> {
        let headings = self.rows[place].clone();
        self.rows.drain(..=place);
        self.rows.retain(|row| !row.filled().eq(headings.filled()));
        let is_shifted = |row: &&Row| row.cells.iter().skip(headings.cells.len()).any(|cell| !cell.is_empty());
        match self.rows.iter().find(is_shifted).filter(|_| self.is_parted_by_commas) {
            Some(row) => Err(NamesError::MoreCellsThanHeadings { line: row.line }),
            None => Ok(headings),
        }
    }

    /// Where names follow each other along the lines, gives each a row of its own.
    pub(super) fn unfold_running_text(&mut self, assumptions: &mut Vec<Assumption>) {
        let names = |row: &Row| row.filled().filter(|cell| is_name(cell)).count();
        let lists = || self.rows.iter().filter(|row| row.filled().count() > 1);
        let is_all_names = lists().all(|row| names(row) == row.filled().count());
        let is_one_line = lists().count() == 1 && self.rows.iter().filter(|row| names(row) > 0).count() == 1;
        let is_prose = self.is_typed && self.rows.iter().any(|row| names(row) > 2);
        if !is_all_names || !(is_one_line || is_prose) {
            return;
        }
        if !is_one_line || lists().all(|row| names(row) == 2) {
            assumptions.push(Assumption::EachIsAChild);
        }
        let unfold = |Row { line, cells }| cells.into_iter().map(move |cell| (line, cell));
        let cells = std::mem::take(&mut self.rows).into_iter().flat_map(unfold);
        self.rows = cells.flat_map(|(line, cell)| parted_at_and(line, &cell)).collect();
    }
}

/// As at the end of “Ada, Ben and Cy”. Spanish and Italian are left out, since their word also joins surnames.
fn parted_at_and(line: usize, cell: &str) -> Vec<Row> {
    let words: Vec<&str> = cell.split(' ').collect();
    let names = words.split(|word| ["and", "und", "et", "&"].contains(word));
    names.filter_map(|name| Row::new(line, [name.join(" ").as_str()].into_iter())).collect()
}

/// Each with the line that it starts on.
fn records(text: &str, delimiter: u8) -> impl Iterator<Item = (usize, csv::StringRecord)> {
    let mut reader = csv::ReaderBuilder::new();
    reader.has_headers(false).flexible(true).delimiter(delimiter);
    reader.from_reader(text.as_bytes()).into_records().flatten().map(move |record| {
        // The reader places a record at the blank lines before it.
        let (line, byte) = record.position().map_or((1, 0), |start| (start.line() as usize, start.byte() as usize));
        (line + text.as_bytes()[byte..].iter().take_while(|&&byte| byte == b'\n').count(), record)
    })
}

/// The line of a quotation mark that is never closed, and so swallows the rows below it.
fn open_quote(text: &str, delimiter: u8) -> Option<usize> {
    let is_unbalanced = text.matches('"').count() % 2 == 1;
    let has_lines = |record: &csv::StringRecord| record.iter().any(|cell| cell.trim_end().contains('\n'));
    records(text, delimiter).find(|(_, record)| is_unbalanced && has_lines(record)).map(|(line, _)| line)
}

/// For columns that are lined up with spaces.
fn tabs_for_gaps(text: &str) -> String {
    let is_headings = |line: &str| line.split("  ").filter_map(Heading::of).count() > 1;
    let tabbed = |line: &str| line.split("  ").filter(|cell| !cell.trim().is_empty()).collect::<Vec<_>>().join("\t");
    if !text.lines().take(SAMPLE).any(is_headings) {
        return String::new();
    }
    text.lines().map(tabbed).collect::<Vec<_>>().join("\n")
}

/// The CSV reader leaves quotes that follow a space, and those of Excel's `="text"`.
fn unquoted(cell: &str) -> &str {
    let cell = cell.trim();
    let inside = |(open, close): (&str, &str)| cell.strip_prefix(open)?.strip_suffix(close);
    [("\"", "\""), ("=\"", "\""), ("'", "'"), ("“", "”")].into_iter().find_map(inside).unwrap_or(cell)
}
