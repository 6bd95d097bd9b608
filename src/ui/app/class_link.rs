use iced::Task;
use iced::futures::channel::oneshot;

use super::message::Message;
use crate::config::Config;
use crate::store::{Classroom, StoreWarning};
use crate::ui::work::{ClassNews, ClassWorker};

/// The root's end of the class's thread.
#[derive(Debug, Default)]
pub(in crate::ui) struct ClassLink {
    /// For a class that is made later.
    pub(super) config: Option<Config>,
    /// `None` while there is no class and no class folder.
    pub(in crate::ui) worker: Option<ClassWorker>,
    /// That of the latest news.
    pub(super) serial: u64,
    /// They wait for the teacher's room: a child can do nothing about them.
    pub(super) warnings: Vec<StoreWarning>,
}

impl ClassLink {
    pub(super) fn is_loading(&self) -> bool {
        self.worker.is_some() && self.serial == 0
    }

    pub(super) fn nudge(&self) {
        self.worker.iter().for_each(ClassWorker::nudge);
    }

    pub(super) fn start(&mut self) -> Task<Message> {
        let Some(config) = self.config.as_ref().filter(|_| self.worker.is_none()) else { return Task::none() };
        let (worker, known) = ClassWorker::start(Classroom::open(config));
        self.worker = Some(worker);
        told(known)
    }
}

pub(super) fn told(answer: oneshot::Receiver<ClassNews>) -> Task<Message> {
    Task::future(answer).then(|news| news.map_or(Task::none(), |news| Task::done(news.into())))
}
