//! What comes back from background work.

use iced::Task;

use super::App;
use super::message::Message;
use crate::record::Origin;
use crate::ui::screen::{Event, Screen};
use crate::ui::state::{Action, Destination, Notice, Prompt, Resume};
use crate::ui::work::{Done, Request};

impl App {
    pub(super) fn finished(&mut self, done: Done) -> Task<Message> {
        let action = match done {
            Done::Start { puzzle, origin, level } => return self.play(puzzle, origin, level),
            Done::Position(puzzle, standing, origin) => {
                return self.open(Destination::Position { puzzle, origin, standing: *standing }, Resume::LATEST);
            }
            Done::Read(grid, puzzle, mut pasted) => {
                let shown = match (puzzle, &mut self.screens.current) {
                    (_, Screen::Editor(editor)) => {
                        editor.replace(grid);
                        Task::none()
                    }
                    (Some(puzzle), _) => match pasted.standing.take() {
                        Some(standing) => self.finished(Done::Position(puzzle, standing, Origin::Typed)),
                        None => self.play(puzzle, Origin::Typed, None),
                    },
                    (None, _) => self.open(Destination::Editor { pasted: Some(grid) }, Resume::LATEST),
                };
                self.session.introduce_paste(pasted);
                return shown;
            }
            Done::Review(review) => return self.show_replay(*review),
            Done::NothingNext => self.after_the_last_game(),
            Done::Prepared(wanted, puzzle) => {
                self.prepared.insert(wanted, puzzle);
                Action::None
            }
            Done::Rendered { path, bytes, offer, warning } => {
                warning.into_iter().for_each(|text| self.session.notices.push(Notice::warning(text)));
                Action::Ask(Request::File { path, bytes, offer })
            }
            Done::Occupied(document, path) => Prompt::Replace(document, path).into(),
            Done::PinChecked { is_right } => return self.pin_checked(is_right),
            Done::Failed(text) => {
                self.tell_screen(Event::Stopped);
                Prompt::Problem(text).into()
            }
            done => self.screens.current.react(Event::Finished(done), &self.session),
        };
        self.perform(action)
    }
}
