//! Changing screens. Leaving a game always stops its clock and saves it first.

use std::mem::discriminant;

use iced::Task;

use super::App;
use super::message::Message;
use crate::ui::screen::{Screen, library, play};

impl App {
    fn swap(&mut self, screen: Screen) -> (Screen, Task<Message>) {
        let save = self.attend(false);
        self.jobs.leave_screen();
        self.opening = None;
        self.session.notices.drop_news();
        (std::mem::replace(&mut self.screen, screen), save)
    }

    /// Goes to a screen that has nothing behind it.
    pub(super) fn start_over(&mut self, screen: impl Into<Screen>) -> Task<Message> {
        self.trail.clear();
        self.swap(screen.into()).1
    }

    /// Goes to a screen from which Back returns here.
    pub(super) fn visit(&mut self, screen: impl Into<Screen>) -> Task<Message> {
        let (left, save) = self.swap(screen.into());
        self.trail.push(left);
        let same_kind = self.trail.iter().position(|earlier| discriminant(earlier) == discriminant(&self.screen));
        self.trail.truncate(same_kind.unwrap_or(self.trail.len()));
        save
    }

    pub(super) fn back(&mut self) -> Task<Message> {
        match self.trail.pop() {
            Some(mut screen) => {
                screen.reload(&self.session);
                self.swap(screen).1
            }
            None => self.show_library(),
        }
    }

    pub(super) fn show_library(&mut self) -> Task<Message> {
        let save = self.start_over(library::State::new(&self.session));
        Task::batch([save, self.perform(self.refresh())])
    }

    /// The game on screen or behind it.
    pub(super) fn games(&mut self) -> impl Iterator<Item = &mut play::State> {
        self.trail.iter_mut().chain([&mut self.screen]).filter_map(|screen| match screen {
            Screen::Play(play) => Some(&mut **play),
            _ => None,
        })
    }
}
