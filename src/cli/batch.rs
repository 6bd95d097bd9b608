//! Does many jobs on several threads, and hands their results on in order as they come.

use std::collections::BTreeMap;
use std::io::{IsTerminal, stderr};
use std::ops::Range;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use rayon::iter::{ParallelBridge, ParallelIterator};

use super::arguments::Threads;
use super::outcome::{Outcome, Status, Stop, complain, emit};
use crate::words::{Language, say};

/// A run that ends sooner shows no progress bar.
const PATIENCE: Duration = Duration::from_millis(500);
/// Enough that no thread is left alone for long at the end.
const CHUNKS_A_THREAD: usize = 64;
/// Enough for the progress bar to move.
const CHUNKS_ALONE: usize = 8;

pub(super) struct Batch {
    pub(super) count: usize,
    pub(super) threads: Threads,
    /// The most jobs that a thread takes at once: many if they are quick, so that handing them over costs little.
    pub(super) chunk: usize,
    pub(super) language: Language,
}

/// What some jobs have to say.
#[derive(Default)]
pub(super) struct Output {
    pub(super) text: String,
    /// Some puzzle was ill posed, and the text says so.
    pub(super) failed: bool,
    complaints: Vec<String>,
}

impl Batch {
    /// Prints what each job writes. A job's error is a complaint, and the others still run.
    pub(super) fn print(&self, job: impl Fn(usize, &mut Output) -> Result<(), String> + Sync) -> Outcome {
        let work = |jobs: Range<usize>| {
            let mut output = Output::default();
            for index in jobs {
                let complaint = job(index, &mut output).err();
                output.complaints.extend(complaint);
            }
            output
        };
        let mut status = Status::AllWell;
        self.run(work, |output| {
            if output.failed || !output.complaints.is_empty() {
                status = Status::SomeFailed;
            }
            output.complaints.iter().for_each(|complaint| complain(complaint));
            emit(output.text.as_bytes(), self.language)
        })?;
        Ok(status)
    }

    pub(super) fn collect<T: Send>(&self, job: impl Fn(usize) -> T + Sync) -> Result<Vec<T>, Stop> {
        let mut all = Vec::new();
        let keep = |results: Vec<T>| {
            all.extend(results);
            Ok(())
        };
        self.run(|jobs| jobs.map(&job).collect(), keep)?;
        Ok(all)
    }

    fn run<T: Send>(
        &self,
        work: impl Fn(Range<usize>) -> T + Sync,
        mut take: impl FnMut(T) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let threads = if self.count > 1 { self.threads.count().min(self.count) } else { 1 };
        // Each chunk costs a write, and one thread has nobody to share with.
        let wanted = if threads == 1 { CHUNKS_ALONE } else { threads * CHUNKS_A_THREAD };
        let size = (self.count / wanted).clamp(1, self.chunk);
        let mut chunks = (0..self.count).step_by(size).map(|start| start..start.saturating_add(size).min(self.count));
        let mut progress = Progress::new(self.count);
        let mut deliver = |done: usize, result: T| progress.advance(done, || take(result));
        if threads == 1 {
            return chunks.try_for_each(|jobs| deliver(jobs.end, work(jobs)));
        }

        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        let pool =
            pool.map_err(|error| Stop::Failed(say!(self.language, "cli-no-threads", detail = error.to_string())))?;
        // Bounded, so that a slow reader holds the work back. Dropping the receiver stops it.
        let (sender, receiver) = mpsc::sync_channel(threads * 4);
        let work = &work;
        pool.in_place_scope(|scope| {
            scope.spawn(move |_| {
                let _ = chunks.par_bridge().try_for_each(|jobs| sender.send((jobs.clone(), work(jobs))).ok());
            });
            let (mut early, mut done) = (BTreeMap::new(), 0);
            for (jobs, result) in receiver {
                early.insert(jobs.start, (jobs.end, result));
                while let Some((end, result)) = early.remove(&done) {
                    done = end;
                    deliver(done, result)?;
                }
            }
            Ok(())
        })
    }
}

struct Progress {
    total: usize,
    /// When to show the bar; `None` if there is no terminal to show it on.
    due: Option<Instant>,
    bar: Option<ProgressBar>,
}

impl Progress {
    fn new(total: usize) -> Self {
        Self { total, due: stderr().is_terminal().then(|| Instant::now() + PATIENCE), bar: None }
    }

    /// Runs `write` with the bar out of its way.
    fn advance<T>(&mut self, done: usize, write: impl FnOnce() -> T) -> T {
        if self.due.take_if(|due| *due <= Instant::now()).is_some() {
            let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {eta_precise}");
            let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
            self.bar = Some(ProgressBar::new(self.total as u64).with_style(style).with_position(done as u64));
            self.bar.iter().for_each(ProgressBar::reset_eta);
        }
        let Some(bar) = &self.bar else { return write() };
        bar.set_position(done as u64);
        bar.suspend(write)
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.iter().for_each(ProgressBar::finish_and_clear);
    }
}
