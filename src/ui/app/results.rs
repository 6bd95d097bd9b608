//! What comes back from background work.

use iced::Task;

use super::App;
use crate::game::{Game, Help};
use crate::record::Origin;
use crate::ui::Message;
use crate::ui::action::Action;
use crate::ui::command::Command;
use crate::ui::dialog::Question;
use crate::ui::job::Done;
use crate::ui::notice::Notice;
use crate::ui::screen::{Screen, editor, replay};
use crate::ui::worker::{Request, Write};
use crate::words::say;

impl App {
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
