//! The history, and a games file's marks.

use jiff::tz::TimeZone;

use super::cells::{Sheet, Value, WorkbookError, moment, workbook};
use crate::format::Collection;
use crate::record::{Attempt, Mark, Nickname, Origin, Outcome};
use crate::words::{Language, Tell, say};

/// A row for each attempt, with its date as the clocks in `zone` showed it.
pub(crate) fn history_workbook(
    attempts: &[Attempt],
    zone: &TimeZone,
    language: Language,
) -> Result<Vec<u8>, WorkbookError> {
    workbook(vec![history(attempts, zone, language)], language)
}

pub(super) fn history<'a>(attempts: &'a [Attempt], zone: &'a TimeZone, language: Language) -> Sheet<'a> {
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
    let row = move |attempt: &Attempt| {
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
    Sheet { name: say!(language, "sheet-history"), headings, rows: Box::new(attempts.iter().map(row)) }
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
    workbook(
        vec![Sheet { name: say!(language, "sheet-class"), headings, rows: Box::new(players.iter().map(row)) }],
        language,
    )
}
