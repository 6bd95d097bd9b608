//! The jobs under way. Each has a thread of its own, can be cancelled, and comes back with a ticket,
//! so that a result which nobody waits for any more is dropped.

use std::mem::discriminant;
use std::time::{Duration, Instant};

use iced::futures::channel::oneshot;

use super::job::{Done, Job};
use crate::engine::Cancel;
use crate::words::Language;

/// Quicker work shows no progress, so that nothing flickers.
const PATIENCE: Duration = Duration::from_millis(300);

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(in crate::ui) struct Ticket(u64);

#[derive(Debug)]
struct Running {
    ticket: Ticket,
    job: Job,
    cancel: Cancel,
    since: Instant,
}

impl Drop for Running {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

/// The jobs under way: at most one of each kind.
#[derive(Debug, Default)]
pub(in crate::ui) struct Jobs {
    running: Vec<Running>,
    last: Ticket,
}

impl Jobs {
    pub(in crate::ui) fn start(
        &mut self,
        job: Job,
        language: Language,
        now: Instant,
    ) -> (Ticket, oneshot::Receiver<Done>) {
        self.running.retain(|running| discriminant(&running.job) != discriminant(&job));
        self.last.0 += 1;
        let cancel = Cancel::new();
        self.running.push(Running { ticket: self.last, job: job.clone(), cancel: cancel.clone(), since: now });
        let (sender, done) = oneshot::channel();
        std::thread::spawn(move || drop(sender.send(job.run(language, &cancel).unwrap_or_else(Done::Failed))));
        (self.last, done)
    }

    pub(in crate::ui) fn is_running(&self, job: &Job) -> bool {
        self.running.iter().any(|running| running.job == *job)
    }

    pub(in crate::ui) fn is_preparing(&self) -> bool {
        self.running.iter().any(|running| matches!(running.job, Job::Prepare(..)))
    }

    /// Whether anyone still waits for this ticket.
    pub(in crate::ui) fn finish(&mut self, ticket: Ticket) -> bool {
        self.running.extract_if(.., |running| running.ticket == ticket).count() > 0
    }

    pub(in crate::ui) fn stop_awaited(&mut self) {
        self.running.retain(|running| !running.job.is_awaited());
    }

    /// A file that was asked for is still made after its screen has gone, and so is a puzzle for later.
    pub(in crate::ui) fn leave_screen(&mut self) {
        self.running.retain(|running| matches!(running.job, Job::Render { .. } | Job::Prepare(..)));
    }

    pub(in crate::ui) fn is_busy(&self) -> bool {
        self.running.iter().any(|running| running.job.is_awaited())
    }

    /// How long the player has been waiting, once that is worth showing.
    pub(in crate::ui) fn waited(&self, now: Instant) -> Option<Duration> {
        let awaited = self.running.iter().filter(|running| running.job.is_awaited());
        awaited.map(|running| now.saturating_duration_since(running.since)).max().filter(|&waited| waited > PATIENCE)
    }
}
