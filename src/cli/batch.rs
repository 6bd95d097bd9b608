//! Does many jobs on several threads, and hands their results on in order as they come.

use std::collections::VecDeque;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;

use super::arguments::Threads;
use super::feed::Next;
use super::outcome::{Outcome, Status, Stop, complain, emit};
use super::progress::Progress;
use crate::words::{Language, say};

/// Enough that no thread is left alone for long at the end.
const CHUNKS_A_THREAD: usize = 64;
/// Enough for the progress bar to move.
const CHUNKS_ALONE: usize = 8;
/// How far each thread may work ahead of the output, past a slow job or a slow reader.
const CHUNKS_AHEAD: usize = 16;

/// Jobs whose number is known from the start.
pub(super) struct Batch {
    pub(super) count: usize,
    pub(super) threads: Threads,
    /// The most jobs that a thread takes at once: many if they are quick, so that handing them over costs little.
    pub(super) chunk: usize,
    pub(super) language: Language,
}

/// Where jobs come from.
pub(super) trait Supply {
    /// What the jobs of one portion work on.
    type Shared: Send;

    /// Up to `most` jobs. Waiting for them is only allowed while no result is waiting to be handed on.
    fn next(&mut self, most: usize, may_wait: bool) -> Result<Next<Portion<Self::Shared>>, Stop>;

    fn total(&self) -> Option<usize>;
}

pub(super) struct Portion<S> {
    pub(super) shared: S,
    pub(super) jobs: Range<usize>,
}

/// What some jobs have to say.
#[derive(Default)]
pub(super) struct Output {
    pub(super) text: String,
    /// Some puzzle was ill posed, and the text says so.
    pub(super) failed: bool,
    complaints: Vec<String>,
}

impl Supply for Range<usize> {
    type Shared = ();

    fn next(&mut self, most: usize, _: bool) -> Result<Next<Portion<()>>, Stop> {
        let jobs = self.start..self.start.saturating_add(most).min(self.end);
        self.start = jobs.end;
        Ok(if jobs.is_empty() { Next::End } else { Next::Some(Portion { shared: (), jobs }) })
    }

    fn total(&self) -> Option<usize> {
        Some(self.end)
    }
}

impl Batch {
    pub(super) fn collect<T: Send>(&self, job: impl Fn(usize) -> T + Sync) -> Result<Vec<T>, Stop> {
        let mut all = Vec::new();
        let keep = |results: Vec<T>| {
            all.extend(results);
            Ok(())
        };
        self.run(|jobs| jobs.map(&job).collect(), keep)?;
        Ok(all)
    }

    pub(super) fn run<T: Send>(
        &self,
        work: impl Fn(Range<usize>) -> T + Sync,
        take: impl FnMut(T) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        run(0..self.count, self.thread_count(), self.chunk, self.language, |portion| work(portion.jobs), take)
    }

    fn thread_count(&self) -> usize {
        if self.count > 1 { self.threads.count().min(self.count) } else { 1 }
    }
}

/// Prints what each job writes. A job's error is a complaint, and the others still run.
pub(super) fn print<S: Supply>(
    supply: S,
    threads: usize,
    chunk: usize,
    language: Language,
    job: impl Fn(&S::Shared, usize, &mut Output) -> Result<(), String> + Sync,
) -> Outcome {
    let work = |portion: Portion<S::Shared>| {
        let mut output = Output::default();
        for index in portion.jobs {
            let complaint = job(&portion.shared, index, &mut output).err();
            output.complaints.extend(complaint);
        }
        output
    };
    let mut status = Status::AllWell;
    run(supply, threads, chunk, language, work, |output| {
        if output.failed || !output.complaints.is_empty() {
            status = Status::SomeFailed;
        }
        output.complaints.iter().for_each(|complaint| complain(complaint));
        emit(output.text.as_bytes(), language)
    })?;
    Ok(status)
}

fn run<S: Supply, T: Send>(
    mut supply: S,
    threads: usize,
    chunk: usize,
    language: Language,
    work: impl Fn(Portion<S::Shared>) -> T + Sync,
    mut take: impl FnMut(T) -> Result<(), Stop>,
) -> Result<(), Stop> {
    // Each chunk costs a write, and one thread has nobody to share with.
    let wanted = if threads <= 1 { CHUNKS_ALONE } else { threads * CHUNKS_A_THREAD };
    let size = |supply: &S, done: usize| (supply.total().unwrap_or(done) / wanted).clamp(1, chunk);
    let (progress, mut done) = (Progress::new(supply.total()), 0);
    if threads <= 1 {
        loop {
            match supply.next(size(&supply, done), true)? {
                Next::Some(portion) => {
                    done += portion.jobs.len();
                    let result = work(portion);
                    progress.advance(done, supply.total(), || take(result))?;
                }
                Next::NotYet => {}
                Next::End => return Ok(()),
            }
        }
    }

    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
    let pool = pool.map_err(|error| Stop::Failed(say!(language, "cli-no-threads", detail = error.to_string())))?;
    let (work, is_stopped) = (&work, &AtomicBool::new(false));
    pool.in_place_scope_fifo(|scope| {
        let mut under_way = VecDeque::new();
        // How the supply ended. What it gave before a failure is still handed on.
        let mut ended = None;
        loop {
            if ended.is_none() && under_way.len() < threads * CHUNKS_AHEAD {
                match supply.next(size(&supply, done), under_way.is_empty()) {
                    Ok(Next::Some(portion)) => {
                        let (sender, receiver) = mpsc::sync_channel(1);
                        under_way.push_back((portion.jobs.len(), receiver));
                        scope.spawn_fifo(move |_| {
                            if !is_stopped.load(Ordering::Relaxed) {
                                let _ = sender.send(work(portion));
                            }
                        });
                        continue;
                    }
                    Ok(Next::NotYet) => {}
                    end => ended = Some(end.map(drop)),
                }
            }
            if let Some((count, receiver)) = under_way.pop_front() {
                // A job that sends nothing has panicked, which the scope passes on.
                let Ok(result) = receiver.recv() else { return Ok(()) };
                done += count;
                let taken = progress.advance(done, supply.total(), || take(result));
                taken.inspect_err(|_| is_stopped.store(true, Ordering::Relaxed))?;
            } else if let Some(end) = ended {
                return end;
            }
        }
    })
}
