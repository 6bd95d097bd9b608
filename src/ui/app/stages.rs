//! Starting the stages of the path, and making their puzzles before they are asked for.

use iced::Task;

use super::App;
use super::message::Message;
use crate::engine::Size;
use crate::game::Stage;
use crate::record::Origin;
use crate::ui::input::Command;
use crate::ui::screen::{Screen, lesson};
use crate::ui::state::Action;
use crate::ui::work::{Job, PuzzleSource, StagePuzzle};

impl App {
    pub(super) fn enter_stage(&mut self, stage: Stage) -> Task<Message> {
        match self.session.unfinished_at(stage) {
            Some(save) => {
                self.perform(Action::Run(Job::Start(PuzzleSource::Givens(save.givens.clone()), save.origin.clone())))
            }
            None if self.session.is_lesson_due(stage) => self.study_stage(stage),
            None => self.play_stage(stage),
        }
    }

    pub(super) fn study_stage(&mut self, stage: Stage) -> Task<Message> {
        self.visit(lesson::State::before(stage, self.session.seed))
    }

    /// A puzzle that the teacher has set at this stage comes before any other.
    pub(super) fn play_stage(&mut self, stage: Stage) -> Task<Message> {
        if let Some(start) = self.session.task_puzzle_at(stage) {
            return self.perform(start);
        }
        let (wanted, origin) = (self.session.puzzle_for(stage), Origin::Stage { number: stage.number() });
        match self.prepared.remove(&wanted) {
            Some(puzzle) => self.play(puzzle, origin, None),
            None => self.perform(Action::Run(Job::Start(PuzzleSource::Stage(wanted, self.session.seed), origin))),
        }
    }

    /// One of those that Next or Play could ask for, while the player is on the path.
    pub(super) fn puzzle_to_prepare(&self, playing: Option<Stage>) -> Option<Job> {
        let stage = match &self.screens.current {
            Screen::Path(map) => map.next_stage(&self.session),
            _ => playing?,
        };
        let soon =
            [Some(StagePuzzle::Usual(stage)), Some(StagePuzzle::Gentler(stage)), stage.next().map(StagePuzzle::Usual)];
        let missing = soon.into_iter().flatten().find(|wanted| !self.prepared.contains_key(wanted))?;
        (!self.jobs.is_preparing()).then_some(Job::Prepare(missing, self.session.seed))
    }

    /// Small games lead on to the path, and large ones to another like them.
    pub(super) fn after_the_last_game(&self) -> Action {
        match self.status().kind.filter(|kind| kind.size > Size::Six) {
            Some(kind) => Action::Run(Job::fresh(kind, self.session.seed)),
            None => Command::Path.into(),
        }
    }
}
