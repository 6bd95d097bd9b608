//! The one thread that owns the store. It takes requests in order, so the window never waits for a disk.

mod backlog;
mod request;
mod write;

use std::sync::mpsc;
use std::thread;

use iced::futures::channel::oneshot;

use crate::store::{NameChange, Store, StoreError, StoreWarning};
use backlog::Backlog;

pub(in crate::ui) use request::{Answer, Opening, Request};
pub(in crate::ui) use write::Write;

#[derive(Debug, Clone)]
pub(in crate::ui) struct Reply {
    pub(in crate::ui) answer: Result<Answer, StoreError>,
    /// Why some writes are still waiting to be tried again.
    pub(in crate::ui) unsaved: Option<StoreError>,
    /// Writes that failed for good.
    pub(in crate::ui) refused: Vec<StoreError>,
    pub(in crate::ui) warnings: Vec<StoreWarning>,
    /// What other windows have done to players. The store follows these until [`Request::Heed`] says that the window does.
    pub(in crate::ui) name_changes: Vec<NameChange>,
}

type Letter = (Request, oneshot::Sender<Reply>);

#[derive(Debug)]
pub(in crate::ui) struct Worker {
    letters: mpsc::Sender<Letter>,
}

impl Worker {
    pub(in crate::ui) fn start(store: Box<dyn Store>) -> Self {
        let (letters, inbox) = mpsc::channel();
        thread::spawn(move || serve(store, &inbox));
        Self { letters }
    }

    /// Queues the request at once. The reply is dropped if a later save takes its place.
    pub(in crate::ui) fn send(&self, request: Request) -> oneshot::Receiver<Reply> {
        let (sender, reply) = oneshot::channel();
        // A send fails only if the thread is gone, and then the dropped sender tells the caller so.
        drop(self.letters.send((request, sender)));
        reply
    }
}

fn serve(mut store: Box<dyn Store>, inbox: &mpsc::Receiver<Letter>) {
    let mut backlog = Backlog::default();
    while let Ok(first) = inbox.recv() {
        let mut letters = std::iter::once(first).chain(inbox.try_iter()).collect::<Vec<_>>().into_iter().peekable();
        while let Some((request, sender)) = letters.next() {
            if let (Request::Write(write), Some((Request::Write(next), _))) = (&request, letters.peek())
                && next.supersedes(write)
            {
                continue;
            }
            let answer = request.carry_out(&mut *store, &mut backlog);
            let reply = Reply {
                answer,
                unsaved: backlog.trouble(),
                refused: backlog.take_refused(),
                warnings: store.take_warnings(),
                name_changes: store.text().names.take_news(),
            };
            // Nobody listens once the window has closed.
            drop(sender.send(reply));
        }
    }
}
