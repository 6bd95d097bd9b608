//! Tables for a spreadsheet, as CSV. They are the same in every language.

use std::iter::once;
use std::path::Path;

use crate::class::{Field, Summary, Table};
use crate::format::Collection;
use crate::record::{Attempt, Nickname, Origin};

const HISTORY_COLUMNS: [&str; 12] = [
    "player",
    "puzzle",
    "outcome",
    "seconds",
    "help",
    "size",
    "level",
    "finished_at",
    "origin",
    "file",
    "number",
    "id",
];

/// A header, and a row for each attempt.
pub(crate) fn history_csv(attempts: &[Attempt]) -> String {
    let row = |attempt: &Attempt| {
        let (file, number) = match &attempt.origin {
            Origin::File { path, number } => (path.as_path(), number.to_string()),
            Origin::Stage { number } => (Path::new(""), number.to_string()),
            _ => (Path::new(""), String::new()),
        };
        [
            as_text(attempt.player.as_str()),
            attempt.givens.to_string(),
            attempt.outcome.name().to_owned(),
            attempt.time.as_secs().to_string(),
            attempt.help.to_string(),
            attempt.givens.size().side().to_string(),
            attempt.level.map(|level| level.name().to_owned()).unwrap_or_default(),
            format!("{:.0}", attempt.finished_at),
            attempt.origin.name().to_owned(),
            as_text(&file.to_string_lossy()),
            number,
            attempt.id.to_string(),
        ]
    };
    table(once(HISTORY_COLUMNS.map(str::to_owned)).chain(attempts.iter().map(row)))
}

/// A column for each game, and a row of marks for each player.
pub(crate) fn class_csv(players: &[Nickname], games: &Collection) -> String {
    let header = once("player".to_owned()).chain((1..=games.entries.len()).map(|number| number.to_string()));
    let row = |player: &Nickname| -> Vec<String> {
        let marks = games.entries.iter().map(|entry| entry.marks.of(player).name().to_owned());
        once(as_text(player.as_str())).chain(marks).collect()
    };
    table(once(header.collect()).chain(players.iter().map(row)))
}

/// The teacher's table, a child a row.
pub(crate) fn table_csv(class: &Table) -> String {
    of_fields(class.fields())
}

/// A child's page, a fact a row.
pub(crate) fn summary_csv(summary: &Summary<'_>) -> String {
    of_fields(summary.fields())
}

fn of_fields(rows: Vec<Vec<Field>>) -> String {
    let cell = |field| match field {
        Field::Text(text) => as_text(&text),
        Field::Number(number) => number.to_string(),
        Field::Empty => String::new(),
    };
    table(rows.into_iter().map(|row| row.into_iter().map(cell)))
}

fn table(mut rows: impl Iterator<Item = impl IntoIterator<Item = String>>) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    rows.try_for_each(|row| writer.write_record(row)).expect("the rows are equally long");
    String::from_utf8_lossy(&writer.into_inner().expect("memory takes every write")).into_owned()
}

/// Puts an apostrophe before what a spreadsheet would run as a formula.
fn as_text(field: &str) -> String {
    const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
    let guard = |part: &str| {
        let is_formula = part.trim_start_matches(|c: char| c.is_whitespace() || c == '"').starts_with(FORMULA_SIGNS);
        if is_formula { format!("'{part}") } else { part.to_owned() }
    };
    // Where the decimal mark is a comma, a spreadsheet starts a cell at each semicolon.
    field.split_inclusive([';', '\t', '\r', '\n']).map(guard).collect()
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::record::samples::{name, win};

    #[test]
    fn the_history_has_a_header_and_a_row_for_each_attempt() {
        let attempt = Attempt {
            origin: Origin::File { path: "-a, b.txt".into(), number: 3 },
            time: Duration::from_millis(61_900),
            finished_at: "2026-03-02T10:20:30.456Z".parse().unwrap(),
            ..win("=1+1", 0)
        };
        let header = "player,puzzle,outcome,seconds,help,size,level,finished_at,origin,file,number,id\n";
        let row = "'=1+1,.42.3....1.....4,done,61,0,4,easy,2026-03-02T10:20:30Z,file,\"'-a, b.txt\",3";
        assert_eq!(history_csv(&[]), header);
        assert_eq!(history_csv(std::slice::from_ref(&attempt)), format!("{header}{row},{}\n", attempt.id));
    }

    #[test]
    fn the_class_table_sets_players_against_games() {
        let games = b"# Sudoku Steps games\n.42.3....1.....4 done: Ada\n1.34342.4..22143 tried: ada; done: \"@Cy\"\n";
        let table = class_csv(&["Ada", "B \"b\"", "@Cy"].map(name), &crate::format::read(games, None).unwrap());
        assert_eq!(table, "player,1,2\nAda,done,tried\n\"B \"\"b\"\"\",new,new\n'@Cy,new,done\n");
    }

    #[test]
    fn no_cell_starts_a_formula() {
        for (field, kept) in [("+1", "'+1"), ("＝1", "'＝1"), ("a; =1", "a;' =1"), ("Anne-Marie", "Anne-Marie")] {
            assert_eq!(as_text(field), kept);
        }
    }
}
