//! A class child's way in and out, and the limit on help outside a game.

use iced::Task;

use super::App;
use super::commands::today;
use super::message::Message;
use crate::class::TaskId;
use crate::game::Game;
use crate::record::Outcome;
use crate::ui::screen::{Screen, replay, task, welcome};
use crate::ui::state::Notice;
use crate::ui::work::{Request, Review};
use crate::words::say;

impl App {
    /// From a game, its own task.
    pub(super) fn show_task(&mut self) -> Task<Message> {
        let of_game = if let Screen::Play(play) = &self.screens.current { play.task() } else { None };
        self.start_over(task::State::new(of_game, &self.session, today()))
    }

    /// A task that comes late, or is set during the lesson, is shown to a child who is at nothing else.
    pub(super) fn show_new_task(&mut self, known: &[TaskId]) -> Task<Message> {
        let is_idle = matches!(self.screens.current, Screen::Library(_) | Screen::Task(_))
            && self.chrome.dialog.is_none()
            && self.opening.is_none()
            && !self.jobs.is_busy();
        match self.session.schoolwork.open.iter().find(|task| !known.contains(task)) {
            Some(&new) if is_idle => self.start_over(task::State::new(Some(new), &self.session, today())),
            _ => Task::none(),
        }
    }

    /// A class child leaves nothing behind for the next one to go back to.
    pub(super) fn switch_player(&mut self) -> Task<Message> {
        if self.session.child().is_none() {
            return self.visit(welcome::State::default());
        }
        let left = self.start_over(welcome::State::default());
        self.session.sign_out();
        left
    }

    /// A replay shows wrong digits, which is help with any unfinished game of its puzzle, unless the teacher watches.
    pub(super) fn show_replay(&mut self, review: Review) -> Task<Message> {
        let Some(player) = self.session.current.clone().filter(|_| !self.status().is_for_teacher) else {
            return self.visit(replay::State::new(review));
        };
        if !self.may_replay(&review) {
            self.session.notices.push(Notice::news(say!(self.session.language(), "task-replay-later")));
            return Task::none();
        }
        let counted = self.ask(Request::CountHelp(player, review.puzzle.clone()));
        Task::batch([counted, self.refresh_saves(), self.visit(replay::State::new(review))])
    }

    /// Under a limit it costs one help, so there must be a game to count it in, and it must not show the answer.
    fn may_replay(&self, review: &Review) -> bool {
        let givens = review.puzzle.givens();
        self.session.schoolwork.help_limit(givens).is_none_or(|limit| {
            let game =
                self.session.save_of(givens).map(|save| Game::restore(review.puzzle.clone(), save.journal.clone()));
            review.attempt.outcome == Outcome::Tried && game.is_some_and(|game| game.help() < limit)
        })
    }
}
