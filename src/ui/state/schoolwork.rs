//! How far a child has come with what the teacher has set.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use crate::class::{Child, Class, TaskId};
use crate::engine::Grid;
use crate::record::{Attempt, Mark, Outcome};

/// It follows from the class and the whole history, so a win counts before any exchange. A guest's is empty.
#[derive(Debug, Default)]
pub(in crate::ui) struct Schoolwork {
    /// By givens, since a games file's own marks stay on its computer.
    pub(in crate::ui) marks: Arc<HashMap<Grid, Mark>>,
    won: HashSet<Grid>,
    /// The tasks with a puzzle left, newest first.
    pub(in crate::ui) open: Vec<TaskId>,
    /// For the puzzles that are left. One that is in two tasks has the lower limit.
    help_limits: HashMap<Grid, u32>,
}

impl Schoolwork {
    pub(super) fn of(class: &Class, child: &Child, history: &[Attempt]) -> Self {
        let (mut work, mut marks) = (Self::default(), HashMap::new());
        for attempt in history.iter().filter(|attempt| attempt.player == child.name) {
            let mark = marks.entry(attempt.givens.clone()).or_default();
            *mark = attempt.outcome.mark(*mark);
            work.won.extend((attempt.outcome == Outcome::Done).then(|| attempt.givens.clone()));
        }
        for (task, puzzles) in class.tasks_of(child).rev() {
            let left: Vec<_> = puzzles.iter().filter(|givens| !work.won.contains(givens)).collect();
            work.open.extend((!left.is_empty()).then_some(task.id));
            let Some(limit) = task.help_limit else { continue };
            for givens in left {
                let lowest = work.help_limits.entry(givens.clone()).or_insert(limit);
                *lowest = limit.min(*lowest);
            }
        }
        Self { marks: Arc::new(marks), ..work }
    }

    pub(in crate::ui) fn has_won(&self, givens: &Grid) -> bool {
        self.won.contains(givens)
    }

    pub(in crate::ui) fn has_help_limits(&self) -> bool {
        !self.help_limits.is_empty()
    }

    /// How often help may be taken at this puzzle. A copy typed in with more digits gets none of its own.
    pub(in crate::ui) fn help_limit(&self, givens: &Grid) -> Option<u32> {
        let is_copy_of = |set: &Grid| {
            let mut cells = set.cells().iter().zip(givens.cells());
            set.size() == givens.size() && cells.all(|(given, copied)| given.is_none() || given == copied)
        };
        self.help_limits.get(givens).copied().or_else(|| self.help_limits.keys().any(is_copy_of).then_some(0))
    }
}
