//! What the teacher has set: the puzzles as small boards and one large Play, and at the end a celebration.

mod boards;
mod view;
mod wording;

use jiff::civil::Date;

use super::audible::{Chime, Speech};
use super::event::{Event, Status};
use crate::class::TaskId;
use crate::game::Stage;
use crate::sound::Cue;
use crate::ui::input::{Command, Key};
use crate::ui::state::{Action, Assignment, Session};
use crate::words::say;

#[derive(Debug)]
pub(in crate::ui) struct State {
    task: Option<TaskId>,
    today: Date,
    /// `None` until the player scrolls: the puzzle in hand is in view.
    offset: Option<f64>,
    /// Play leads to a lesson only once, so that it never stands in the way.
    has_offered_lesson: bool,
    chime: Option<Chime>,
}

#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) enum Message {
    Play,
    Choose(TaskId),
    Scroll(f64),
}

impl State {
    /// Shows this task, or else the first that is open.
    pub(in crate::ui) fn new(task: Option<TaskId>, session: &Session, today: Date) -> Self {
        let first = || session.open_assignments(today).first().map(|open| open.task.id);
        let task = task.filter(|&id| session.assignment(id).is_some()).or_else(first);
        let is_done = task.is_some_and(|id| !session.schoolwork.open.contains(&id));
        Self { task, today, offset: None, has_offered_lesson: false, chime: is_done.then(|| Chime::new(Cue::Sticker)) }
    }

    fn assignment<'a>(&self, session: &'a Session) -> Option<Assignment<'a>> {
        session.assignment(self.task?)
    }

    pub(super) fn update(&mut self, message: Message, session: &Session) -> Action {
        match message {
            Message::Play => return self.play(session),
            Message::Choose(task) => *self = Self::new(Some(task), session, self.today),
            Message::Scroll(offset) => self.offset = Some(offset),
        }
        Action::None
    }

    fn play(&mut self, session: &Session) -> Action {
        let Some(assignment) = self.assignment(session) else { return Command::Games.into() };
        let Some(place) = assignment.in_hand(session) else { return self.onwards(assignment, session) };
        match assignment.task.stage().filter(|&stage| !self.has_offered_lesson && is_lesson_due(stage, session)) {
            Some(stage) => {
                self.has_offered_lesson = true;
                Action::StudyStage(stage)
            }
            None => assignment.start(place, session),
        }
    }

    fn onwards(&mut self, done: Assignment<'_>, session: &Session) -> Action {
        if session.schoolwork.open.is_empty() {
            return if done.task.stage().is_some() { Command::Path } else { Command::Games }.into();
        }
        *self = Self::new(None, session, self.today);
        Action::None
    }

    pub(super) fn react(&mut self, event: Event, session: &Session) -> Action {
        match event {
            Event::Key(Key::Enter) => return self.play(session),
            Event::Reload if self.assignment(session).is_none() => *self = Self::new(None, session, self.today),
            other => return other.passed_over(),
        }
        Action::None
    }

    pub(super) fn status(&self, session: &Session) -> Status {
        let assignment = self.assignment(session);
        Status {
            title: Some(say!(session.language(), "task-title")),
            path_stage: assignment.and_then(|assignment| assignment.task.stage()),
            speech: Some(Speech::Aloud(wording::spoken(assignment, session, self.today))),
            chime: self.chime,
            phase: usize::from(assignment.is_some_and(|assignment| assignment.in_hand(session).is_some())),
            ..Status::default()
        }
    }
}

/// As on the path, before the first puzzle of a new technique. The first stage teaches itself.
fn is_lesson_due(stage: Stage, session: &Session) -> bool {
    let is_new = stage != Stage::FIRST && !session.progress.has_played(stage) && session.unfinished_at(stage).is_none();
    is_new && stage.new_lesson().is_some_and(|lesson| !session.has_learnt(lesson))
}
