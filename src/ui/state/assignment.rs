//! The current player's tasks, as the screens ask for them.

use std::cmp::{Ordering, Reverse};

use jiff::civil::Date;

use super::action::Action;
use super::session::Session;
use crate::class::{Task, TaskId};
use crate::engine::Grid;
use crate::format::Entry;
use crate::game::Stage;
use crate::record::{Mark, Origin};
use crate::ui::work::{Job, PuzzleSource};

/// A task, with the current player's puzzles of it.
#[derive(Debug, Clone, Copy)]
pub(in crate::ui) struct Assignment<'a> {
    pub(in crate::ui) task: &'a Task,
    pub(in crate::ui) puzzles: &'a [Grid],
}

impl Assignment<'_> {
    pub(in crate::ui) fn place_of(self, givens: &Grid) -> Option<usize> {
        self.puzzles.iter().position(|puzzle| puzzle == givens)
    }

    pub(in crate::ui) fn done(self, session: &Session) -> usize {
        self.puzzles.iter().filter(|givens| session.schoolwork.has_won(givens)).count()
    }

    /// The places of the puzzles that are left, from this one on and round again.
    pub(in crate::ui) fn left_from(self, first: usize, session: &Session) -> impl Iterator<Item = usize> {
        let places = (first..self.puzzles.len()).chain(0..first.min(self.puzzles.len()));
        places.filter(move |&place| !session.schoolwork.has_won(&self.puzzles[place]))
    }

    /// The puzzle that was last played at, or else the first that is left.
    pub(in crate::ui) fn in_hand(self, session: &Session) -> Option<usize> {
        let unfinished = session.saves.iter().filter(|save| !session.schoolwork.has_won(&save.givens));
        unfinished.filter_map(|save| self.place_of(&save.givens)).chain(self.left_from(0, session)).next()
    }

    /// A puzzle that is also in the open games file earns its mark there.
    pub(in crate::ui) fn start(self, place: usize, session: &Session) -> Action {
        let Some(givens) = self.puzzles.get(place) else { return Action::None };
        let in_file = session.library().filter(|_| self.task.origin() == Origin::Typed).and_then(|library| {
            let index = library.games.entries.iter().position(|entry| entry.grid.as_ref() == Ok(givens))?;
            Some(Origin::File { path: library.path.clone(), number: index + 1 })
        });
        Action::Run(Job::Start(PuzzleSource::Givens(givens.clone()), in_file.unwrap_or_else(|| self.task.origin())))
    }
}

impl Session {
    /// `None` once the task is withdrawn, or is no longer this player's.
    pub(in crate::ui) fn assignment(&self, id: TaskId) -> Option<Assignment<'_>> {
        let (task, puzzles) = self.class()?.tasks_of(self.child()?).rfind(|(task, _)| task.id == id)?;
        Some(Assignment { task, puzzles })
    }

    /// What is for today, then the newest, and last what was for an earlier day: that must not hide today's work.
    pub(in crate::ui) fn open_assignments(&self, today: Date) -> Vec<Assignment<'_>> {
        let mut open: Vec<_> = self.schoolwork.open.iter().filter_map(|&id| self.assignment(id)).collect();
        open.sort_by_key(|Assignment { task, .. }| {
            let when = task.due.map(|due| due.cmp(&today));
            (Reverse(when == Some(Ordering::Equal)), when == Some(Ordering::Less))
        });
        open
    }

    /// The newest open task that has this puzzle.
    pub(in crate::ui) fn task_with(&self, givens: &Grid) -> Option<TaskId> {
        let has_it = |id: &TaskId| self.assignment(*id).is_some_and(|open| open.place_of(givens).is_some());
        self.schoolwork.open.iter().copied().find(has_it)
    }

    /// Starts the puzzle in hand of the newest open task of this stage.
    pub(in crate::ui) fn task_puzzle_at(&self, stage: Stage) -> Option<Action> {
        let mut open = self.schoolwork.open.iter().filter_map(|&id| self.assignment(id));
        let assignment = open.find(|open| open.task.stage() == Some(stage))?;
        Some(assignment.start(assignment.in_hand(self)?, self))
    }

    /// The current player's mark at a game of a file, wherever they played it.
    pub(in crate::ui) fn mark_at(&self, entry: &Entry) -> Mark {
        let played = entry.grid.as_ref().ok().and_then(|givens| self.schoolwork.marks.get(givens).copied());
        played.or_else(|| Some(entry.marks.of(self.current.as_ref()?))).unwrap_or_default()
    }
}
