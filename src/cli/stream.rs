//! Answers the puzzles of a file or a pipe as they arrive.

use std::io;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::batch::{self, Output, Portion, Supply};
use super::context::Context;
use super::feed::{Feed, Next};
use super::input::{Input, is_dash, name_of};
use super::outcome::{Outcome, Stop};
use crate::format::{self, Entry, List};
use crate::store::StoreError;
use crate::words::Language;

/// Input that ends within so many bytes and so much time is read whole, just as the window reads it.
const SHORT_INPUT: (usize, Duration) = (64 << 10, Duration::from_millis(100));
/// How long a line that may be the first row of a 16x16 waits for the second.
const DOUBT: Duration = Duration::from_secs(1);

pub(super) struct Stream<'a> {
    name: &'a Path,
    language: Language,
    /// `None` for a puzzle that was given as an argument.
    feed: Option<Feed>,
    /// `None` once the input has ended.
    list: Option<List>,
    bytes_read: usize,
    /// The puzzles in hand, and how many of them have been given out.
    part: Arc<Input>,
    given: usize,
}

impl<'a> Stream<'a> {
    pub(super) fn open(context: &Context, path: &'a Path) -> Result<Self, Stop> {
        let (name, language) = (name_of(path), context.language);
        if let Some(part) = Input::of_argument(context, path) {
            return Ok(Self { name, language, feed: None, list: None, bytes_read: 0, part: Arc::new(part), given: 0 });
        }
        let unreadable = |cause| unreadable(name, &cause, language);
        let mut feed = if is_dash(path) { Feed::standard_input() } else { Feed::open(path) }.map_err(unreadable)?;
        let (start, is_all) = read_start(&mut feed).map_err(unreadable)?;
        let (part, list) = if is_all {
            let collection = format::read(&start, context.layout);
            (Input::new(name, collection.map_err(|error| Stop::about(name, &error, language))?, language), None)
        } else {
            let mut list = List::new(context.layout);
            (Input::of_entries(name, list.push(&start), language), Some(list))
        };
        Ok(Self { name, language, feed: Some(feed), list, bytes_read: start.len(), part: Arc::new(part), given: 0 })
    }

    /// Prints what a job writes for each puzzle. `chunk` is the most that a thread takes at once.
    pub(super) fn print(
        self,
        threads: usize,
        chunk: usize,
        job: impl Fn(&Input, usize, &mut Output) -> Result<(), String> + Sync,
    ) -> Outcome {
        let language = self.language;
        let threads = if self.list.is_none() { threads.min(self.part.count()) } else { threads };
        batch::print(self, threads, chunk, language, |part, index, output| job(part, index, output))
    }

    /// Reads on, and puts whatever that gives in hand. Returns whether anything came.
    fn read(&mut self, may_wait: bool) -> Result<bool, Stop> {
        let (Some(list), Some(feed)) = (&mut self.list, &mut self.feed) else { return Ok(false) };
        let (name, language) = (self.name, self.language);
        let patience = match (may_wait, list.is_in_doubt()) {
            (false, _) => Duration::ZERO,
            (true, true) => DOUBT,
            (true, false) => Duration::MAX,
        };
        let entries: Vec<Entry> = match feed.next(patience).map_err(|cause| unreadable(name, &cause, language))? {
            Next::Some(bytes) => {
                self.bytes_read += bytes.len();
                list.push(&bytes)
            }
            Next::NotYet if may_wait => list.end_doubt(),
            Next::NotYet => return Ok(false),
            Next::End => return self.read_rest(),
        };
        if list.is_too_large() {
            return Err(unreadable(name, &io::ErrorKind::FileTooLarge.into(), language));
        }
        Ok(self.take_in_hand(Input::of_entries(name, entries, language)))
    }

    fn read_rest(&mut self) -> Result<bool, Stop> {
        let rest = self.list.take().map_or(Ok(None), List::finish);
        let rest = rest.map_err(|error| Stop::about(self.name, &error, self.language))?;
        Ok(rest.is_some_and(|rest| self.take_in_hand(Input::new(self.name, rest, self.language))))
    }

    fn take_in_hand(&mut self, part: Input) -> bool {
        (self.part, self.given) = (Arc::new(part.after(&self.part)), 0);
        self.part.count() > 0
    }
}

impl Supply for Stream<'_> {
    type Shared = Arc<Input>;

    fn next(&mut self, most: usize, may_wait: bool) -> Result<Next<Portion<Arc<Input>>>, Stop> {
        if self.given == self.part.count() && !self.read(may_wait)? {
            return Ok(if self.list.is_some() { Next::NotYet } else { Next::End });
        }
        let jobs = self.given..self.part.count().min(self.given + most);
        self.given = jobs.end;
        Ok(Next::Some(Portion { shared: Arc::clone(&self.part), jobs }))
    }

    /// While a file is being read, this is judged by its length.
    fn total(&self) -> Option<usize> {
        let found = self.part.count_so_far();
        let share_read = match self.list {
            Some(_) => self.bytes_read as f64 / self.feed.as_ref()?.length()? as f64,
            None => 1.0,
        };
        Some(found.max((found as f64 / share_read) as usize))
    }
}

/// The first bytes, and whether they are all.
fn read_start(feed: &mut Feed) -> io::Result<(Vec<u8>, bool)> {
    let (most_bytes, most_time) = SHORT_INPUT;
    let (mut start, mut began) = (Vec::new(), None::<Instant>);
    while start.len() < most_bytes {
        match feed.next(began.map_or(Duration::MAX, |began| most_time.saturating_sub(began.elapsed())))? {
            Next::Some(bytes) => start.extend(bytes),
            Next::NotYet => break,
            Next::End => return Ok((start, true)),
        }
        began.get_or_insert_with(Instant::now);
    }
    Ok((start, false))
}

fn unreadable(name: &Path, cause: &io::Error, language: Language) -> Stop {
    Stop::told(&StoreError::reading(name, cause), language)
}
