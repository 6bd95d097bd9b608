//! A child's page, for paper and for spreadsheets.

use super::difficulty::Difficulty;
use super::error::ClassError;
use super::ids::ChildId;
use super::roll::Class;
use super::standing::{Standing, TaskProgress};
use super::table::{Field, Row};
use super::task::Task;
use super::work::ClassWork;
use crate::engine::Cancel;
use crate::game::Land;
use crate::record::{Attempt, Category, PathProgress, STARS_A_STAGE};
use crate::words::{Language, Tell, say};

const COLUMNS: [&str; 9] = ["player", "section", "item", "result", "count", "out_of", "help", "seconds", "date"];

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Summary<'a> {
    pub(crate) class_name: &'a str,
    pub(crate) row: Row,
    pub(crate) path: PathProgress,
    /// In the order in which they were set.
    pub(crate) tasks: Vec<(&'a Task, TaskProgress)>,
    pub(crate) difficulties: Vec<Difficulty>,
    /// Oldest first.
    pub(crate) attempts: &'a [Attempt],
}

impl<'a> Summary<'a> {
    /// This solves puzzles, so it is no work for the thread that draws.
    pub(crate) fn of(class: &'a Class, work: &'a ClassWork, id: ChildId, cancel: &Cancel) -> Result<Self, ClassError> {
        let row = Row::of(class.child(id).ok_or(ClassError::NoSuchChild)?, class, work);
        let tasks = class.tasks.iter().zip(&row.tasks).filter_map(|(task, own)| Some((task, own.clone()?))).collect();
        let difficulties = work.difficulties(id, cancel);
        if cancel.is_cancelled() {
            return Err(ClassError::Cancelled);
        }
        Ok(Self { class_name: &class.name, row, path: work.path(id), tasks, difficulties, attempts: work.attempts(id) })
    }

    /// The mainland's, and the islands on which the child has won a star.
    pub(crate) fn lands(&self) -> impl Iterator<Item = Land> {
        Land::ALL.into_iter().filter(|&land| !land.is_island() || self.stars_in(land).0 > 0)
    }

    /// Those won, and those that there are to win.
    pub(crate) fn stars_in(&self, land: Land) -> (usize, usize) {
        (land.stages().map(|stage| self.path.stars(stage)).sum(), land.stages().count() * STARS_A_STAGE)
    }

    /// The header, and a row for the stage and for each land, task, hard technique and attempt.
    pub(crate) fn fields(&self) -> Vec<Vec<Field>> {
        let text = |text: &str| Field::Text(text.to_owned());
        let count = |count: usize| Field::Number(count as u64);
        let row = |section: &str, item: &str, rest: Vec<Field>| -> Vec<Field> {
            let start = [text(self.row.child.name.as_str()), text(section), text(item)];
            start.into_iter().chain(rest).chain(std::iter::repeat(Field::Empty)).take(COLUMNS.len()).collect()
        };
        let (stage, none) = (self.row.stage, || Field::Empty);
        let mut rows =
            vec![COLUMNS.map(text).to_vec(), row("stage", stage.land().name(), vec![none(), count(stage.number())])];
        for land in self.lands() {
            let (won, all) = self.stars_in(land);
            rows.push(row("stars", land.name(), vec![none(), count(won), count(all)]));
        }
        for (task, progress) in &self.tasks {
            let due = task.due.map_or(Field::Empty, |due| Field::Text(due.to_string()));
            let (standing, all) = (text(progress.standing.name()), count(progress.puzzles.len()));
            rows.push(row(
                "task",
                &task.title(Language::English),
                vec![standing, count(progress.done()), all, none(), none(), due],
            ));
        }
        rows.extend(
            self.difficulties.iter().map(|hard| row("hard", hard.technique.name(), vec![none(), count(hard.games)])),
        );
        for attempt in self.attempts {
            let (help, seconds) = (Field::Number(attempt.help.into()), Field::Number(attempt.time.as_secs()));
            let (outcome, date) = (text(attempt.outcome.name()), Field::Text(format!("{:.0}", attempt.finished_at)));
            rows.push(row(
                "attempt",
                &kind_of(attempt, Language::English),
                vec![outcome, none(), none(), help, seconds, date],
            ));
        }
        rows
    }

    /// The attempts that ended a game, the latest first, each with what kind of puzzle it was.
    pub(crate) fn games(&self, language: Language) -> impl Iterator<Item = (&'a Attempt, String)> {
        let endings = self.attempts.iter().rev().filter(|attempt| attempt.outcome.ends_the_game());
        endings.map(move |attempt| (attempt, kind_of(attempt, language)))
    }
}

fn kind_of(attempt: &Attempt, language: Language) -> String {
    let Some(stage) = attempt.origin.stage() else { return attempt.category().tell(language) };
    let board = Category::of(&attempt.givens, None).tell(language);
    format!("{board} · {}", say!(language, "stage-number", number = stage.number()))
}

impl Tell for Standing {
    fn tell(&self, language: Language) -> String {
        say!(language, "report-standing", standing = self.name().replace(' ', "-"))
    }
}
