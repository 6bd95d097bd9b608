//! A game that the teacher has set: its place in the task, and its limit on help.

use super::remark::Remark;
use super::{State, Terms, Tutor};
use crate::class::TaskId;
use crate::ui::input::{Caption, Command};
use crate::ui::state::{Action, Session};
use crate::words::{Language, say};

impl State {
    pub(in crate::ui) fn task(&self) -> Option<TaskId> {
        self.terms.task
    }

    pub(super) fn follow_terms(&mut self, session: &Session) {
        let givens = self.game.puzzle().givens();
        let kept = self.terms.task.filter(|&task| session.assignment(task).is_some());
        let task = kept.or_else(|| session.task_with(givens));
        self.terms = Terms { task, help_limit: session.schoolwork.help_limit(givens) };
    }

    pub(super) fn has_help_limit(&self) -> bool {
        self.terms.help_limit.is_some()
    }

    pub(super) fn help_left(&self) -> Option<u32> {
        self.terms.help_limit.map(|limit| limit.saturating_sub(self.game.help()))
    }

    /// Whether help may be taken. If not, the player is cheered on.
    pub(super) fn grants_help(&mut self) -> bool {
        let is_spent = self.help_left() == Some(0);
        if is_spent {
            (self.remark, self.tutor) = (Some(Remark::OwnWork), Tutor::Silent);
        }
        !is_spent
    }

    pub(super) fn hint_caption(&self, language: Language) -> Caption {
        let Caption { id, text } = Command::Hint.caption(language);
        let counted = |left| say!(language, "task-hint-left", hint = text.as_str(), count = left);
        Caption { id, text: self.help_left().map_or_else(|| text.clone(), counted) }
    }

    pub(super) fn title_in_task(&self, session: &Session) -> Option<String> {
        let assignment = session.assignment(self.terms.task?)?;
        let number = assignment.place_of(self.game.puzzle().givens())? + 1;
        Some(say!(session.language(), "task-puzzle", number = number, count = assignment.puzzles.len()))
    }

    /// Another of the task's puzzles, or the task itself if no other is left.
    pub(super) fn next_in_task(&self, session: &Session) -> Option<Action> {
        let assignment = session.assignment(self.terms.task?)?;
        let place = assignment.place_of(self.game.puzzle().givens())?;
        let next = assignment.left_from(place, session).find(|&other| other != place);
        Some(next.map_or(Command::Task.into(), |next| assignment.start(next, session)))
    }
}
