//! The teacher's table, and a child's page.

use jiff::tz::TimeZone;

use super::cells::{Sheet, Value, WorkbookError, day, workbook};
use super::games::history;
use crate::class::{Class, ClassWork, Difficulty, Row, Standing, Summary, Table, Task, TaskProgress};
use crate::words::{Language, Tell, say};

/// A row for each child, and for each task their standing and how many of its puzzles are done.
pub(crate) fn table_workbook(class: &Class, work: &ClassWork, language: Language) -> Result<Vec<u8>, WorkbookError> {
    let mut headings = totals_headings(language);
    for (number, task) in (1..).zip(&class.tasks) {
        headings.push(format!("{number}. {}", task.title(language)));
        headings.push(format!("{number}. {}", say!(language, "mark-done")));
    }
    let task = |own: &Option<TaskProgress>| match own {
        Some(progress) => [Value::Standing(progress.standing), count(progress.done())],
        None => [Value::Empty, Value::Empty],
    };
    let row = |row: Row| totals(&row).into_iter().chain(row.tasks.iter().flat_map(task)).collect();
    let rows = Box::new(Table::of(class, work).rows.into_iter().map(row));
    workbook(vec![Sheet { name: say!(language, "sheet-class"), headings, rows }], language)
}

/// A sheet each for the totals, the tasks, what is hard and the history.
pub(crate) fn summary_workbook(
    summary: &Summary<'_>,
    zone: &TimeZone,
    language: Language,
) -> Result<Vec<u8>, WorkbookError> {
    let path = Sheet {
        name: say!(language, "report-path"),
        headings: totals_headings(language),
        rows: Box::new(std::iter::once(totals(&summary.row))),
    };
    let task = |(task, progress): &(&Task, TaskProgress)| {
        let (title, due) = (Value::Text(task.title(language)), task.due.map_or(Value::Empty, day));
        vec![title, due, Value::Standing(progress.standing), count(progress.done()), count(progress.puzzles.len())]
    };
    let tasks = Sheet {
        name: say!(language, "report-tasks"),
        headings: vec![
            say!(language, "report-task"),
            say!(language, "report-due"),
            say!(language, "report-now"),
            say!(language, "mark-done"),
            say!(language, "report-puzzles"),
        ],
        rows: Box::new(summary.tasks.iter().map(task)),
    };
    let difficulty = |hard: &Difficulty| vec![Value::Text(hard.technique.tell(language)), count(hard.games)];
    let hard = Sheet {
        name: say!(language, "report-hard"),
        headings: vec![say!(language, "report-technique"), say!(language, "report-games")],
        rows: Box::new(summary.difficulties.iter().map(difficulty)),
    };
    workbook(vec![path, tasks, hard, history(summary.attempts, zone, language)], language)
}

fn totals_headings(language: Language) -> Vec<String> {
    vec![
        say!(language, "nickname"),
        say!(language, "report-group"),
        say!(language, "report-now"),
        say!(language, "report-stage"),
        say!(language, "report-stars"),
        say!(language, "report-attempts"),
        Standing::DoneAlone.tell(language),
        Standing::DoneWithHelp.tell(language),
        say!(language, "sheet-help"),
        say!(language, "sheet-seconds"),
    ]
}

fn totals(row: &Row) -> Vec<Value> {
    let group = row.child.group.as_ref().map_or(Value::Empty, |group| Value::Text(group.to_string()));
    let mut values = vec![Value::Text(row.child.name.to_string()), group, Value::Standing(row.now.standing)];
    values.extend([row.stage.number(), row.stars, row.attempts, row.won_alone, row.won_with_help].map(count));
    values.extend([row.help, row.time.as_secs()].map(|total| Value::Number(total as f64)));
    values
}

fn count(count: usize) -> Value {
    Value::Number(count as f64)
}
