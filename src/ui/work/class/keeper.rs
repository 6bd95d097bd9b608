//! The thread that owns the classroom. It touches only the data folder: each trip to the class folder has a thread of
//! its own, which may hang, and there is never more than one.

use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use iced::futures::channel::{mpsc::UnboundedSender, oneshot};

use super::request::{ClassNews, ClassRequest};
use crate::class::ChildId;
use crate::engine::Grid;
use crate::store::{ClassState, Classroom, Contact, Haul, StoreError, Trip};

/// From the end of one exchange to the start of the next, while anyone is watching.
const PAUSE: Duration = Duration::from_secs(3);
/// After this long with no answer, the teacher is told that the folder is out of reach.
const OVERDUE: Duration = Duration::from_secs(15);
/// A trip that has taken this long is not waited for when the window closes.
pub(super) const PATIENCE: Duration = Duration::from_millis(500);

/// What the window is doing, as far as the class is concerned.
#[derive(Debug, Clone, Default, PartialEq)]
pub(in crate::ui) struct Presence {
    /// Whether to exchange every few seconds.
    pub(in crate::ui) is_watching: bool,
    /// The child who is at a puzzle.
    pub(in crate::ui) seat: Option<(ChildId, Grid)>,
}

/// Makes a trip. Tests put a slow way in its place.
pub(in crate::ui) type Way = Arc<dyn Fn(Trip) -> Haul + Send + Sync>;

pub(super) enum Letter {
    #[cfg(test)]
    Way(Way),
    Read(oneshot::Sender<ClassNews>),
    Request(ClassRequest, oneshot::Sender<ClassNews>),
    Admit(ChildId, oneshot::Sender<()>),
    /// With the time at which it began.
    Presence(Presence, Instant),
    /// There may be something to share.
    Nudge,
    /// From the trip that set out then.
    Back(Instant, Box<Haul>),
    /// The sender is dropped once no exchange is under way or owed.
    #[cfg(test)]
    WhenIdle(mpsc::Sender<()>),
    /// The sender is dropped when the thread ends, after the exchanges that are under way or owed.
    Finish(mpsc::Sender<()>),
}

/// The trip that is under way.
struct Away {
    since: Instant,
    waiting: Vec<oneshot::Sender<ClassNews>>,
}

pub(super) struct Keeper {
    classroom: Classroom,
    /// For a trip's way back.
    letters: mpsc::Sender<Letter>,
    news: UnboundedSender<ClassNews>,
    way: Way,
    state: ClassState,
    serial: u64,
    presence: Presence,
    away: Option<Away>,
    /// Who waits for the next exchange, if one is owed. However often it is asked for, it is one.
    owed: Option<Vec<oneshot::Sender<ClassNews>>>,
    rested_since: Instant,
    idlers: Vec<mpsc::Sender<()>>,
    is_finishing: bool,
}

impl Keeper {
    pub(super) fn new(classroom: Classroom, letters: mpsc::Sender<Letter>, news: UnboundedSender<ClassNews>) -> Self {
        Self {
            classroom,
            letters,
            news,
            way: Arc::new(Trip::make),
            state: ClassState::default(),
            serial: 0,
            presence: Presence::default(),
            away: None,
            owed: None,
            rested_since: Instant::now(),
            idlers: Vec::new(),
            is_finishing: false,
        }
    }

    pub(super) fn serve(mut self, inbox: &mpsc::Receiver<Letter>) {
        loop {
            let wait = if self.presence.is_watching {
                PAUSE.saturating_sub(self.rested_since.elapsed())
            } else {
                Duration::MAX
            };
            match inbox.recv_timeout(wait) {
                Ok(first) => std::iter::once(first).chain(inbox.try_iter()).for_each(|letter| self.take(letter)),
                Err(RecvTimeoutError::Timeout) => self.keep_time(),
                Err(RecvTimeoutError::Disconnected) => return,
            }
            if let Some(waiting) = self.owed.take_if(|_| self.away.is_none()) {
                self.set_out(waiting);
            }
            if self.is_finishing && self.away.as_ref().is_none_or(|away| away.since.elapsed() >= PATIENCE) {
                return;
            }
            if self.away.is_none() {
                self.idlers.clear();
            }
        }
    }

    fn take(&mut self, letter: Letter) {
        match letter {
            Letter::Read(sender) => {
                let read = self.classroom.read();
                self.settle(read, vec![sender]);
                self.owe();
            }
            #[cfg(test)]
            Letter::Request(ClassRequest::Exchange, sender) => self.owe().push(sender),
            Letter::Request(request, sender) => {
                let folder = self.state.folder.clone();
                let refusal = request.carry_out(&mut self.classroom).map(|state| self.state = state).err();
                // A folder that hangs must not stand in the way of the one that replaces it.
                self.away.take_if(|_| self.state.folder != folder);
                drop(sender.send(self.report(refusal)));
                self.owe();
            }
            // The child plays on with what this computer has, and the store's worker tells of a data folder that fails.
            Letter::Admit(child, sender) => _ = self.classroom.admit(child).map(|_| sender.send(())),
            Letter::Presence(presence, now) => {
                self.classroom.sit(presence.seat.clone(), now);
                self.presence = presence;
                self.owe();
            }
            #[cfg(test)]
            Letter::Way(way) => self.way = way,
            Letter::Nudge => _ = self.owe(),
            Letter::Back(since, haul) => {
                if let Some(Away { waiting, .. }) = self.away.take_if(|away| away.since == since) {
                    let unpacked = self.classroom.unpack(*haul);
                    self.settle(unpacked, waiting);
                }
            }
            #[cfg(test)]
            Letter::WhenIdle(sender) => self.idlers.push(sender),
            Letter::Finish(sender) => {
                self.idlers.push(sender);
                self.is_finishing = true;
            }
        }
    }

    /// While a trip is away, the class still follows what is played on this computer.
    fn keep_time(&mut self) {
        self.owe();
        let Some(away) = &self.away else { return };
        if away.since.elapsed() >= OVERDUE {
            self.classroom.note_silence();
        }
        let read = self.classroom.read();
        self.settle(read, Vec::new());
    }

    fn owe(&mut self) -> &mut Vec<oneshot::Sender<ClassNews>> {
        self.owed.get_or_insert_default()
    }

    fn set_out(&mut self, waiting: Vec<oneshot::Sender<ClassNews>>) {
        match self.classroom.pack() {
            Ok(Some(trip)) => {
                let (since, letters, way) = (Instant::now(), self.letters.clone(), self.way.clone());
                self.away = Some(Away { since, waiting });
                thread::spawn(move || drop(letters.send(Letter::Back(since, Box::new(way(trip))))));
            }
            packed => {
                let read = packed.and_then(|_| self.classroom.read());
                self.settle(read, waiting);
            }
        }
    }

    /// Answers those who wait. If nobody does, the window hears only of a change.
    fn settle(&mut self, outcome: Result<ClassState, StoreError>, waiting: Vec<oneshot::Sender<ClassNews>>) {
        self.rested_since = Instant::now();
        let state =
            outcome.unwrap_or_else(|error| ClassState { contact: Contact::Failed(error), ..self.state.clone() });
        let has_changed = std::mem::replace(&mut self.state, state) != self.state;
        let news = self.report(None);
        if waiting.is_empty() && (has_changed || !news.warnings.is_empty()) {
            drop(self.news.unbounded_send(news.clone()));
        }
        waiting.into_iter().for_each(|sender| drop(sender.send(news.clone())));
    }

    fn report(&mut self, refusal: Option<StoreError>) -> ClassNews {
        self.serial += 1;
        ClassNews { serial: self.serial, state: self.state.clone(), refusal, warnings: self.classroom.take_warnings() }
    }
}
