//! The tables of `history.sqlite`, and an attempt as a row of them.

use std::path::PathBuf;
use std::time::Duration;

use rusqlite::types::{FromSqlError, Value, ValueRef};
use rusqlite::{Connection, OptionalExtension, Row, Statement, params_from_iter};
use rusqlite_migration::{M, Migrations};
use serde::de::{DeserializeOwned, IntoDeserializer, value};

use crate::record::{Attempt, Origin, exact_path};

/// Their number is the database's version. Add to them; never change one.
const MIGRATIONS: &[M<'_>] = &[M::up(
    "CREATE TABLE attempts (
        position     INTEGER PRIMARY KEY,
        id           TEXT NOT NULL UNIQUE,
        player       TEXT NOT NULL,
        player_key   TEXT NOT NULL,
        puzzle       TEXT NOT NULL,
        size         INTEGER NOT NULL,
        level        TEXT,
        outcome      TEXT NOT NULL,
        milliseconds INTEGER NOT NULL,
        help         INTEGER NOT NULL,
        finished_at  TEXT NOT NULL,
        origin       TEXT NOT NULL,
        file         TEXT,
        number       INTEGER,
        day          TEXT
    );
    CREATE TABLE mirrored (stamp TEXT NOT NULL);",
)];

const COLUMNS: &str =
    "id, player, player_key, puzzle, size, level, outcome, milliseconds, help, finished_at, origin, file, number, day";

pub(super) fn is_newer(database: &Connection) -> rusqlite::Result<bool> {
    Ok(database.pragma_query_value(None, "user_version", |row| row.get::<_, i64>(0))? > MIGRATIONS.len() as i64)
}

pub(super) fn migrate(database: &mut Connection) -> rusqlite_migration::Result<()> {
    Migrations::from_slice(MIGRATIONS).to_latest(database)
}

/// The stamp that the text history had when the rows last matched it.
pub(super) fn stamp(database: &Connection) -> rusqlite::Result<Option<String>> {
    database.query_row("SELECT stamp FROM mirrored", [], |row| row.get(0)).optional()
}

/// How far the rows match some attempts.
#[derive(Clone, Copy)]
pub(super) struct Agreement {
    /// How many rows at the start are right.
    matching: usize,
    /// The position of the first that is not.
    first_wrong: Option<i64>,
}

impl Agreement {
    pub(super) fn has_wrong_rows(self) -> bool {
        self.first_wrong.is_some()
    }
}

/// Makes the rows match the attempts, and leaves alone as many at the start as already do.
pub(super) fn mirror(
    database: &mut Connection,
    attempts: &[Attempt],
    Agreement { matching, first_wrong }: Agreement,
    stamp: &str,
) -> rusqlite::Result<()> {
    if first_wrong.is_none() && matching == attempts.len() && self::stamp(database)?.as_deref() == Some(stamp) {
        return Ok(());
    }
    let change = database.transaction()?;
    change.execute("DELETE FROM attempts WHERE position >= ?", [first_wrong])?;
    insert(&change, &attempts[matching..], stamp)?;
    change.commit()
}

pub(super) fn has(database: &Connection, attempt: &Attempt) -> rusqlite::Result<bool> {
    database.prepare("SELECT 1 FROM attempts WHERE id = ?")?.exists([attempt.id.to_string()])
}

pub(super) fn add(database: &mut Connection, attempt: &Attempt, stamp: &str) -> rusqlite::Result<()> {
    let change = database.transaction()?;
    insert(&change, std::slice::from_ref(attempt), stamp)?;
    change.commit()
}

pub(super) fn attempts(database: &Connection) -> rusqlite::Result<Vec<Attempt>> {
    select(database)?.query_map([], attempt)?.collect()
}

/// Passes over the rows that another program has made into something that is no attempt.
pub(super) fn legible_attempts(database: &Connection) -> rusqlite::Result<Vec<Attempt>> {
    select(database)?.query_map([], |row| Ok(attempt(row).ok()))?.filter_map(Result::transpose).collect()
}

fn select(database: &Connection) -> rusqlite::Result<Statement<'_>> {
    database.prepare(&format!("SELECT {COLUMNS} FROM attempts ORDER BY position"))
}

pub(super) fn compare(database: &Connection, attempts: &[Attempt]) -> rusqlite::Result<Agreement> {
    let mut query = database.prepare(&format!("SELECT {COLUMNS}, position FROM attempts ORDER BY position"))?;
    let (mut rows, mut matching) = (query.query([])?, 0);
    while let Some(row) = rows.next()? {
        let holds = |(column, value): (usize, &Value)| row.get_ref(column).is_ok_and(|found| found == value.into());
        if !attempts.get(matching).is_some_and(|attempt| values(attempt).iter().enumerate().all(holds)) {
            return Ok(Agreement { matching, first_wrong: Some(row.get("position")?) });
        }
        matching += 1;
    }
    Ok(Agreement { matching, first_wrong: None })
}

fn insert(database: &Connection, attempts: &[Attempt], stamp: &str) -> rusqlite::Result<()> {
    let sql = format!("INSERT INTO attempts ({COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
    let mut statement = database.prepare(&sql)?;
    for attempt in attempts {
        statement.execute(params_from_iter(values(attempt)))?;
    }
    database.execute("DELETE FROM mirrored", [])?;
    database.execute("INSERT INTO mirrored VALUES (?)", [stamp]).map(drop)
}

/// In the order of [`COLUMNS`].
fn values(attempt: &Attempt) -> [Value; 14] {
    let text = |text: &str| Value::Text(text.to_owned());
    let (file, number, day) = match &attempt.origin {
        Origin::File { path, number } => (path_value(path), Value::Integer(*number as i64), Value::Null),
        Origin::Daily { date } => (Value::Null, Value::Null, date.to_string().into()),
        Origin::Stage { number } => (Value::Null, Value::Integer(*number as i64), Value::Null),
        Origin::Random | Origin::Typed => (Value::Null, Value::Null, Value::Null),
    };
    [
        attempt.id.to_string().into(),
        text(attempt.player.as_str()),
        text(attempt.player.folded()),
        attempt.givens.to_string().into(),
        Value::Integer(attempt.givens.size().side() as i64),
        attempt.level.map_or(Value::Null, |level| text(level.name())),
        text(attempt.outcome.name()),
        Value::Integer(attempt.time.as_millis().try_into().unwrap_or(i64::MAX)),
        attempt.help.into(),
        attempt.finished_at.to_string().into(),
        text(attempt.origin.name()),
        file,
        number,
        day,
    ]
}

/// The inverse of [`values`].
fn attempt(row: &Row<'_>) -> rusqlite::Result<Attempt> {
    let origin = match row.get_ref(10)?.as_str()? {
        "file" => Origin::File { path: path(row.get_ref(11)?)?, number: row.get::<_, i64>(12)? as usize },
        "daily" => Origin::Daily { date: parsed(row, 13)? },
        "stage" => Origin::Stage { number: row.get::<_, i64>(12)? as usize },
        "typed" => Origin::Typed,
        _ => Origin::Random,
    };
    Ok(Attempt {
        id: parsed(row, 0)?,
        player: parsed(row, 1)?,
        origin,
        givens: parsed(row, 3)?,
        level: (row.get_ref(5)? != ValueRef::Null).then(|| parsed(row, 5)).transpose()?,
        outcome: parsed(row, 6)?,
        time: Duration::from_millis(row.get::<_, i64>(7)?.unsigned_abs()),
        help: row.get(8)?,
        finished_at: parsed(row, 9)?,
    })
}

/// Text is read as the text history reads it.
fn parsed<T: DeserializeOwned>(row: &Row<'_>, column: usize) -> rusqlite::Result<T> {
    let text = row.get_ref(column)?.as_str()?;
    Ok(T::deserialize(text.into_deserializer()).map_err(FromSqlError::other::<value::Error>)?)
}

/// A path that is not Unicode is a blob of the JSON that the text history has for it.
fn path_value(path: &std::path::Path) -> Value {
    let raw = || exact_path::serialize(path, serde_json::value::Serializer).unwrap_or_default().to_string();
    path.to_str().map_or_else(|| Value::Blob(raw().into()), |text| Value::Text(text.to_owned()))
}

fn path(value: ValueRef<'_>) -> Result<PathBuf, FromSqlError> {
    match value {
        ValueRef::Blob(raw) => {
            exact_path::deserialize(&mut serde_json::Deserializer::from_slice(raw)).map_err(FromSqlError::other)
        }
        _ => value.as_str().map(PathBuf::from),
    }
}
