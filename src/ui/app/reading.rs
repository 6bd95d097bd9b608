//! Following a screen reader as it comes, asks and goes.

use std::rc::Rc;

use iced::{Subscription, Task, event, mouse, touch, window};

use super::App;
use super::message::Message;
use crate::ui::desktop::reader::{self, Signal};
use crate::ui::input::Key;
use crate::ui::kit::Assistant;
use crate::ui::state::Reader;

impl App {
    /// Makes the new window ready. A window that is on show already draws its first frame before the adapter starts.
    pub(super) fn opened(&self) -> Task<Message> {
        let (attached, signals) = reader::attach();
        let fitted = self.desktop.opened().chain(Task::done(Message::Fitted));
        let ready = if reader::OPENS_HIDDEN { attached.chain(fitted) } else { fitted.chain(attached) };
        let with_placement = |signal| match signal {
            Signal::Came => Task::done(signal).chain(reader::measure()),
            _ => Task::done(signal),
        };
        Task::batch([ready, signals.then(with_placement).map(Message::Reader)])
    }

    pub(super) fn reader_signalled(&mut self, signal: Signal) {
        match signal {
            Signal::Came | Signal::Asked(_) => self.session.hearing.reader = Reader::Leading,
            Signal::Left => self.session.hearing.reader = Reader::Absent,
            Signal::Measured(_) => {}
        }
        if matches!(signal, Signal::Came) {
            self.desktop.reader.set_focus(self.desktop.has_focus);
        }
        self.desktop.reader.receive(signal);
    }

    pub(super) fn is_read(&self) -> bool {
        self.session.hearing.reader == Reader::Leading
    }

    pub(super) fn follow_reader(&mut self, is_leading: bool) {
        let reader = &mut self.session.hearing.reader;
        if *reader != Reader::Absent {
            *reader = if is_leading { Reader::Leading } else { Reader::Listening };
        }
    }

    pub(super) fn assistant(&self) -> Option<Rc<dyn Assistant>> {
        if self.session.hearing.reader == Reader::Absent {
            return None;
        }
        self.desktop.reader.set_language(self.session.language());
        Some(self.desktop.reader.clone())
    }

    /// What matters only while a screen reader listens: where the window is, and how the player gets about.
    pub(super) fn reader_events(&self) -> Option<Subscription<Message>> {
        (self.session.hearing.reader != Reader::Absent).then(|| event::listen_with(|event, _, _| of_event(&event)))
    }
}

fn of_event(event: &iced::Event) -> Option<Message> {
    match event {
        iced::Event::Window(window::Event::Moved(_) | window::Event::Rescaled(_)) => Some(Message::Moved),
        iced::Event::Mouse(mouse::Event::ButtonPressed(_)) | iced::Event::Touch(touch::Event::FingerPressed { .. }) => {
            Some(Message::ReaderLeads(false))
        }
        iced::Event::Keyboard(event) => {
            matches!(Key::of(event)?, Key::Tab { .. } | Key::Read(_)).then_some(Message::ReaderLeads(true))
        }
        _ => None,
    }
}
