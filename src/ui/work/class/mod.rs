//! The window's handle on the class's thread, which is apart from the store's worker. A family never starts it.

mod keeper;
mod request;

use std::hash::{Hash, Hasher};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Instant;

use iced::Subscription;
use iced::futures::channel::{mpsc as channel, oneshot};
use iced::futures::lock::Mutex;
use iced::futures::{StreamExt, stream};

use crate::class::ChildId;
use crate::store::Classroom;
use keeper::{Keeper, Letter, PATIENCE};

pub(in crate::ui) use keeper::Presence;
pub(in crate::ui) use request::{ClassNews, ClassRequest};

#[derive(Debug)]
pub(in crate::ui) struct ClassWorker {
    letters: mpsc::Sender<Letter>,
    news: Mailbox,
    presence: Presence,
}

/// What the exchanges bring unasked.
#[derive(Debug, Clone)]
struct Mailbox(Arc<Mutex<channel::UnboundedReceiver<ClassNews>>>);

impl Hash for Mailbox {
    fn hash<H: Hasher>(&self, state: &mut H) {
        Arc::as_ptr(&self.0).hash(state);
    }
}

impl ClassWorker {
    /// With what this computer knows, which comes before the class folder is touched.
    pub(in crate::ui) fn start(classroom: Classroom) -> (Self, oneshot::Receiver<ClassNews>) {
        let ((letters, inbox), (sender, news)) = (mpsc::channel(), channel::unbounded());
        let keeper = Keeper::new(classroom, letters.clone(), sender);
        thread::spawn(move || keeper.serve(&inbox));
        let worker = Self { letters, news: Mailbox(Arc::new(Mutex::new(news))), presence: Presence::default() };
        let known = worker.ask(Letter::Read);
        (worker, known)
    }

    fn post(&self, letter: Letter) {
        // A send fails only if the thread is gone, and then the dropped sender tells the caller so.
        drop(self.letters.send(letter));
    }

    fn ask<T>(&self, letter: impl FnOnce(oneshot::Sender<T>) -> Letter) -> oneshot::Receiver<T> {
        let (sender, answer) = oneshot::channel();
        self.post(letter(sender));
        answer
    }

    pub(in crate::ui) fn send(&self, request: ClassRequest) -> oneshot::Receiver<ClassNews> {
        self.ask(|sender| Letter::Request(request, sender))
    }

    /// Brings a child's lessons and unfinished games into the data folder.
    pub(in crate::ui) fn admit(&self, child: ChildId) -> oneshot::Receiver<()> {
        self.ask(|sender| Letter::Admit(child, sender))
    }

    /// Asks for an exchange as soon as none is under way.
    pub(in crate::ui) fn nudge(&self) {
        self.post(Letter::Nudge);
    }

    pub(in crate::ui) fn follow(&mut self, presence: Presence, now: Instant) {
        if presence != self.presence {
            self.presence = presence.clone();
            self.post(Letter::Presence(presence, now));
        }
    }

    pub(in crate::ui) fn news(&self) -> Subscription<ClassNews> {
        Subscription::run_with(self.news.clone(), |mailbox| {
            stream::unfold(mailbox.clone(), async |mailbox| {
                let news = mailbox.0.lock().await.next().await?;
                Some((news, mailbox))
            })
        })
    }

    #[cfg(test)]
    pub(in crate::ui) fn go_by(&self, way: keeper::Way) {
        self.post(Letter::Way(way));
    }

    /// Waits for the exchanges that are under way or owed, and returns what they brought.
    #[cfg(test)]
    pub(in crate::ui) fn drain(&self) -> Vec<ClassNews> {
        use iced::futures::FutureExt;

        let (sender, idle) = mpsc::channel();
        self.post(Letter::WhenIdle(sender));
        _ = idle.recv();
        let mut news = self.news.0.try_lock().unwrap();
        std::iter::from_fn(|| news.next().now_or_never()?).collect()
    }
}

/// A folder that answers promptly gets the last moves. Any other gets them the next time.
impl Drop for ClassWorker {
    fn drop(&mut self) {
        let (sender, finished) = mpsc::channel();
        self.nudge();
        self.post(Letter::Finish(sender));
        _ = finished.recv_timeout(PATIENCE);
    }
}
