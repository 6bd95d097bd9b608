//! Work that could outlast a frame. It runs on a thread of its own, can be cancelled,
//! and comes back with a ticket, so that a result which nobody waits for any more is dropped.

use std::mem::discriminant;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use iced::futures::channel::oneshot;

use super::document::Document;
use super::worksheet::{Order, Proof};
use crate::engine::{self, Cancel, DigitSet, Grid, IllPosed, Level, Puzzle, Seed, Size, Verdict};
use crate::format::{self, Caveat, Layout, Reading};
use crate::game::{Exercise, Hint, Journal, Lesson};
use crate::record::{Attempt, Mark, Nickname, Origin};
use crate::store::Library;
use crate::ui::screen::replay::Review;
use crate::words::{Language, Tell, say};

/// Quicker work shows no progress, so that nothing flickers.
const PATIENCE: Duration = Duration::from_millis(300);

#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) enum Job {
    Start(Source, Origin),
    /// The first playable game after this number that the player has not done.
    Next(Arc<Library>, usize, Nickname),
    Read(String, Option<Layout>),
    Grade(Puzzle),
    Hint {
        puzzle: Puzzle,
        digits: Grid,
        notes: Vec<DigitSet>,
    },
    /// Checks the cards in view.
    Prove(Vec<Grid>),
    Examine(Grid),
    Exercise(Lesson, Seed),
    Review(Box<(Attempt, Journal)>),
    /// With the proof on screen, whose puzzles may serve again.
    Print(Box<Order>, Option<Arc<Proof>>),
    Render {
        document: Document,
        path: PathBuf,
        confirmed: bool,
    },
}

/// Where a game's puzzle comes from.
#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) enum Source {
    Givens(Grid),
    Fresh(Size, Level, Seed),
}

#[derive(Debug, Clone)]
pub(in crate::ui) enum Done {
    Start {
        puzzle: Puzzle,
        origin: Origin,
        level: Option<Level>,
    },
    /// The first pasted grid.
    Read(Grid, Option<Puzzle>, Pasted),
    NothingNext,
    Graded(Grid, Level),
    Hint(Hint),
    Proved(Vec<(Grid, Result<(), IllPosed>)>),
    /// A grid, its verdict, and the puzzle that it is if it has one solution.
    Examined(Grid, Verdict, Option<Puzzle>),
    Exercise(Exercise),
    Review(Review),
    Proof(Result<Arc<Proof>, String>),
    Rendered {
        path: PathBuf,
        bytes: Arc<[u8]>,
        offer: bool,
    },
    /// Saving there would replace a file.
    Occupied(Document, PathBuf),
    Failed(String),
}

/// What there is to say of a pasted text.
#[derive(Debug, Clone)]
pub(in crate::ui) struct Pasted {
    pub(in crate::ui) text: String,
    pub(in crate::ui) count: usize,
    pub(in crate::ui) reading: Reading,
    pub(in crate::ui) caveats: Vec<Caveat>,
}

impl Job {
    /// Whether the player waits for it. The others only add to what is on screen.
    fn is_awaited(&self) -> bool {
        !matches!(self, Self::Grade(_) | Self::Prove(_))
    }

    fn run(self, language: Language, cancel: &Cancel) -> Result<Done, String> {
        let stopped = || IllPosed::GaveUp.tell(language);
        Ok(match self {
            Self::Start(Source::Givens(givens), origin) => {
                let puzzle = Puzzle::prove(givens, cancel).map_err(|flaw| flaw.tell(language))?;
                Done::Start { puzzle, origin, level: None }
            }
            Self::Start(Source::Fresh(size, level, seed), origin) => {
                let puzzle = engine::generate(size, level, seed, cancel).map_err(|_| stopped())?;
                Done::Start { puzzle, origin, level: Some(level) }
            }
            Self::Next(library, number, player) => next(&library, number, &player, cancel).unwrap_or(Done::NothingNext),
            Self::Read(text, layout) => read(text, layout, language, cancel)?,
            Self::Grade(puzzle) => {
                Done::Graded(puzzle.givens().clone(), engine::grade(&puzzle, cancel).ok_or_else(stopped)?.level())
            }
            Self::Hint { puzzle, digits, notes } => {
                Done::Hint(Hint::find(&puzzle, &digits, &notes, cancel).ok_or_else(stopped)?)
            }
            Self::Prove(grids) => Done::Proved(
                grids.into_iter().map(|grid| (grid.clone(), Puzzle::prove(grid, cancel).map(drop))).collect(),
            ),
            Self::Examine(grid) => {
                let verdict = engine::solve(&grid, cancel);
                let puzzle = matches!(verdict, Verdict::Unique(_)).then(|| Puzzle::prove(grid.clone(), cancel).ok());
                Done::Examined(grid, verdict, puzzle.flatten())
            }
            Self::Exercise(lesson, seed) => Done::Exercise(lesson.exercise(seed, cancel).ok_or_else(stopped)?),
            Self::Review(attempt) => {
                Done::Review(Review::of(attempt.0, &attempt.1, cancel).map_err(|flaw| flaw.tell(language))?)
            }
            Self::Print(order, earlier) => Done::Proof(order.fill(earlier.as_deref(), cancel).map(Arc::new)),
            Self::Render { document, path, confirmed } if !confirmed && path.exists() => Done::Occupied(document, path),
            Self::Render { document, path, .. } => Done::Rendered {
                bytes: document.render(&path, language)?.into(),
                offer: document.is_for_reading(),
                path,
            },
        })
    }
}

fn next(library: &Library, after: usize, player: &Nickname, cancel: &Cancel) -> Option<Done> {
    let count = library.games.entries.len();
    let numbers = (after + 1..=count).chain(1..after.min(count + 1));
    numbers.filter(|&number| library.mark(number, player) != Mark::Done).find_map(|number| {
        let puzzle = Puzzle::prove(library.givens(number)?.clone(), cancel).ok()?;
        Some(Done::Start { puzzle, origin: Origin::File { path: library.path.clone(), number }, level: None })
    })
}

fn read(text: String, layout: Option<Layout>, language: Language, cancel: &Cancel) -> Result<Done, String> {
    let unreadable = |cause: String| say!(language, "paste-unreadable", cause = cause);
    let games = format::read(text.as_bytes(), layout).map_err(|error| unreadable(error.tell(language)))?;
    let first = games.entries.first().ok_or_else(|| say!(language, "paste-empty"))?;
    let grid = first.grid.clone().map_err(|flaw| unreadable(flaw.tell(language)))?;
    let pasted = Pasted { text, count: games.entries.len(), reading: games.reading, caveats: games.caveats };
    Ok(Done::Read(grid.clone(), Puzzle::prove(grid, cancel).ok(), pasted))
}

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

    /// Whether anyone still waits for this ticket.
    pub(in crate::ui) fn finish(&mut self, ticket: Ticket) -> bool {
        self.running.extract_if(.., |running| running.ticket == ticket).count() > 0
    }

    pub(in crate::ui) fn stop_awaited(&mut self) {
        self.running.retain(|running| !running.job.is_awaited());
    }

    /// A file that was asked for is still made after its screen has gone.
    pub(in crate::ui) fn leave_screen(&mut self) {
        self.running.retain(|running| matches!(running.job, Job::Render { .. }));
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
