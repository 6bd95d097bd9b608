//! Following the open games file as it is read, copied and added to.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use iced::Task;

use super::App;
use super::message::Message;
use crate::engine::Grid;
use crate::record::Origin;
use crate::store::{Library, StoreError};
use crate::ui::screen::library;
use crate::ui::state::{Action, Notice, Prompt};
use crate::ui::work::{Opening, Request, Write};
use crate::words::Tell;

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
            (Err(error), Opening::Chosen) => return self.perform(Prompt::Problem(error.tell(language)).into()),
            (library, _) => {
                (self.session.library, self.session.last_game) = (Some(library), 0);
                if self.session.current.is_some() {
                    let shown = self.start_over(library::State::new(&self.session));
                    self.session.introduce_library();
                    return shown;
                }
            }
        }
        Task::none()
    }

    pub(super) fn copied(&mut self, from: &Path, library: Arc<Library>) -> Action {
        self.screens.games().for_each(|game| game.file_moved(from, &library.path));
        self.session.tell_of_copy(&library.path);
        self.session.library = Some(Ok(library));
        self.refresh()
    }

    pub(super) fn kept(&mut self, path: PathBuf, givens: &Grid, number: usize) -> Task<Message> {
        self.session.tell_of_kept(&path, number);
        let origin = Origin::File { path, number };
        let checked: Vec<_> = self.screens.games().filter_map(|game| game.kept(givens, origin.clone())).collect();
        // Recording an attempt again adds nothing to the history, but writes its mark where the game now is.
        let marks = checked.into_iter().map(|attempt| self.ask(Request::Write(Write::Attempt(attempt))));
        Task::batch([Task::batch(marks), self.perform(self.refresh())])
    }
}
