//! Going into the teacher's room and out of it, and what reaches it from outside.

use std::path::{Path, PathBuf};

use iced::Task;

use super::App;
use super::message::Message;
use crate::class::Edit;
use crate::ui::input::{Command, caption};
use crate::ui::screen::{Screen, room};
use crate::ui::state::{Action, Prompt, Purpose};
use crate::ui::work::{ClassRequest, Job, NamesSource, has_extension};
use crate::words::say;

impl App {
    pub(super) fn is_in_room(&self) -> bool {
        matches!(self.screens.current, Screen::Room(_))
    }

    pub(super) fn takes_names(&self) -> bool {
        matches!(&self.screens.current, Screen::Room(room) if room.takes_names())
    }

    /// A parent who comes from the scores is looking for the games file's table.
    pub(super) fn enter_room(&mut self) -> Task<Message> {
        let page = if matches!(self.screens.current, Screen::Scores(_)) { room::Page::Marks } else { room::Page::List };
        let entered = self.visit(room::State::new(&self.session, page, jiff::ZonedDateTime::now().date()));
        Task::batch([entered, self.perform(self.refresh())])
    }

    /// `true` if Back was used up inside the room.
    pub(super) fn step_back_in_room(&mut self) -> bool {
        let Screen::Room(room) = &mut self.screens.current else { return false };
        room.step_back(&self.session)
    }

    pub(super) fn pasted(&self, text: String) -> Action {
        Action::Run(if self.takes_names() { Job::ReadNames(NamesSource::Pasted(text)) } else { Job::Read(text, None) })
    }

    pub(super) fn dropped(&self, path: PathBuf) -> Action {
        match self.takes_names() {
            true => Action::UsePath { purpose: Purpose::ClassList, path, confirmed: false },
            false => Command::OpenFile(path).into(),
        }
    }

    /// A new year is offered only once the old one's archive is written.
    pub(super) fn after_saving(&self, path: &Path) -> Action {
        let (language, is_archive) = (self.session.language(), has_extension(path, "zip"));
        if !(is_archive && self.is_in_room() && self.session.classroom.is_teachers) {
            return Action::None;
        }
        let text = say!(language, "room-new-year-text", file = path.display().to_string());
        Prompt::confirm(caption!(language, "room-new-year"), text, Action::Class(ClassRequest::Edit(vec![Edit::Clear])))
    }
}
