//! Asking for the PIN before a guarded action.

use std::path::PathBuf;

use iced::Task;

use super::App;
use super::message::Message;
use crate::store::PinHash;
use crate::ui::state::{Action, Notice, Prompt};
use crate::ui::work::Request;
use crate::words::say;

impl App {
    /// The PIN is read each time, since another window may have set it, or someone may have deleted its file.
    pub(super) fn guard(&mut self, action: Action) -> Task<Message> {
        if self.session.guard.is_open(self.now) {
            return self.let_pass(action);
        }
        self.session.guard.waiting = Some(action);
        self.ask(Request::Pin)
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
        let action = match self.session.guard.waiting.take() {
            Some(action) if !self.session.pin_hashes().is_empty() => Prompt::Unlock(Box::new(action)).into(),
            unguarded => unguarded.unwrap_or(Action::None),
        };
        self.perform(action)
    }

    pub(super) fn pin_checked(&mut self, is_right: bool) -> Task<Message> {
        self.chrome.pin_checked(is_right).map_or(Task::none(), |action| self.let_pass(action))
    }

    fn let_pass(&mut self, action: Action) -> Task<Message> {
        self.session.guard.open(self.now);
        self.perform(action)
    }
}
