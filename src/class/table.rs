//! The teacher's table: a row for each child.

use std::time::Duration;

use super::ids::TaskId;
use super::roll::{Child, Class};
use super::standing::{Standing, TaskProgress};
use super::task::Task;
use super::work::ClassWork;
use crate::game::{Route, Stage};
use crate::record::{Attempt, Outcome};
use crate::words::Language;

const COLUMNS: [&str; 10] =
    ["player", "group", "standing", "stage", "stars", "attempts", "won_alone", "won_with_help", "help", "seconds"];

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Table {
    /// Each task with its heading, which is the same in every language.
    pub(crate) tasks: Vec<(TaskId, String)>,
    /// The children who have not been removed, in the order of their names.
    pub(crate) rows: Vec<Row>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Row {
    pub(crate) child: Child,
    /// Stuck if the child is stuck at the puzzle that they last had. Otherwise at the task that they are working on,
    /// or else the latest that is not done, or else the latest, or else in free play.
    pub(crate) now: TaskProgress,
    /// For each of the table's tasks, unless it is not this child's.
    pub(crate) tasks: Vec<Option<TaskProgress>>,
    /// The furthest that is open.
    pub(crate) stage: Stage,
    pub(crate) stars: usize,
    pub(crate) attempts: usize,
    pub(crate) won_alone: usize,
    pub(crate) won_with_help: usize,
    /// These two are of the games that have ended.
    pub(crate) help: u64,
    pub(crate) time: Duration,
}

/// A cell for a spreadsheet.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Field {
    Text(String),
    Number(u64),
    Empty,
}

impl Table {
    pub(crate) fn of(class: &Class, work: &ClassWork) -> Self {
        let heading =
            |(number, task): (usize, &Task)| (task.id, format!("task {number}: {}", task.title(Language::English)));
        let rows = class.present().map(|child| Row::of(child, class, work)).collect();
        Self { tasks: (1..).zip(&class.tasks).map(heading).collect(), rows }
    }

    /// The header, and then the rows. Each task has two columns: the standing, and the number of puzzles done.
    pub(crate) fn fields(&self) -> Vec<Vec<Field>> {
        let tasks = self.tasks.iter().flat_map(|(_, heading)| [heading.clone(), format!("{heading} (done)")]);
        let header = COLUMNS.map(str::to_owned).into_iter().chain(tasks).map(Field::Text).collect();
        std::iter::once(header).chain(self.rows.iter().map(Row::fields)).collect()
    }
}

impl Row {
    pub(crate) fn of(child: &Child, class: &Class, work: &ClassWork) -> Self {
        let theirs: Vec<_> =
            class.tasks_of(child).map(|(task, puzzles)| (task.id, work.progress(child.id, puzzles))).collect();
        let mut in_order = theirs.iter().peekable();
        let progress_at = |task: &Task| in_order.next_if(|(id, _)| *id == task.id).map(|(_, found)| found.clone());
        let open = theirs.iter().rfind(|(_, progress)| !progress.standing.is_done());
        let is_on_screen = |task| {
            work.on_screen(child.id)
                .is_some_and(|givens| class.task(task).is_some_and(|task| task.puzzles_of(child.id).contains(givens)))
        };
        let open = theirs.iter().rfind(|(task, progress)| !progress.standing.is_done() && is_on_screen(*task)).or(open);
        let free = work.free_play(child.id);
        let now = match open.or(theirs.last()).map(|(_, progress)| progress.clone()) {
            Some(task) if free.standing == Standing::Stuck => TaskProgress { puzzles: task.puzzles, ..free },
            task => task.unwrap_or(free),
        };
        let (attempts, path) = (work.attempts(child.id), work.path(child.id));
        let endings = || attempts.iter().filter(|attempt| attempt.outcome.ends_the_game());
        let is_helped_win = |attempt: &&Attempt| attempt.outcome == Outcome::Done && !attempt.is_unaided_win();
        Self {
            child: child.clone(),
            now,
            tasks: class.tasks.iter().map(progress_at).collect(),
            stage: path.reached(Route::Mainland),
            stars: Stage::all().map(|stage| path.stars(stage)).sum(),
            attempts: attempts.len(),
            won_alone: endings().filter(|attempt| attempt.is_unaided_win()).count(),
            won_with_help: endings().filter(is_helped_win).count(),
            help: endings().map(|attempt| u64::from(attempt.help)).sum(),
            time: endings().map(|attempt| attempt.time).sum(),
        }
    }

    fn fields(&self) -> Vec<Field> {
        let text = |text: &str| Field::Text(text.to_owned());
        let count = |count: usize| Field::Number(count as u64);
        let group = self.child.group.as_ref().map_or(Field::Empty, |group| text(group.as_str()));
        let mut fields = vec![text(self.child.name.as_str()), group, text(self.now.standing.name())];
        fields.extend([self.stage.number(), self.stars, self.attempts, self.won_alone, self.won_with_help].map(count));
        fields.extend([self.help, self.time.as_secs()].map(Field::Number));
        fields.extend(self.tasks.iter().flat_map(|task| match task {
            Some(progress) => [text(progress.standing.name()), count(progress.done())],
            None => [Field::Empty, Field::Empty],
        }));
        fields
    }
}
