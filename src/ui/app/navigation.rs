//! Changing screens. Leaving a game always stops its clock and saves it first.

use iced::Task;

use super::{App, Message};
use crate::ui::input::Command;
use crate::ui::screen::{Screen, Screens, library};

impl App {
    fn leave_screen(&mut self) -> Task<Message> {
        let save = self.save_progress(false);
        self.jobs.leave_screen();
        self.opening = None;
        if self.is_in_room() {
            self.session.guard.close();
        }
        self.session.notices.drop_news();
        save
    }

    /// Goes to a screen that has nothing behind it.
    pub(super) fn start_over(&mut self, screen: impl Into<Screen>) -> Task<Message> {
        let save = self.leave_screen();
        self.screens = Screens::only(screen);
        save
    }

    /// Goes to a screen from which Back returns here.
    pub(super) fn visit(&mut self, screen: impl Into<Screen>) -> Task<Message> {
        let save = self.leave_screen();
        self.screens.visit(screen);
        save
    }

    pub(super) fn back(&mut self) -> Task<Message> {
        if self.step_back_in_room() {
            return Task::none();
        }
        if !self.screens.has_one_behind() {
            return self.command(self.status().way_back.unwrap_or(Command::Games));
        }
        let save = self.leave_screen();
        self.screens.back(&self.session);
        save
    }

    pub(super) fn show_library(&mut self) -> Task<Message> {
        let save = self.start_over(library::State::new(&self.session));
        Task::batch([save, self.perform(self.refresh())])
    }
}
