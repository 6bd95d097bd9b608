//! The SQLite mirror, whatever is done to its file.

use std::fs;
use std::path::PathBuf;

use rusqlite::Connection;
use rusqlite::types::Value;

use super::home::*;
use crate::config::Backend;
use crate::store::*;

fn mirrored() -> (Home, PathBuf, Vec<Attempt>) {
    let home = Home::new(Backend::Sqlite);
    let attempts = [win("Ada", 40), win("ADA", 20), Attempt { help: 1, ..win("Ben", 10) }];
    let attempts = attempts.map(|attempt| home.record(attempt)).into();
    let file = home.path("data/history.sqlite");
    (home, file, attempts)
}

pub(super) fn query(home: &Home, sql: &str) -> Vec<String> {
    let database = Connection::open(home.path("data/history.sqlite")).unwrap();
    let mut statement = database.prepare(sql).unwrap();
    let width = statement.column_count();
    let shown = |value| match value {
        Value::Text(text) => text,
        Value::Integer(number) => number.to_string(),
        Value::Real(number) => number.to_string(),
        Value::Null | Value::Blob(_) => "-".to_owned(),
    };
    let cells = |row: &rusqlite::Row<'_>| (0..width).map(|column| row.get(column).map(shown)).collect();
    statement.query_map([], cells).unwrap().map(|cells: Result<Vec<_>, _>| cells.unwrap().join(" ")).collect()
}

fn rows(home: &Home) -> Vec<String> {
    query(home, "SELECT player, milliseconds FROM attempts ORDER BY position")
}

#[test]
fn every_change_reaches_the_table_at_once_and_without_a_warning() {
    let home = Home::new(Backend::Sqlite);
    let mut store = home.store();
    let again = win("Ada", 1);
    for attempt in [&again, &win("Ben", 2), &again] {
        store.record(attempt, &journal(1)).unwrap();
    }
    assert_eq!(rows(&home), ["Ada 1000", "Ben 2000"]);
    home.text().record(&win("Cy", 3), &journal(1)).unwrap();
    store.record(&win("Dee", 4), &journal(1)).unwrap();
    assert_eq!(rows(&home), ["Ada 1000", "Ben 2000", "Cy 3000", "Dee 4000"]);
    store.rename_player(&name("Ben"), &name("Bea"), None).unwrap();
    assert_eq!(rows(&home), ["Ada 1000", "Bea 2000", "Cy 3000", "Dee 4000"]);
    store.remove_player(&name("Ada"), None).unwrap();
    assert_eq!(rows(&home), ["Bea 2000", "Cy 3000", "Dee 4000"]);
    assert_eq!(store.take_warnings(), []);
}

#[test]
fn the_queries_in_the_manual_give_the_right_answers() {
    let (home, ..) = mirrored();
    home.record(home.attempt("Ben", FIRST, Outcome::Tried));
    home.record(home.attempt("Ada", SECOND, Outcome::Tried));
    home.record(home.attempt("Ada", SECOND, Outcome::Done));
    let blocks = include_str!("../../../docs/files.md").split("```sql").skip(1);
    let answers: Vec<_> = blocks.map(|block| query(&home, block.split("```").next().unwrap().trim())).collect();
    assert_eq!(
        answers,
        [vec!["ADA 4 easy 3 20", "Ben 4 easy 1 -"], vec![".42.3....1.....4 1 1", "1.34342.4..22143 1 1"]]
    );
}

#[test]
fn rows_changed_by_another_program_are_put_right() {
    let (home, file, attempts) = mirrored();
    for change in [
        "DELETE FROM attempts WHERE player = 'ADA'",
        "UPDATE attempts SET puzzle = x'00', help = -1 WHERE player = 'Ben'",
        "UPDATE attempts SET position = -position",
        "DELETE FROM attempts",
    ] {
        Connection::open(&file).unwrap().execute_batch(change).unwrap();
        let mut store = home.store();
        assert_eq!((store.history().as_ref(), store.take_warnings()), (Ok(&attempts), vec![]), "{change}");
        assert_eq!(rows(&home), ["Ada 40000", "ADA 20000", "Ben 10000"]);
    }
}

#[test]
fn a_corrupt_database_is_kept_aside_and_built_again() {
    let (home, file, attempts) = mirrored();
    let whole = fs::read(&file).unwrap();
    let scribbled = [&whole[..4096], &vec![0xAB; whole.len() - 4096]].concat();
    for (number, damage) in (1..).zip([&b"not a database".repeat(99), &scribbled, &whole[..5000]]) {
        fs::write(&file, damage).unwrap();
        let mut store = home.store();
        assert_eq!(store.history().unwrap(), attempts);
        assert_says(&store.take_warnings()[0], &file, "was damaged");
        assert_eq!(fs::read(file.with_added_extension(format!("damaged-{number}"))).unwrap(), damage);
        assert_eq!(rows(&home).len(), 3);
    }
}

#[test]
fn a_database_deleted_during_play_is_built_again() {
    let (home, file, _) = mirrored();
    let mut store = home.store();
    store.history().unwrap();
    fs::remove_file(&file).unwrap();
    store.record(&win("Cy", 5), &journal(1)).unwrap();
    assert_says(warning(&mut *store), &file, "built from your history");
    assert_eq!(rows(&home), ["Ada 40000", "ADA 20000", "Ben 10000", "Cy 5000"]);
}

#[test]
fn a_first_switch_to_the_database_gives_no_warning() {
    let home = Home::new(Backend::Sqlite);
    for attempt in [win("Ada", 1), win("Ben", 2)] {
        home.text().record(&attempt, &journal(1)).unwrap();
    }
    let mut store = home.store();
    assert_eq!((store.history().unwrap().len(), store.take_warnings()), (2, vec![]));
    assert_eq!(rows(&home), ["Ada 1000", "Ben 2000"]);
}

#[test]
fn a_locked_database_catches_up_when_it_is_free() {
    let (home, file, mut attempts) = mirrored();
    let other_program = Connection::open(&file).unwrap();
    other_program.execute_batch("BEGIN EXCLUSIVE").unwrap();
    let mut store = home.store();
    attempts.push(win("Cy", 5));
    store.record(&attempts[3], &journal(1)).unwrap();
    assert_eq!(store.history().unwrap(), attempts);
    assert_says(warning(&mut *store), &file, "database is locked");
    drop(other_program);
    store.record(&win("Dee", 6), &journal(1)).unwrap();
    assert_eq!(rows(&home)[3..], ["Cy 5000", "Dee 6000"]);
}

#[test]
fn a_database_from_a_newer_version_is_left_alone() {
    let (home, file, mut attempts) = mirrored();
    Connection::open(&file).unwrap().pragma_update(None, "user_version", 99).unwrap();
    let before = fs::read(&file).unwrap();
    attempts.push(home.record(win("Cy", 5)));
    let mut store = home.store();
    assert_eq!(store.history().unwrap(), attempts);
    assert_says(warning(&mut *store), &file, "newer version");
    assert_eq!(fs::read(&file).unwrap(), before);
}

#[test]
fn attempts_that_the_history_has_lost_are_brought_back() {
    let (home, _, attempts) = mirrored();
    let history = home.path("data/history.jsonl");
    let whole = fs::read_to_string(&history).unwrap();
    let lines: Vec<_> = whole.split_inclusive('\n').collect();
    let remains = [
        None,
        Some(String::new()),
        Some(lines[0].into()),
        Some(whole[..whole.len() - 30].into()),
        Some(lines[2].into()),
    ];
    for (remains, count) in remains.into_iter().zip(["3 results", "3 results", "2 results", "One result", "2 results"])
    {
        remains.map_or_else(|| fs::remove_file(&history), |text| fs::write(&history, text)).unwrap();
        let mut store = home.store();
        assert_eq!(store.history().as_ref(), Ok(&attempts));
        assert_says(store.take_warnings().pop().unwrap(), &history, count);
        assert_eq!((home.text().history().as_ref(), rows(&home).len()), (Ok(&attempts), 3));
    }
}

#[test]
fn a_history_emptied_during_play_loses_nothing_to_the_next_change() {
    type Change = fn(&mut dyn Store) -> Result<(), StoreError>;
    let changes: [Change; 3] = [
        |store| store.record(&win("Cy", 5), &journal(1)),
        |store| store.rename_player(&name("Ada"), &name("Zoë"), None),
        |store| store.remove_player(&name("Ada"), None),
    ];
    for (change, players) in changes.into_iter().zip(["Ada ADA Ben Cy", "Zoë Zoë Ben", "Ben"]) {
        let (home, ..) = mirrored();
        let mut store = home.store();
        store.history().unwrap();
        fs::write(home.path("data/history.jsonl"), "").unwrap();
        change(&mut *store).unwrap();
        for history in [home.text().history(), home.store().history()] {
            assert_eq!(history.unwrap().iter().map(|a| a.player.as_str()).collect::<Vec<_>>().join(" "), players);
        }
    }
}

#[test]
fn a_renaming_that_the_history_has_lost_is_brought_back_too() {
    let home = Home::new(Backend::Sqlite);
    home.settle("Ada");
    let earlier = fs::read(home.path("data/history.jsonl")).unwrap();
    home.store().rename_player(&name("Ada"), &name("Zoë"), None).unwrap();
    home.record(win("Zoë", 1));
    fs::write(home.path("data/history.jsonl"), earlier).unwrap();
    home.store().history().unwrap();
    assert_eq!(rows(&home), ["Zoë 30000", "Zoë 1000"]);
}

#[test]
fn a_database_whose_tables_were_changed_is_built_again() {
    for change in [
        "DROP TABLE attempts",
        "DROP TABLE mirrored",
        "PRAGMA user_version = 0",
        "PRAGMA user_version = -1",
        "ALTER TABLE attempts DROP COLUMN help",
        "UPDATE mirrored SET stamp = x'00'",
        "CREATE TRIGGER no BEFORE INSERT ON attempts BEGIN SELECT RAISE(ABORT, 'no'); END",
    ] {
        let (home, file, mut attempts) = mirrored();
        Connection::open(&file).unwrap().execute_batch(change).unwrap();
        attempts.push(home.record(win("Cy", 5)));
        assert_eq!(rows(&home), ["Ada 40000", "ADA 20000", "Ben 10000", "Cy 5000"], "{change}");
        let mut store = home.store();
        assert_eq!((store.history(), store.take_warnings()), (Ok(attempts), vec![]), "{change}");
    }
}

#[test]
fn building_again_first_saves_the_attempts_that_only_the_database_has() {
    let (home, file, attempts) = mirrored();
    Connection::open(&file).unwrap().execute_batch("PRAGMA user_version = 0").unwrap();
    fs::write(home.path("data/history.jsonl"), "").unwrap();
    assert_eq!(home.store().history(), Ok(attempts));
}
