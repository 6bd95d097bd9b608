//! Sheets of typed cells as the bytes of an .xlsx file.

use rust_xlsxwriter::{Color, ExcelDateTime, Format, FormatAlign, Workbook, XlsxError};

use crate::class::Standing;
use crate::record::Mark;
use crate::words::{Language, Tell, say};

/// With the heading, a sheet has 2^20 rows.
const MOST_ROWS: usize = (1 << 20) - 1;
const MOST_COLUMNS: usize = 1 << 14;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum WorkbookError {
    TooLarge,
    /// With the library's own words.
    Failed(String),
}

pub(super) enum Value {
    Empty,
    Text(String),
    Number(f64),
    Moment(ExcelDateTime),
    Day(ExcelDateTime),
    Mark(Mark),
    Standing(Standing),
}

pub(super) struct Sheet<'a> {
    pub(super) name: String,
    pub(super) headings: Vec<String>,
    pub(super) rows: Box<dyn ExactSizeIterator<Item = Vec<Value>> + 'a>,
}

/// Spreadsheets have no dates before 1900, so those are text.
pub(super) fn moment(time: jiff::civil::DateTime) -> Value {
    let year = u16::try_from(time.year()).unwrap_or_default();
    ExcelDateTime::from_ymd(year, time.month() as u8, time.day() as u8)
        .and_then(|day| day.and_hms(time.hour() as u16, time.minute() as u8, time.second()))
        .map_or_else(|_| Value::Text(time.to_string()), Value::Moment)
}

pub(super) fn day(date: jiff::civil::Date) -> Value {
    match moment(date.into()) {
        Value::Moment(midnight) => Value::Day(midnight),
        _ => Value::Text(date.to_string()),
    }
}

pub(super) fn workbook(sheets: Vec<Sheet<'_>>, language: Language) -> Result<Vec<u8>, WorkbookError> {
    if sheets.iter().any(|sheet| sheet.rows.len() > MOST_ROWS || sheet.headings.len() > MOST_COLUMNS) {
        return Err(WorkbookError::TooLarge);
    }
    let mut workbook = Workbook::new();
    let written = sheets.into_iter().try_for_each(|sheet| write(&mut workbook, sheet, language));
    written.and_then(|()| workbook.save_to_buffer()).map_err(|error| WorkbookError::Failed(error.to_string()))
}

/// All that a cell holds. Only the spelling of a huge variant is longer, and it shows that it was cut.
const LONGEST_TEXT: usize = 32_767;

fn write(
    workbook: &mut Workbook,
    Sheet { name, headings, rows }: Sheet<'_>,
    language: Language,
) -> Result<(), XlsxError> {
    // As text, a cell stays text when someone edits it.
    let text = Format::new().set_num_format("@");
    // Built-in formats 22 and 14 are a date with and without its time, in the reader's own order.
    let date = Format::new().set_num_format_index(22).set_align(FormatAlign::Left);
    let day = date.clone().set_num_format_index(14);
    let centred = Format::new().set_align(FormatAlign::Center);
    let filled = |colour| text.clone().set_background_color(Color::RGB(colour));
    let new = (say!(language, "mark-new"), text.clone());
    let tried = (say!(language, "mark-tried"), filled(0xFFF1C9));
    let done = (say!(language, "mark-done"), filled(0xDDF3E4));

    let sheet = workbook.add_worksheet().set_name(name)?.set_landscape();
    sheet.write_row_with_format(0, 0, &headings, &Format::new().set_bold())?;
    sheet.set_freeze_panes(1, 1)?.autofilter(0, 0, rows.len() as u32, headings.len() as u16 - 1)?;
    let mut date_column = None;
    for (row, values) in (1..).zip(rows) {
        for (column, value) in (0..).zip(values) {
            match value {
                Value::Empty => continue,
                Value::Text(words) => sheet.write_string_with_format(
                    row,
                    column,
                    &words[..words.floor_char_boundary(LONGEST_TEXT)],
                    &text,
                )?,
                Value::Number(number) => sheet.write_number_with_format(row, column, number, &centred)?,
                Value::Moment(moment) => {
                    date_column = Some(column);
                    sheet.write_datetime_with_format(row, column, moment, &date)?
                }
                Value::Day(midnight) => sheet.write_datetime_with_format(row, column, midnight, &day)?,
                Value::Standing(standing) => {
                    let format = colour_of(standing).map_or_else(|| text.clone(), filled);
                    sheet.write_string_with_format(row, column, standing.tell(language), &format)?
                }
                Value::Mark(mark) => {
                    let (word, format) = match mark {
                        Mark::New => &new,
                        Mark::Tried => &tried,
                        Mark::Done => &done,
                    };
                    sheet.write_string_with_format(row, column, word, format)?
                }
            };
        }
    }
    sheet.set_autofit_max_width(360).autofit();
    // The library fits a date without its time, which would show as ###.
    if let Some(column) = date_column {
        sheet.set_column_width(column, 20)?;
    }
    Ok(())
}

fn colour_of(standing: Standing) -> Option<u32> {
    match standing {
        Standing::NotStarted => None,
        Standing::Playing => Some(0xDCE1FB),
        Standing::Stuck => Some(0xFDE0DE),
        Standing::DoneWithHelp => Some(0xFFF1C9),
        Standing::DoneAlone => Some(0xDDF3E4),
    }
}

impl Tell for WorkbookError {
    fn tell(&self, language: Language) -> String {
        match self {
            Self::TooLarge => say!(language, "sheet-too-large"),
            Self::Failed(cause) => say!(language, "sheet-failed", cause = cause),
        }
    }
}
