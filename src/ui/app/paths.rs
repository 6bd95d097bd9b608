//! Getting a path from the player, and using it. A dialog that fails is tried again the next time.

use std::path::PathBuf;

use iced::Task;

use super::App;
use super::message::Message;
use crate::ui::chrome::Dialog;
use crate::ui::desktop::{Choice, Choosing};
use crate::ui::state::{Action, Notice, Purpose};
use crate::ui::work::{Job, Opening, Request};
use crate::words::say;

impl App {
    pub(super) fn choose(&mut self, purpose: Purpose) -> Task<Message> {
        // Whoever asks again while a dialog is due does not see it, and it may never come.
        if self.choosing != Choosing::No {
            self.offer_typing(purpose);
            return Task::none();
        }
        self.choosing = Choosing::Asked;
        (self.chooser)(purpose, self.session.language()).map(|choice| Message::Chosen(Box::new(choice)))
    }

    pub(super) fn chosen(&mut self, choice: Choice) -> Action {
        let was_shown = std::mem::replace(&mut self.choosing, Choosing::No) == Choosing::Shown;
        match choice {
            Choice::Path(purpose, path) => return Action::UsePath { purpose, path, confirmed: true },
            Choice::Unavailable(purpose) => return Dialog::path(purpose).into(),
            Choice::Nothing(_) if was_shown => {}
            Choice::Nothing(purpose) => self.offer_typing(purpose),
        }
        Action::None
    }

    pub(super) fn focus_lost(&mut self) {
        if self.choosing == Choosing::Asked {
            self.choosing = Choosing::Shown;
        }
    }

    fn offer_typing(&mut self, purpose: Purpose) {
        let language = self.session.language();
        let notice = Notice::news(say!(language, "path-no-dialog"));
        self.session.notices.drop_news();
        self.session.notices.push(notice.offering(say!(language, "path-type"), Dialog::path(purpose).into()));
    }

    pub(super) fn use_path(&mut self, purpose: Purpose, path: PathBuf, confirmed: bool) -> Task<Message> {
        self.session.notices.drop_news();
        // Leave to replace one file is no leave to replace another.
        let (path, confirmed) = purpose.completed(&path).map_or((path, confirmed), |completed| (completed, false));
        self.perform(match purpose {
            Purpose::Open => Action::Ask(Request::Library { path: Some(path), layout: None, why: Opening::Chosen }),
            Purpose::KeepInExisting(givens) | Purpose::KeepInNew(givens) => Action::Ask(Request::Keep(path, givens)),
            Purpose::Save(document) => Action::Run(Job::Render { document, path, confirmed }),
        })
    }
}
