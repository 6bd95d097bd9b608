//! Following the open games file as it is read, copied and added to.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use iced::Task;

use super::App;
use super::message::Message;
use crate::engine::Grid;
use crate::format::Reading;
use crate::record::Origin;
use crate::store::{Library, StoreError};
use crate::ui::chrome::Question;
use crate::ui::file_name;
use crate::ui::screen::library;
use crate::ui::state::{Action, Notice};
use crate::ui::work::{Opening, Request, Write};
use crate::words::{Tell, say};

impl App {
    /// Reads the open games file again: it is the only authority for marks.
    pub(super) fn refresh(&self) -> Action {
        let request = |path| Action::Ask(Request::Library { path: Some(path), layout: None, why: Opening::Refresh });
        self.session.library().map_or(Action::None, |library| request(library.source().to_owned()))
    }

    pub(super) fn library_read(&mut self, library: Result<Arc<Library>, StoreError>, why: Opening) -> Task<Message> {
        let language = self.session.language();
        match (library, why) {
            (Ok(library), Opening::Refresh) => {
                if self.session.library().is_some_and(|open| open.path == library.path) {
                    self.session.library = Some(Ok(library));
                }
            }
            // The notice about the mark that waits has given the reason, and goes when the file is back.
            (Err(_), Opening::Refresh) if self.session.notices.unsaved().is_some() => {}
            (Err(error), Opening::Refresh) => self.session.notices.push(Notice::warning(error.tell(language))),
            (Err(error), Opening::Chosen) => return self.perform(Question::problem(language, error.tell(language))),
            (library, _) => {
                (self.session.library, self.session.last_game) = (Some(library), 0);
                if self.session.current.is_some() {
                    let shown = self.start_over(library::State::new(&self.session));
                    self.introduce_library();
                    return shown;
                }
            }
        }
        Task::none()
    }

    /// Says what was unusual about opening the games file.
    pub(super) fn introduce_library(&mut self) {
        let (Some(library), language) = (self.session.library().cloned(), self.session.language()) else { return };
        let file = file_name(&library.path);
        if let (Reading::Either(layout), Some(_)) = (library.games.reading, library.games.other_layout()) {
            self.session.notices.push(Notice::news(layout.was_taken(language)));
        }
        for caveat in &library.games.caveats {
            let text =
                say!(language, "store-format", file = file_name(library.source()), reason = caveat.tell(language));
            self.session.notices.push(Notice::news(text));
        }
        if let Some(original) = &library.copied_from {
            let text = say!(
                language,
                "library-copied",
                original = file_name(original),
                file = library.path.display().to_string()
            );
            self.session.notices.push(Notice::news(text));
        }
        if library.games.reading == Reading::OnlyRows {
            self.session.notices.push(Notice::news(say!(language, "library-rows", file = file.as_str())));
        }
        if library.read_only {
            let notice = Notice::news(say!(language, "library-read-only", file = file));
            self.session
                .notices
                .push(notice.offering(say!(language, "use-copy"), Action::Ask(Request::Copy(library.path.clone()))));
        }
    }

    pub(super) fn copied(&mut self, from: &Path, library: Arc<Library>) -> Action {
        self.games().for_each(|game| game.file_moved(from, &library.path));
        self.session.notices.drop_news();
        self.session.notices.push(Notice::news(say!(
            self.session.language(),
            "copy-made",
            file = library.path.display().to_string()
        )));
        self.session.library = Some(Ok(library));
        self.refresh()
    }

    pub(super) fn kept(&mut self, path: PathBuf, givens: &Grid, number: usize) -> Task<Message> {
        let language = self.session.language();
        let mut notice = Notice::news(say!(language, "kept", number = number, file = file_name(&path)));
        if self.session.library().is_none_or(|library| library.path != path) {
            let open = Request::Library { path: Some(path.clone()), layout: None, why: Opening::Chosen };
            notice = notice.offering(say!(language, "saved-open"), Action::Ask(open));
        }
        self.session.notices.drop_news();
        self.session.notices.push(notice);
        let origin = Origin::File { path, number };
        let checked: Vec<_> = self.games().filter_map(|game| game.kept(givens, origin.clone())).collect();
        // Recording an attempt again adds nothing to the history, but writes its mark where the game now is.
        let marks = checked.into_iter().map(|attempt| self.ask(Request::Write(Write::Attempt(attempt))));
        Task::batch([Task::batch(marks), self.perform(self.refresh())])
    }
}
