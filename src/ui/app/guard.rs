//! Asking for the PIN before a guarded action, and keeping the class's PIN the teacher's.

use std::path::PathBuf;

use iced::Task;

use super::App;
use super::message::Message;
use crate::class::Edit;
use crate::store::{ClassState, PinHash};
use crate::ui::state::{Action, Notice, Prompt};
use crate::ui::work::{ClassRequest, Request};
use crate::words::say;

impl App {
    /// The PIN is read each time, since another window may have set it, or someone may have deleted its file.
    pub(super) fn guard(&mut self, action: Action) -> Task<Message> {
        if self.session.guard.is_open(self.now) {
            return self.let_pass(action);
        }
        self.session.guard.waiting = Some(action);
        self.ask(Request::Pin(None))
    }

    pub(super) fn pin_read(&mut self, hash: Option<PinHash>, file: PathBuf, is_new: bool) -> Task<Message> {
        let language = self.session.language();
        if is_new {
            let told = if hash.is_some() { say!(language, "pin-is-set") } else { say!(language, "pin-is-removed") };
            self.session.notices.drop_news();
            self.session.notices.push(Notice::news(told));
            self.session.guard.waiting = None;
            self.session.guard.open(self.now);
        }
        (self.session.guard.hash, self.session.guard.file) = (hash, file);
        // A class that is still being read may have a PIN.
        let action = match self.session.guard.waiting.take_if(|_| !self.class.is_loading()) {
            Some(action) if !self.session.pin_hashes().is_empty() => Prompt::Unlock(Box::new(action)).into(),
            unguarded => unguarded.unwrap_or(Action::None),
        };
        Task::batch([self.publish_pin(), self.perform(action)])
    }

    fn publish_pin(&mut self) -> Task<Message> {
        let own = self.session.guard.hash.clone();
        if !self.session.classroom.is_teachers || own == self.session.class_pin() {
            return Task::none();
        }
        self.ask_class(ClassRequest::Edit(vec![Edit::SetPin(own.map(|hash| hash.0))]))
    }

    /// After news of the class. A computer that has taken a class over keeps its PIN, or every room would be open.
    pub(super) fn follow_class_pin(&self, before: &ClassState) -> Task<Message> {
        let now = &self.session.classroom;
        let has_taken_over = now.is_teachers && !before.is_teachers && before.class.is_some();
        let is_due = (now.is_teachers && now.class != before.class) || self.session.guard.waiting.is_some();
        if is_due { self.ask(Request::Pin(self.session.class_pin().filter(|_| has_taken_over))) } else { Task::none() }
    }

    pub(super) fn pin_checked(&mut self, is_right: bool) -> Task<Message> {
        self.chrome.pin_checked(is_right).map_or(Task::none(), |action| self.let_pass(action))
    }

    fn let_pass(&mut self, action: Action) -> Task<Message> {
        self.session.guard.open(self.now);
        self.perform(action)
    }
}
