//! Tables for people to read, as .xlsx in their own language. Every cell has a type, so no text is taken for a formula.

use jiff::tz::TimeZone;
use rust_xlsxwriter::{Color, ExcelDateTime, Format, FormatAlign, Workbook, XlsxError};

use crate::format::Collection;
use crate::record::{Attempt, Mark, Nickname, Origin, Outcome};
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

enum Value {
    Empty,
    Text(String),
    Number(f64),
    Moment(ExcelDateTime),
    Mark(Mark),
}

/// A row for each attempt, with its date as the clocks in `zone` showed it.
pub(crate) fn history_workbook(
    attempts: &[Attempt],
    zone: &TimeZone,
    language: Language,
) -> Result<Vec<u8>, WorkbookError> {
    let headings = vec![
        say!(language, "nickname"),
        say!(language, "sheet-finished"),
        say!(language, "sheet-outcome"),
        say!(language, "sheet-seconds"),
        say!(language, "sheet-help"),
        say!(language, "new-size"),
        say!(language, "new-level"),
        say!(language, "sheet-origin"),
        say!(language, "sheet-number"),
        say!(language, "sheet-puzzle"),
        say!(language, "sheet-id"),
    ];
    let row = |attempt: &Attempt| {
        let (origin, number) = match &attempt.origin {
            Origin::File { path, number } => (path.display().to_string(), Value::Number(*number as f64)),
            Origin::Random => (say!(language, "tab-new-puzzle"), Value::Empty),
            Origin::Daily { .. } => (say!(language, "command-today"), Value::Empty),
            Origin::Stage { number } => (say!(language, "tab-path"), Value::Number(*number as f64)),
            Origin::Typed => (say!(language, "sheet-typed"), Value::Empty),
        };
        vec![
            Value::Text(attempt.player.to_string()),
            moment(zone.to_datetime(attempt.finished_at)),
            match attempt.outcome {
                Outcome::Done => Value::Mark(Mark::Done),
                Outcome::Tried => Value::Mark(Mark::Tried),
                Outcome::Revealed => Value::Text(say!(language, "scores-revealed")),
            },
            Value::Number(attempt.time.as_secs() as f64),
            Value::Number(attempt.help.into()),
            Value::Number(attempt.givens.size().side() as f64),
            attempt.level.map_or(Value::Empty, |level| Value::Text(level.tell(language))),
            Value::Text(origin),
            number,
            Value::Text(attempt.givens.to_string()),
            Value::Text(attempt.id.to_string()),
        ]
    };
    workbook(&say!(language, "sheet-history"), &headings, attempts.iter().map(row), language)
}

/// A column for each game, and for each player a row of marks and how many games are done.
pub(crate) fn class_workbook(
    players: &[Nickname],
    games: &Collection,
    language: Language,
) -> Result<Vec<u8>, WorkbookError> {
    let mut headings = vec![say!(language, "nickname"), say!(language, "mark-done")];
    headings.extend((1..=games.entries.len()).map(|number| say!(language, "game-number", number = number)));
    let row = |player: &Nickname| {
        let marks = || games.entries.iter().map(|entry| entry.marks.of(player));
        let done = marks().filter(|&mark| mark == Mark::Done).count();
        [Value::Text(player.to_string()), Value::Number(done as f64)]
            .into_iter()
            .chain(marks().map(Value::Mark))
            .collect()
    };
    workbook(&say!(language, "sheet-class"), &headings, players.iter().map(row), language)
}

/// Spreadsheets have no dates before 1900, so those are text.
fn moment(time: jiff::civil::DateTime) -> Value {
    let year = u16::try_from(time.year()).unwrap_or_default();
    ExcelDateTime::from_ymd(year, time.month() as u8, time.day() as u8)
        .and_then(|day| day.and_hms(time.hour() as u16, time.minute() as u8, time.second()))
        .map_or_else(|_| Value::Text(time.to_string()), Value::Moment)
}

fn workbook(
    name: &str,
    headings: &[String],
    rows: impl ExactSizeIterator<Item = Vec<Value>>,
    language: Language,
) -> Result<Vec<u8>, WorkbookError> {
    if rows.len() > MOST_ROWS || headings.len() > MOST_COLUMNS {
        return Err(WorkbookError::TooLarge);
    }
    write(name, headings, rows, language).map_err(|error| WorkbookError::Failed(error.to_string()))
}

fn write(
    name: &str,
    headings: &[String],
    rows: impl ExactSizeIterator<Item = Vec<Value>>,
    language: Language,
) -> Result<Vec<u8>, XlsxError> {
    // As text, a cell stays text when someone edits it.
    let text = Format::new().set_num_format("@");
    // Built-in format 22 is a date and time in the reader's own order.
    let date = Format::new().set_num_format_index(22).set_align(FormatAlign::Left);
    let centred = Format::new().set_align(FormatAlign::Center);
    let filled = |colour| text.clone().set_background_color(Color::RGB(colour));
    let new = (say!(language, "mark-new"), text.clone());
    let tried = (say!(language, "mark-tried"), filled(0xFFF1C9));
    let done = (say!(language, "mark-done"), filled(0xDDF3E4));

    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet().set_name(name)?.set_landscape();
    sheet.write_row_with_format(0, 0, headings, &Format::new().set_bold())?;
    sheet.set_freeze_panes(1, 1)?.autofilter(0, 0, rows.len() as u32, headings.len() as u16 - 1)?;
    let mut date_column = None;
    for (row, values) in (1..).zip(rows) {
        for (column, value) in (0..).zip(values) {
            match value {
                Value::Empty => continue,
                Value::Text(words) => sheet.write_string_with_format(row, column, words, &text)?,
                Value::Number(number) => sheet.write_number_with_format(row, column, number, &centred)?,
                Value::Moment(moment) => {
                    date_column = Some(column);
                    sheet.write_datetime_with_format(row, column, moment, &date)?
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
    workbook.save_to_buffer()
}

impl Tell for WorkbookError {
    fn tell(&self, language: Language) -> String {
        match self {
            Self::TooLarge => say!(language, "sheet-too-large"),
            Self::Failed(cause) => say!(language, "sheet-failed", cause = cause),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use calamine::{Data, Reader, Xlsx};
    use jiff::tz::offset;

    use super::*;
    use crate::record::samples::{name, win};

    /// The rows of the only sheet, which must hold no formula.
    fn cells(bytes: Vec<u8>) -> Vec<Vec<Data>> {
        let mut workbook = Xlsx::new(Cursor::new(bytes)).unwrap();
        let [sheet] = &workbook.sheet_names()[..] else { panic!("one sheet") };
        assert!(workbook.worksheet_formula(sheet).unwrap().is_empty());
        workbook.worksheet_range(sheet).unwrap().rows().map(<[_]>::to_vec).collect()
    }

    fn text(words: &str) -> Data {
        Data::String(words.to_owned())
    }

    #[test]
    fn the_history_has_numbers_as_numbers_and_a_local_date() {
        let attempt = Attempt {
            origin: Origin::File { path: "-a; b.txt".into(), number: 3 },
            finished_at: "2026-03-02T23:20:30Z".parse().unwrap(),
            ..win("Jörg", 61)
        };
        let bytes = history_workbook(&[attempt], &TimeZone::fixed(offset(1)), Language::German).unwrap();
        let [headings, row] = &cells(bytes)[..] else { panic!("two rows") };
        assert_eq!(headings[..4], ["Spitzname", "Datum", "Ergebnis", "Sekunden"].map(text));
        let Data::DateTime(finished) = row[1] else { panic!("{:?} is no date", row[1]) };
        assert_eq!(finished.to_ymd_hms_milli(), (2026, 3, 3, 0, 20, 30, 0));
        assert_eq!([&row[0], &row[2], &row[7]], [&text("Jörg"), &text("Gelöst"), &text("-a; b.txt")]);
        assert_eq!([3, 4, 5, 8].map(|column| row[column].clone()), [61.0, 0.0, 4.0, 3.0].map(Data::Float));
    }

    #[test]
    fn a_nickname_is_text_whatever_it_looks_like() {
        let names = ["=1+1", "007", "1.2", "TRUE", "@Cy", "<b>&\"", "_x0041_", "李"];
        let rows = cells(history_workbook(&names.map(|name| win(name, 1)), &TimeZone::UTC, Language::English).unwrap());
        assert_eq!(rows[1..].iter().map(|row| row[0].clone()).collect::<Vec<_>>(), names.map(text));
    }

    #[test]
    fn no_attempt_or_a_wild_date_still_gives_a_workbook() {
        let rows = |attempts: &[Attempt]| cells(history_workbook(attempts, &TimeZone::UTC, Language::French).unwrap());
        assert_eq!(rows(&[]).len(), 1);
        let early = Attempt { finished_at: "1601-01-01T00:00Z".parse().unwrap(), ..win("Ada", 1) };
        assert_eq!(rows(&[early])[1][1], text("1601-01-01T00:00:00"));
    }

    #[test]
    fn the_class_table_sets_players_against_games_and_counts_what_is_done() {
        let games = b"# Sudoku Steps games\n.42.3....1.....4 done: Ada\n1.34342.4..22143 tried: ada\n";
        let games = crate::format::read(games, None).unwrap();
        let rows = cells(class_workbook(&["Ada", "=B"].map(name), &games, Language::English).unwrap());
        assert_eq!(rows[0], ["Nickname", "Done", "Game 1", "Game 2"].map(text));
        assert_eq!(rows[1], [text("Ada"), Data::Float(1.0), text("Done"), text("Tried")]);
        assert_eq!(rows[2], [text("=B"), Data::Float(0.0), text("New"), text("New")]);
    }

    #[test]
    fn a_table_wider_than_a_sheet_is_refused() {
        let table = |count: usize| {
            let games = format!("# Sudoku Steps games\n{}", ".42.3....1.....4\n".repeat(count));
            class_workbook(&[name("Ada")], &crate::format::read(games.as_bytes(), None).unwrap(), Language::English)
        };
        assert_eq!(cells(table(16_382).unwrap())[1].len(), 16_384);
        assert_eq!(table(16_383), Err(WorkbookError::TooLarge));
    }
}
