//! Spreadsheets, and what they may expand to.

use std::io::{Cursor, Write};

use rust_xlsxwriter::Workbook;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::*;
use crate::format::limits::MOST_UNPACKED_BYTES;
use crate::record::Mark;

pub(super) fn archive(parts: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in parts {
        zip.start_file(name.as_ref(), SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        zip.write_all(bytes.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A sheet for each text, whose fields are parted by commas.
fn workbook(sheets: &[&str]) -> Workbook {
    let mut workbook = Workbook::new();
    for csv in sheets {
        let sheet = workbook.add_worksheet();
        for (row, line) in (0..).zip(csv.lines()) {
            for (column, field) in (0..).zip(line.split(',')).filter(|(_, field)| !field.is_empty()) {
                match field.parse::<u8>() {
                    Ok(number) => sheet.write(row, column, number).unwrap(),
                    Err(_) => sheet.write(row, column, field).unwrap(),
                };
            }
        }
    }
    workbook
}

pub(super) fn xlsx(sheets: &[&str]) -> Vec<u8> {
    workbook(sheets).save_to_buffer().unwrap()
}

fn ods_of(tables: &str) -> Vec<u8> {
    let spaces = r#"xmlns:office="o" xmlns:table="t" xmlns:text="x""#;
    archive(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest/>"),
        ("content.xml", &format!("<office:document-content {spaces}>{tables}</office:document-content>")),
    ])
}

fn ods_row(repeats: usize, cells: &[(usize, &str)]) -> String {
    let cell = |&(width, field): &(usize, &str)| {
        let start = format!("<table:table-cell table:number-columns-repeated=\"{width}\"");
        match field.parse::<u8>() {
            _ if field.is_empty() => format!("{start}/>"),
            Ok(number) => format!("{start} office:value-type=\"float\" office:value=\"{number}\"/>"),
            Err(_) => format!("{start} office:value-type=\"string\"><text:p>{field}</text:p></table:table-cell>"),
        }
    };
    let cells: String = cells.iter().map(cell).collect();
    format!("<table:table-row table:number-rows-repeated=\"{repeats}\">{cells}</table:table-row>")
}

/// As LibreOffice does, it runs equal cells together, and fills each sheet up to its last row and column.
pub(super) fn ods(sheets: &[&str]) -> Vec<u8> {
    let row = |line: &str| {
        let fields: Vec<_> = line.split(',').collect();
        let runs = fields.chunk_by(|one, next| one == next).map(|run| (run.len(), run[0]));
        ods_row(1, &runs.chain([(16_000, "")]).collect::<Vec<_>>())
    };
    let table = |(number, csv): (usize, &&str)| {
        let rows: String = csv.lines().map(row).collect();
        format!("<table:table table:name=\"{number}\">{rows}{}</table:table>", ods_row(1_000_000, &[(16_384, "")]))
    };
    ods_of(&sheets.iter().enumerate().map(table).collect::<String>())
}

fn csv(puzzle: &str, margin: &str) -> String {
    drawn(puzzle, |_, cells| format!("{margin}{}", cells.join(",").replace('.', "")))
}

#[test]
fn a_sheet_reads_as_its_csv() {
    let games = [FIRST_LINES, SECOND_LINES].join(",,,\n").replace(' ', ",");
    let titled = format!("Week 1,,,,,,,,,,\n,,,,,,,,,,\n{}", csv(NINE, ",,"));
    let broken = csv(NINE, "").replacen('8', "18", 1);
    for text in [&games, &titled, &broken, &csv(FIRST, ""), &csv(SIXTEEN, ""), file("labelled.csv"), file("pairs.csv")]
    {
        let expected = read(text.as_bytes(), None).unwrap();
        for bytes in [xlsx(&[text]), ods(&[text])] {
            let found = read(&bytes, None).unwrap();
            assert_eq!((&found.entries, found.reading), (&expected.entries, expected.reading), "{text}");
            assert_eq!(append(&bytes, &grid(SIX)), Err(EditError::NotGamesFile));
        }
    }
}

#[test]
fn an_empty_last_row_and_column_are_not_missed() {
    let nine: String = NINE_SOLVED
        .char_indices()
        .map(|(at, cell)| if at % 9 == 8 || at > 71 || at == 40 { '.' } else { cell })
        .collect();
    for save in [xlsx, ods] {
        for (above, margin) in [("", ""), ("\n", ","), ("Week 1\n\n", ",,")] {
            assert_eq!(entries(save(&[&[above, &csv(&nine, margin)].concat()])), [nine.as_str()]);
        }
        assert_eq!(entries(save(&[&csv(".14334124321....", "")])), [".14334124321...."]);
        assert!(entries(save(&[&csv(".4..2.1..21.....", "")]))[0].contains("3 cells wide"));
    }
}

#[test]
fn every_shown_sheet_is_read_but_for_an_answer() {
    let sheets = [&csv(NINE, ""), &csv(NINE_SOLVED, ""), "Notes", &csv(SIX, "")];
    assert_eq!(entries(ods(&sheets)), [NINE, SIX]);
    let mut workbook = workbook(&sheets);
    assert_eq!(entries(workbook.save_to_buffer().unwrap()), [NINE, SIX]);
    workbook.worksheet_from_index(3).unwrap().set_hidden(true);
    assert_eq!(entries(workbook.save_to_buffer().unwrap()), [NINE]);
}

#[test]
fn the_marks_of_a_sheet_go_into_its_copy() {
    let sheet = read(&xlsx(&[&FIRST_LINES.replace(' ', ",").replacen('\n', ",done: Zoë\n", 1)]), None).unwrap();
    let copy = read(write_copy(&sheet.entries).as_bytes(), None).unwrap();
    assert_eq!((&copy.entries[0].grid, copy.entries[0].marks.of(&name("Zoë"))), (&Ok(grid(FIRST)), Mark::Done));
}

#[test]
fn a_puzzle_that_a_sheet_rounded_is_not_read() {
    let mut workbook = Workbook::new();
    workbook.add_worksheet().write(0, 0, NINE.replace('.', "4").parse::<f64>().unwrap()).unwrap();
    assert!(entries(workbook.save_to_buffer().unwrap()).iter().all(|entry| entry.parse::<Grid>().is_err()));
}

#[test]
fn a_small_file_that_expands_without_end_is_refused() {
    let mut far = workbook(&[&csv(NINE, "")]);
    far.worksheet_from_index(0).unwrap().write(1_048_575, 16_383, 1).unwrap();
    let mut repeated = Workbook::new();
    repeated.add_worksheet().write_column(0, 0, vec!["x".repeat(30_000); 2000]).unwrap();
    let table = |rows: &[String]| ods_of(&format!("<table:table table:name=\"a\">{}</table:table>", rows.concat()));
    for bytes in [
        far.save_to_buffer().unwrap(),
        repeated.save_to_buffer().unwrap(),
        table(&[ods_row(6000, &[(16_000, "1")])]),
        table(&[ods_row(1, &[(1, "1")]), ods_row(5000, &[(1, "")]), ods_row(1, &[(16_000, ""), (1, "1")])]),
        table(&vec![ods_row(1, &[(16_000, ""), (1, "")]); 5000]),
        table(&[ods_row(1000, &[(100, "<text:s text:c=\"30000\"/>")])]),
        archive(&[("xl/workbook.xml", vec![b' '; MOST_UNPACKED_BYTES + 1])]),
    ] {
        assert_eq!(read(&bytes, None), Err(FormatError::LargeWorkbook));
    }
}

#[test]
fn other_archives_and_damaged_workbooks_say_so() {
    assert_eq!(read(&archive(&[("word/document.xml", NINE)]), None), Err(FormatError::NotText));
    assert_eq!(read(&archive(&[("xl/workbook.xml", "<")]), None), Err(FormatError::BadWorkbook));
    for bytes in [xlsx(&[file("sheet.csv")]), ods(&[file("sheet.csv")])] {
        assert_eq!(read(&bytes[..bytes.len() / 2], None), Err(FormatError::BadWorkbook));
    }
}
