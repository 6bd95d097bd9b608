//! What comes back from background work.

use iced::Task;

use super::App;
use super::message::Message;
use crate::format::Reading;
use crate::record::Origin;
use crate::ui::chrome::Question;
use crate::ui::input::Command;
use crate::ui::screen::{Screen, replay};
use crate::ui::state::{Action, Destination, Notice, Resume};
use crate::ui::work::{Done, Job, Pasted, Request};
use crate::words::{Tell, say};

impl App {
    /// Says what was unusual about a pasted text.
    fn introduce_paste(&mut self, Pasted { text, count, reading, caveats }: Pasted) {
        let language = self.session.language();
        let notices = &mut self.session.notices;
        if let Reading::Either(layout) | Reading::Asked(layout) = reading {
            let read_again = Action::Run(Job::Read(text, Some(layout.other())));
            notices.drop_news();
            notices
                .push(Notice::news(layout.was_taken(language)).offering(layout.other().button(language), read_again));
        }
        caveats.iter().for_each(|caveat| notices.push(Notice::news(caveat.tell(language))));
        if count > 1 {
            notices.push(Notice::news(say!(language, "paste-several", count = count)));
        }
    }

    pub(super) fn finished(&mut self, done: Done) -> Task<Message> {
        let language = self.session.language();
        let action = match done {
            Done::Start { puzzle, origin, level } => return self.play(puzzle, origin, level),
            Done::Read(grid, puzzle, pasted) => {
                let shown = match (puzzle, &mut self.screen) {
                    (_, Screen::Editor(editor)) => {
                        editor.replace(grid);
                        Task::none()
                    }
                    (Some(puzzle), _) => self.play(puzzle, Origin::Typed, None),
                    (None, _) => self.open(Destination::Editor { pasted: Some(grid) }, Resume::LATEST),
                };
                self.introduce_paste(pasted);
                return shown;
            }
            Done::Review(review) => {
                let count = |player| self.ask(Request::CountHelp(player, review.puzzle.clone()));
                let counted = self.session.current.clone().map_or(Task::none(), count);
                return Task::batch([counted, self.visit(replay::State::new(review))]);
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
