//! A list of one puzzle a line, read as its bytes arrive and in constant memory.
//!
//! What a line means is left to [`read`]. This only decides when enough has arrived to know. A line that is a puzzle
//! by itself is known at once; any other is held until such a line shows that it was no row of a grid. If it was one,
//! the rest of the input is a document, which is read whole at its end.

mod context;
mod line;

use self::context::Context;
use self::line::{grid_among_words, has_long_word, is_remark, may_be_a_row, opens_json, plain_grid};
use super::{Collection, Entry, Flaw, FormatError, Kind, Layout, MOST_BYTES, Source};
use crate::engine::{Grid, Size};

/// More than this without a puzzle on a line is no list.
const MOST_HELD: usize = 256 << 10;
/// How often the same held lines are read in vain.
const MOST_TRIES: usize = 64;

pub(crate) struct List {
    context: Context,
    /// The start of a line whose end has not arrived.
    unfinished: Vec<u8>,
    /// The last byte was a CR, so an LF that comes next ends no line.
    after_return: bool,
    undecided: Undecided,
    is_document: bool,
    ready: Vec<Entry>,
}

/// The lines whose meaning is not known yet.
#[derive(Default)]
struct Undecided {
    bytes: Vec<u8>,
    lines: usize,
    /// What they give if each is read by itself.
    alone: Vec<Entry>,
    /// How many may be a 4x4 or a row of a 16x16.
    doubtful: usize,
    /// Nothing but remarks follows the last of those.
    ends_in_doubt: bool,
    /// The size of the last line's puzzle, if a short cut read it.
    last_plain: Option<Size>,
    tries: usize,
}

impl List {
    pub(crate) fn new(layout: Option<Layout>) -> Self {
        Self {
            context: Context::new(layout),
            unfinished: Vec::new(),
            after_return: false,
            undecided: Undecided::default(),
            is_document: false,
            ready: Vec::new(),
        }
    }

    /// Takes the next bytes, and gives the entries that they make certain.
    pub(crate) fn push(&mut self, mut bytes: &[u8]) -> Vec<Entry> {
        let Some(&last) = bytes.last() else { return Vec::new() };
        if std::mem::replace(&mut self.after_return, last == b'\r') && bytes[0] == b'\n' {
            self.undecided.bytes.extend((!self.undecided.bytes.is_empty()).then_some(b'\n'));
            bytes = &bytes[1..];
        }
        while !self.is_document
            && let Some(end) = memchr::memchr2(b'\n', b'\r', bytes)
        {
            let line;
            (line, bytes) = bytes.split_at(end + if bytes[end..].starts_with(b"\r\n") { 2 } else { 1 });
            if self.unfinished.is_empty() {
                self.add_line(line);
            } else {
                let start = std::mem::take(&mut self.unfinished);
                self.add_line(&[&start, line].concat());
            }
        }
        self.unfinished.extend_from_slice(bytes);
        self.is_document |= self.unfinished.len() > MOST_HELD;
        if self.is_document {
            self.undecided.bytes.append(&mut self.unfinished);
        }
        self.take_ready()
    }

    /// Whether more is held than could be read whole.
    pub(crate) fn is_too_large(&self) -> bool {
        self.undecided.bytes.len() > MOST_BYTES
    }

    /// Whether the last line may be a 4x4 or the first row of a 16x16, and its writer may be waiting for an answer.
    pub(crate) fn is_in_doubt(&self) -> bool {
        self.undecided.ends_in_doubt && !self.is_document && self.unfinished.is_empty()
    }

    /// Takes the lines in doubt for 4x4 puzzles, since no more rows have come.
    pub(crate) fn end_doubt(&mut self) -> Vec<Entry> {
        self.settle();
        self.undecided.ends_in_doubt = false;
        self.take_ready()
    }

    /// What is left at the end of the input, if anything is.
    pub(crate) fn finish(mut self) -> Result<Option<Collection>, FormatError> {
        self.undecided.bytes.append(&mut self.unfinished);
        if self.undecided.bytes.is_empty() && self.context.has_begun() {
            return Ok(None);
        }
        match self.context.read_after(self.undecided.bytes) {
            Err(FormatError::NoPuzzles) if self.context.has_begun() => Ok(None),
            rest => rest.map(Some),
        }
    }

    fn take_ready(&mut self) -> Vec<Entry> {
        self.context.follow(self.ready.last());
        std::mem::take(&mut self.ready)
    }

    /// `line` has its end.
    fn add_line(&mut self, line: &[u8]) {
        let text = &line[..line.iter().rposition(|byte| !matches!(byte, b'\r' | b'\n')).map_or(0, |last| last + 1)];
        let is_clear = self.undecided.bytes.is_empty() && self.context.has_begun();
        if text.len() > MOST_HELD {
            self.hold(line);
        } else if is_remark(text) {
            self.context.note_remark(text);
            if is_clear { self.context.pass_line(None) } else { self.hold(line) }
        } else if let Some(grid) = self.short_cut(text) {
            let size = Some(grid.size());
            self.add_puzzles([Entry::unmarked(self.line_number(), Ok(grid))], line, size, is_clear);
        } else {
            let entries = self.context.read_alone(text, self.line_number());
            let is_whole = |entry: &Entry| entry.grid.as_ref().err().is_none_or(Flaw::is_of_whole_variant);
            if entries.iter().any(|entry| is_whole(entry) || has_long_word(text)) {
                self.add_puzzles(entries, line, None, is_clear);
            } else {
                self.undecided.ends_in_doubt = false;
                self.hold(line);
            }
        }
    }

    fn short_cut(&self, text: &[u8]) -> Option<Grid> {
        // In a games file, a word beside a puzzle may be a mark that has lost its colon.
        plain_grid(text).or_else(|| grid_among_words(text).filter(|_| !self.context.is_games()))
    }

    /// Adds a line that gives `entries` by itself. `plain` is its size, if a short cut read it.
    fn add_puzzles<E>(&mut self, entries: E, line: &[u8], plain: Option<Size>, is_clear: bool)
    where
        E: AsRef<[Entry]> + IntoIterator<Item = Entry>,
    {
        let first = entries.as_ref().first().and_then(|entry| entry.grid.as_ref().ok());
        let is_doubtful = !(is_clear && self.context.is_among_small_puzzles()) && first.is_some_and(may_be_a_row);
        let may_repeat = first.is_some_and(|grid| self.context.may_be_repeated_by(grid, self.ready.last()));
        if is_clear && !is_doubtful && !may_repeat {
            self.ready.extend(entries);
            return self.context.pass_line(plain);
        }
        self.undecided.alone.extend(entries);
        self.undecided.doubtful += usize::from(is_doubtful);
        self.undecided.ends_in_doubt = is_doubtful;
        self.hold(line);
        self.undecided.last_plain = plain;
        if !is_doubtful || self.undecided.doubtful >= Size::Sixteen.side() {
            self.settle();
        }
    }

    fn line_number(&self) -> usize {
        self.context.lines() + self.undecided.lines + 1
    }

    fn hold(&mut self, line: &[u8]) {
        self.undecided.bytes.extend_from_slice(line);
        self.undecided.lines += 1;
        self.undecided.last_plain = None;
        self.is_document |= self.undecided.bytes.len() > MOST_HELD;
    }

    /// Reads the held lines. If they end with a puzzle on a line, and hold no grid of rows, they are done with.
    fn settle(&mut self) {
        self.context.follow(self.ready.last());
        let Ok(Collection { entries, caveats, kind: kind @ (Kind::Games | Kind::Other(Source::Text)), .. }) =
            self.context.read_after(self.undecided.bytes.clone())
        else {
            self.is_document = true;
            return;
        };
        let mut alone = self.undecided.alone.iter();
        let stands_alone = |entry: &Entry| alone.any(|other| (other.line, &other.grid) == (entry.line, &entry.grid));
        self.undecided.tries += 1;
        self.is_document |= !entries.iter().filter(|entry| entry.grid.is_ok()).all(stands_alone);
        // Caveats are told with the whole of a document.
        self.is_document |= self.undecided.tries > MOST_TRIES || !caveats.is_empty();
        self.is_document |= !self.context.has_begun() && opens_json(&self.undecided.bytes);
        let line_of = |entry: &Entry| entry.line;
        let ends_with_puzzle = entries.last().map(line_of) == self.undecided.alone.last().map(line_of);
        let only_repeats = entries.is_empty() && self.undecided.lines == 1;
        if self.is_document || !(ends_with_puzzle || only_repeats) {
            return;
        }
        let undecided = std::mem::take(&mut self.undecided);
        self.context.pass_lines(undecided.lines, kind, undecided.last_plain);
        self.ready.extend(entries);
    }
}
