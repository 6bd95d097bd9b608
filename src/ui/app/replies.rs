//! What comes back from the store. It arrives here, so an error survives a change of screen.

use std::sync::Arc;

use iced::Task;

use super::App;
use super::message::Message;
use crate::ui::screen::{Event, welcome};
use crate::ui::state::{Action, Notice, Prompt};
use crate::ui::work::{Answer, Job, Reply};
use crate::words::{Tell, say};

impl App {
    pub(super) fn stored(&mut self, reply: Reply) -> Task<Message> {
        let language = self.session.language();
        self.has_heard_the_store = true;
        let has_recovered = self.session.notices.unsaved().is_some() && reply.unsaved.is_none();
        self.session.notices.set_unsaved(reply.unsaved);
        let refusals = reply.refused.iter().map(|error| error.tell(language));
        for text in refusals.chain(reply.warnings.iter().map(|warning| warning.tell(language))) {
            self.session.notices.push(Notice::warning(text));
        }
        let followed = self.changed_elsewhere(&reply.name_changes);
        let is_news = !matches!(reply.answer, Ok(Answer::Written));
        let task = match reply.answer {
            Ok(answer) => self.answered(answer),
            Err(error) => {
                // If it was the PIN that could not be read, what waited for it must not happen later.
                self.session.guard.waiting = None;
                self.perform(Prompt::Problem(error.tell(language)).into())
            }
        };
        if is_news {
            self.tell_screen(Event::Reload);
            // Such an answer follows each attempt and each sign-in, once that is stored.
            self.class.nudge();
        }
        Task::batch([
            followed,
            task,
            self.greet(),
            self.perform(if has_recovered { self.refresh() } else { Action::None }),
        ])
    }

    fn answered(&mut self, answer: Answer) -> Task<Message> {
        let language = self.session.language();
        let action = match answer {
            Answer::Written => Action::None,
            Answer::Finished(risk) => risk.map_or(Action::Exit, |cause| Prompt::QuitUnsaved(cause).into()),
            Answer::Unfinished(player, saves) => {
                if self.session.current == Some(player) {
                    self.saves_refreshed(saves);
                }
                Action::None
            }
            Answer::Saves(givens, saves) => return self.saves_read(&givens, saves),
            Answer::Draft(draft) => return self.draft_read(draft),
            Answer::Players(cards) => return self.cards_read(cards),
            Answer::Moved(player, cards) => return self.moved_here(&player, cards),
            Answer::Erased(player) => return self.erased_here(&player),
            Answer::Pin { hash, file, is_new } => return self.pin_read(hash, file, is_new),
            Answer::History(history) => {
                self.session.local_history = Arc::new(history);
                self.session.retrace_path();
                Action::None
            }
            Answer::SignedIn(player, saves, trouble) => {
                trouble.into_iter().for_each(|error| self.session.notices.push(Notice::warning(error.tell(language))));
                let left = self.start_over(welcome::State::default());
                self.session.sign_in(player, saves);
                let has_task = !self.session.schoolwork.open.is_empty();
                let shown = if has_task { self.show_task() } else { self.show_library() };
                if !has_task {
                    self.session.introduce_library();
                }
                return Task::batch([left, shown, self.admit_child()]);
            }
            Answer::Renamed { from, to } => return self.changed_here(&from, Some(to)),
            Answer::Library { library, recent, why } => {
                self.session.recent = recent;
                return self.library_read(library, why);
            }
            Answer::Copied { from, library } => self.copied(&from, library),
            Answer::Kept { path, givens, number, recent } => {
                self.session.recent = recent;
                return self.kept(path, &givens, number);
            }
            Answer::Journal(attempt, journal) => match journal.or_else(|| self.session.work().replay(attempt.id)) {
                Some(journal) => Action::Run(Job::Review(Box::new((*attempt, journal)))),
                None => Prompt::Problem(say!(language, "replay-missing")).into(),
            },
            Answer::Saved { path, offer: true } => Prompt::Saved(path).into(),
            Answer::Saved { path, offer: false } => {
                self.session.notices.push(Notice::news(say!(
                    language,
                    "saved-text",
                    file = path.display().to_string()
                )));
                self.after_saving(&path)
            }
        };
        self.perform(action)
    }
}
