//! What comes back from the store and from background work. It arrives here, so an error survives a change of screen.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use iced::Task;

use super::App;
use crate::engine::Grid;
use crate::format::Reading;
use crate::game::{Game, Help};
use crate::record::{Nickname, Origin, Player};
use crate::store::{Library, StoreError};
use crate::ui::action::Action;
use crate::ui::command::Command;
use crate::ui::dialog::Question;
use crate::ui::job::{Done, Job};
use crate::ui::notice::Notice;
use crate::ui::screen::{Screen, editor, library, replay, welcome};
use crate::ui::worker::{Answer, Opening, Reply, Request, Write};
use crate::ui::{Message, file_name};
use crate::words::{Tell, say};

impl App {
    pub(super) fn stored(&mut self, reply: Reply) -> Task<Message> {
        let language = self.session.language();
        let has_recovered = self.session.notices.unsaved().is_some() && reply.unsaved.is_none();
        self.session.notices.set_unsaved(reply.unsaved);
        let refusals = reply.refused.iter().map(|error| error.tell(language));
        for text in refusals.chain(reply.warnings.iter().map(|warning| warning.tell(language))) {
            self.session.notices.push(Notice::warning(text));
        }
        let is_news = !matches!(reply.answer, Ok(Answer::Written));
        let task = match reply.answer {
            Ok(answer) => self.answered(answer),
            Err(error) => self.perform(Question::problem(language, error.tell(language))),
        };
        if is_news {
            self.screen.reload(&self.session);
        }
        Task::batch([task, self.perform(if has_recovered { self.refresh() } else { Action::None })])
    }

    fn answered(&mut self, answer: Answer) -> Task<Message> {
        let language = self.session.language();
        let action = match answer {
            Answer::Written => Action::None,
            Answer::Finished => {
                self.session.notices.unsaved().map_or(Action::Exit, |cause| Question::quit_unsaved(language, cause))
            }
            Answer::Players(players) => {
                players.into_iter().for_each(|player| self.session.admit(player));
                Action::None
            }
            Answer::History(history) => {
                self.session.history = Arc::new(history);
                Action::None
            }
            Answer::SignedIn(player, saves, trouble) => {
                trouble.into_iter().for_each(|error| self.session.notices.push(Notice::warning(error.tell(language))));
                let left = self.start_over(welcome::State::default());
                (self.session.current, self.session.saves, self.session.last_game) =
                    (Some(player.nickname.clone()), saves, 0);
                self.session.admit(player);
                let shown = self.show_library();
                self.introduce_library();
                return Task::batch([left, shown]);
            }
            Answer::Changed { from, to } => return self.player_changed(&from, to),
            Answer::Library { library, recent, why } => {
                self.session.recent = recent;
                return self.library_read(library, why);
            }
            Answer::Copied { from, library } => self.copied(&from, library),
            Answer::Kept { path, givens, number, recent } => {
                self.session.recent = recent;
                return self.kept(path, &givens, number);
            }
            Answer::Journal(attempt, Some(journal)) => Action::Run(Job::Review(Box::new((*attempt, journal)))),
            Answer::Journal(_, None) => Question::problem(language, say!(language, "replay-missing")),
            Answer::Saved { path, offer: true } => Question::saved(language, &path),
            Answer::Saved { path, offer: false } => {
                self.session.notices.push(Notice::news(say!(
                    language,
                    "saved-text",
                    file = path.display().to_string()
                )));
                Action::None
            }
        };
        self.perform(action)
    }

    fn player_changed(&mut self, from: &Nickname, to: Option<Player>) -> Task<Message> {
        self.session.players.retain(|player| player.nickname != *from);
        if self.session.current.as_ref() == Some(from) {
            self.session.current = to.as_ref().map(|player| player.nickname.clone());
            // A game in the trail would be saved under the old name.
            self.trail.clear();
            self.screen = welcome::State::default().into();
            match &to {
                Some(to) => self.session.saves.iter_mut().for_each(|save| save.player = to.nickname.clone()),
                None => self.session.saves.clear(),
            }
        }
        to.into_iter().for_each(|player| self.session.admit(player));
        Task::batch([self.ask(Request::History), self.perform(self.refresh())])
    }

    fn library_read(&mut self, library: Result<Arc<Library>, StoreError>, why: Opening) -> Task<Message> {
        let language = self.session.language();
        match (library, why) {
            (Ok(library), Opening::Refresh) => {
                if self.session.library().is_some_and(|open| open.path == library.path) {
                    self.session.library = Some(Ok(library));
                }
            }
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
    fn introduce_library(&mut self) {
        let (Some(library), language) = (self.session.library().cloned(), self.session.language()) else { return };
        let file = file_name(&library.path);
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

    fn copied(&mut self, from: &Path, library: Arc<Library>) -> Action {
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

    fn kept(&mut self, path: PathBuf, givens: &Grid, number: usize) -> Task<Message> {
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

    /// A replay shows wrong digits, which helps with the same puzzle if that is still unfinished.
    fn count_as_help(&mut self, review: &replay::Review) -> Task<Message> {
        let Some(save) = self.session.saves.iter_mut().find(|save| save.givens == *review.puzzle.givens()) else {
            return Task::none();
        };
        let mut game = Game::restore(review.puzzle.clone(), save.journal.clone());
        game.take_help(Help::ShowWrong);
        save.journal = game.journal().clone();
        let write = Write::Game(Box::new(save.clone()));
        self.ask(Request::Write(write))
    }

    pub(super) fn finished(&mut self, done: Done) -> Task<Message> {
        let language = self.session.language();
        let action = match done {
            Done::Start { puzzle, origin, level } => return self.play(puzzle, origin, level),
            Done::Read(grid, puzzle, count) => {
                let shown = match (puzzle, &mut self.screen) {
                    (_, Screen::Editor(editor)) => {
                        editor.replace(grid);
                        Task::none()
                    }
                    (Some(puzzle), _) => self.play(puzzle, Origin::Typed, None),
                    (None, _) => self.visit(editor::State::new(grid)),
                };
                if count > 1 {
                    self.session.notices.push(Notice::news(say!(language, "paste-several", count = count)));
                }
                return shown;
            }
            Done::Review(review) => {
                return Task::batch([self.count_as_help(&review), self.visit(replay::State::new(review))]);
            }
            Done::NothingNext => Action::Command(Command::NewPuzzle),
            Done::Rendered { path, bytes, offer } => Action::Ask(Request::File { path, bytes, offer }),
            Done::Occupied(document, path) => Question::replace(language, document, path),
            Done::Failed(text) => {
                self.screen.stopped();
                Question::problem(language, text)
            }
            done => {
                self.screen.finished(done, &self.session);
                Action::None
            }
        };
        self.perform(action)
    }
}
