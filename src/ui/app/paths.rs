//! Getting a path from the player, and using it. A dialog that fails is tried again the next time.

use std::path::PathBuf;

use iced::Task;

use super::App;
use super::message::Message;
use crate::ui::desktop::Choice;
use crate::ui::input::caption;
use crate::ui::state::{Action, Notice, Prompt, Purpose};
use crate::ui::work::{ClassRequest, Job, NamesSource, Opening, Request};
use crate::words::say;

impl App {
    pub(super) fn choose(&mut self, purpose: Purpose) -> Task<Message> {
        // Whoever asks again while a dialog is due does not see it, and it may never come.
        if self.desktop.file_dialog.is_due() {
            self.offer_typing(purpose);
            return Task::none();
        }
        self.desktop.file_dialog.ask(purpose, self.session.language()).map(|choice| Message::Chosen(Box::new(choice)))
    }

    pub(super) fn chosen(&mut self, choice: Choice) -> Action {
        let was_shown = self.desktop.file_dialog.answered();
        match choice {
            Choice::Path(purpose, path) => return Action::UsePath { purpose, path, confirmed: true },
            Choice::Unavailable(purpose) => return Prompt::Path(purpose).into(),
            Choice::Nothing(_) if was_shown => {}
            Choice::Nothing(purpose) => self.offer_typing(purpose),
        }
        Action::None
    }

    fn offer_typing(&mut self, purpose: Purpose) {
        let language = self.session.language();
        let notice = Notice::news(say!(language, "path-no-dialog"));
        self.session.notices.drop_news();
        self.session.notices.push(notice.offering(caption!(language, "path-type"), Prompt::Path(purpose).into()));
    }

    pub(super) fn use_path(&mut self, purpose: Purpose, path: PathBuf, confirmed: bool) -> Task<Message> {
        self.session.notices.drop_news();
        // Leave to replace one file is no leave to replace another.
        let (path, confirmed) = purpose.completed(&path).map_or((path, confirmed), |completed| (completed, false));
        self.perform(match purpose {
            Purpose::Open => Action::Ask(Request::Library { path: Some(path), layout: None, why: Opening::Chosen }),
            Purpose::KeepInExisting(givens) | Purpose::KeepInNew(givens) => Action::Ask(Request::Keep(path, givens)),
            Purpose::OpenArchive => Action::Run(Job::OpenArchive(path)),
            Purpose::ClassList => Action::Run(Job::ReadNames(NamesSource::File(path))),
            Purpose::TaskGames => Action::Run(Job::ReadGames(path)),
            Purpose::Save(document) => Action::Run(Job::Render { document, path, confirmed }),
            Purpose::ClassFolder => Action::Class(ClassRequest::Folder(Some(path))),
        })
    }
}
