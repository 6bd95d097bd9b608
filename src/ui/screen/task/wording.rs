//! A task in a child's words.

use jiff::civil::Date;

use crate::ui::screen::naming::day;
use crate::ui::state::{Assignment, Session};
use crate::words::{Language, say};

const DAYS_A_WEEK: i32 = 7;

/// A day that has passed is not named, and nothing counts down.
pub(super) fn when(due: Date, today: Date, language: Language) -> String {
    match (due - today).get_days() {
        ..0 => say!(language, "task-still-open"),
        0 => say!(language, "task-for-today"),
        1 => say!(language, "task-for-tomorrow"),
        2..DAYS_A_WEEK => say!(language, "task-for-weekday", weekday = due.weekday().to_monday_one_offset()),
        _ => say!(language, "task-for-day", date = day(due, language)),
    }
}

pub(super) fn help(limit: u32, language: Language) -> String {
    say!(language, "task-help-limit", count = limit)
}

pub(super) fn praise(session: &Session) -> String {
    let name = session.current.as_ref().map(ToString::to_string).unwrap_or_default();
    say!(session.language(), "win-title", name = name)
}

pub(super) fn spoken(assignment: Option<Assignment<'_>>, session: &Session, today: Date) -> String {
    let language = session.language();
    let Some(assignment) = assignment else { return say!(language, "task-none") };
    let left = assignment.left_from(0, session).count();
    if left == 0 {
        return [praise(session), say!(language, "task-all-done")].join(" ");
    }
    let sentences = [
        Some(say!(language, "task-spoken", count = left)),
        assignment.task.due.map(|due| format!("{}.", when(due, today, language).trim_end_matches('.'))),
        assignment.task.help_limit.map(|limit| format!("{}.", help(limit, language))),
        Some(say!(language, "task-spoken-play")),
    ];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
