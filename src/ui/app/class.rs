//! Keeping the window and the class's thread in step.

use iced::Task;

use super::App;
use super::class_link::{ClassLink, told};
use super::message::Message;
use crate::config::Config;
use crate::store::{ClassState, Classroom};
use crate::ui::screen::{Event, Screen};
use crate::ui::state::{Action, Notice, Prompt};
use crate::ui::work::{ClassNews, ClassRequest, Presence, Request};
use crate::words::Tell;

impl App {
    pub(super) fn open_class(&mut self, config: &Config) -> Task<Message> {
        self.class = ClassLink { config: Some(config.clone()), ..ClassLink::default() };
        if Classroom::is_set_up(config) { self.class.start() } else { Task::none() }
    }

    pub(super) fn ask_class(&mut self, request: ClassRequest) -> Task<Message> {
        let started = self.class.start();
        let Some(worker) = &self.class.worker else { return started };
        Task::batch([started, told(worker.send(request))])
    }

    pub(super) fn class_told(&mut self, news: ClassNews) -> Task<Message> {
        let ClassNews { serial, state, refusal, mut warnings } = news;
        warnings.retain(|warning| !self.class.warnings.contains(warning));
        self.class.warnings.extend(warnings);
        let is_latest = serial > self.class.serial;
        self.class.serial = self.class.serial.max(serial);
        let before = self.session.classroom.clone();
        let followed = if is_latest && state != self.session.classroom { self.take_up(state) } else { Task::none() };
        let followed = Task::batch([followed, self.follow_class_pin(&before)]);
        let problem = refusal.map(|error| Prompt::Problem(error.tell(self.session.language())));
        Task::batch([followed, problem.map_or(Task::none(), |problem| self.perform(problem.into())), self.greet()])
    }

    fn take_up(&mut self, state: ClassState) -> Task<Message> {
        let before = std::mem::replace(&mut self.session.classroom, state);
        let is_edited = before.class != self.session.classroom.class;
        let has_own_news = self.session.has_news_since(&before.work);
        // In a lesson nearly every exchange brings a classmate's moves, which only the teacher follows.
        if !(is_edited || has_own_news || self.status().is_for_teacher) {
            return Task::none();
        }
        let known = self.session.schoolwork.open.clone();
        self.session.retrace_path();
        self.tell_screen(Event::Reload);
        let shown = self.show_new_task(&known);
        // The store's answer tells who has been renamed, removed or erased.
        let players = if is_edited { self.ask(Request::Players) } else { Task::none() };
        Task::batch([shown, players, if has_own_news { self.admit_child() } else { Task::none() }])
    }

    /// Fetches what the current child left unfinished elsewhere. Nothing waits for it: an open game catches up.
    pub(super) fn admit_child(&mut self) -> Task<Message> {
        let (Some(worker), Some(child)) = (&self.class.worker, self.session.child()) else { return Task::none() };
        let admitted = worker.admit(child.id);
        let (lessons, player) = (self.session.work().lessons(child.id), child.name.clone());
        self.session.player_mut().into_iter().for_each(|card| card.lessons.extend(lessons.clone()));
        let read_again = Action::Ask(Request::Unfinished(player));
        Task::future(admitted).map(move |_| read_again.clone().into())
    }

    /// After every message.
    pub(super) fn attend_class(&mut self, is_for_teacher: bool) {
        let Some(worker) = &mut self.class.worker else { return };
        let child = self.session.child().map(|child| child.id);
        let puzzle = match &self.screens.current {
            Screen::Play(play) if play.game.is_live() => Some(play.game.puzzle().givens().clone()),
            _ => None,
        };
        let is_welcoming = matches!(self.screens.current, Screen::Welcome(_));
        let is_watching = is_for_teacher || is_welcoming || child.is_some();
        worker.follow(Presence { is_watching, seat: child.zip(puzzle) }, self.now);
        if is_for_teacher {
            for warning in self.class.warnings.drain(..) {
                self.session.notices.push(Notice::warning(warning.tell(self.session.language())));
            }
        }
    }
}
