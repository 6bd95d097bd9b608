//! What the lines that are done with mean for those that follow.

use crate::engine::{Grid, Size};
use crate::format::layout::{HEADER, ROWS_COMMENT};
use crate::format::states::extends;
use crate::format::text::says;
use crate::format::{Collection, Entry, FormatError, Kind, Layout, Source, read};

pub(super) struct Context {
    layout: Option<Layout>,
    lines: usize,
    is_games: bool,
    asks_for_rows: bool,
    /// The last entry, if it could be read. The next may only be its solution.
    last: Option<Grid>,
    /// How many of the last lines are the bare cells of a 4x4.
    small_lines: usize,
}

impl Context {
    pub(super) fn new(layout: Option<Layout>) -> Self {
        Self { layout, lines: 0, is_games: false, asks_for_rows: false, last: None, small_lines: 0 }
    }

    pub(super) fn lines(&self) -> usize {
        self.lines
    }

    /// Until the first puzzle is known, the input may still be any kind of file.
    pub(super) fn has_begun(&self) -> bool {
        self.lines > 0
    }

    pub(super) fn is_games(&self) -> bool {
        self.is_games
    }

    pub(super) fn is_among_small_puzzles(&self) -> bool {
        self.small_lines > 0
    }

    /// Whether a grid fills in the puzzle before it. `newer` is that entry, unless it has been [followed](Self::follow).
    pub(super) fn may_be_repeated_by(&self, grid: &Grid, newer: Option<&Entry>) -> bool {
        let last = newer.map_or(self.last.as_ref(), |entry| entry.grid.as_ref().ok());
        last.is_some_and(|last| grid != last && extends(grid, last))
    }

    pub(super) fn follow(&mut self, newer: Option<&Entry>) {
        if let Some(entry) = newer {
            self.last = entry.grid.as_ref().ok().cloned();
        }
    }

    pub(super) fn note_remark(&mut self, line: &[u8]) {
        if !line.first().is_some_and(u8::is_ascii_alphabetic) {
            let comment = String::from_utf8_lossy(line);
            self.is_games |= says(&comment, HEADER);
            self.asks_for_rows |= says(&comment, ROWS_COMMENT);
        }
    }

    /// `plain` is the size of its puzzle, if a short cut read it, as it does the bare cells of a 4x4.
    pub(super) fn pass_line(&mut self, plain: Option<Size>) {
        self.lines += 1;
        self.small_lines = if plain == Some(Size::Four) { self.small_lines + 1 } else { 0 };
    }

    /// Passes lines that were read together, as a file of this kind. `plain` is about the last of them.
    pub(super) fn pass_lines(&mut self, count: usize, kind: Kind, plain: Option<Size>) {
        self.lines += count;
        self.is_games |= kind == Kind::Games;
        self.small_lines = usize::from(plain == Some(Size::Four));
    }

    /// The entries of a line that has nothing around it.
    pub(super) fn read_alone(&mut self, line: &[u8], number: usize) -> Vec<Entry> {
        let found =
            if self.is_games { read(&[HEADER.as_bytes(), b"\n", line].concat(), None) } else { read(line, None) };
        let Ok(Collection { mut entries, kind: Kind::Games | Kind::Other(Source::Text), .. }) = found else {
            return Vec::new();
        };
        self.is_games |= entries.iter().any(|entry| !entry.marks.is_empty());
        entries.iter_mut().for_each(|entry| renumber(entry, |_| number));
        entries
    }

    /// Reads the lines that come next, behind a few that stand in for all those before.
    pub(super) fn read_after(&self, mut bytes: Vec<u8>) -> Result<Collection, FormatError> {
        if !self.has_begun() {
            return read(&bytes, self.layout);
        }
        let stand_in = self.stand_in();
        let added = stand_in.lines().count();
        bytes.splice(..0, stand_in.bytes());
        let mut collection = read(&bytes, self.layout)?;
        collection.entries.retain(|entry| entry.line > added);
        let real = |line: usize| (line + self.lines).saturating_sub(added);
        collection.entries.iter_mut().for_each(|entry| renumber(entry, real));
        collection.caveats.iter_mut().for_each(|caveat| caveat.renumber(real));
        Ok(collection)
    }

    fn stand_in(&self) -> String {
        let comments = [(self.is_games, HEADER), (self.asks_for_rows, ROWS_COMMENT)];
        let mut lines: String =
            comments.iter().filter(|(is_seen, _)| *is_seen).flat_map(|(_, comment)| [comment, "\n"]).collect();
        // A broken line among 4x4 puzzles is known for one by how many stand around it.
        let copies = self.small_lines.clamp(1, Size::Sixteen.side());
        lines.extend(self.last.iter().map(|grid| format!("{grid}\n").repeat(copies)));
        if self.is_among_small_puzzles() { lines } else { lines + "#\n" }
    }
}

fn renumber(entry: &mut Entry, real: impl Fn(usize) -> usize) {
    entry.line = real(entry.line);
    if let Err(flaw) = &mut entry.grid {
        flaw.line = real(flaw.line);
    }
}
