use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};
use jiff::tz::{TimeZone, offset};

use super::cells::WorkbookError;
use super::*;
use crate::record::samples::{name, win};
use crate::record::{Attempt, Origin};
use crate::words::Language;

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
