//! What reading a file gives.

use super::error::Cause;
use super::lines::spans;
use super::{Caveat, Flaw, Layout, Marks, Reading};
use crate::encoding::Decoded;
use crate::engine::Grid;
use crate::game::{Jotting, Standing};
use crate::words::{Language, Tell, say};

/// The puzzles of one file, in its order.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Collection {
    pub(crate) entries: Vec<Entry>,
    pub(crate) kind: Kind,
    pub(crate) reading: Reading,
    pub(crate) caveats: Vec<Caveat>,
}

impl Collection {
    pub(super) fn of(source: Source, entries: Vec<Entry>) -> Self {
        Self { entries, kind: Kind::Other(source), reading: Reading::Boxes, caveats: Vec::new() }
    }

    /// The layout that the player can ask for instead. Once a game has a mark, the file itself says how it is read.
    pub(crate) fn other_layout(&self) -> Option<Layout> {
        let is_open = matches!(self.reading, Reading::Either(_) | Reading::Asked(_));
        (is_open && self.entries.iter().all(|entry| entry.marks.is_empty())).then(|| self.reading.layout().other())
    }

    /// Tells the names among the marks which bytes they were read from.
    pub(super) fn note_spellings(&mut self, file: &Decoded<'_>) {
        if file.has_legacy_words() {
            let bytes = file.editable();
            let mut lines = (1..).zip(spans(bytes)).peekable();
            for entry in self.entries.iter_mut().filter(|entry| !entry.marks.is_empty()) {
                while lines.next_if(|(number, _)| *number < entry.line).is_some() {}
                let Some((_, span)) = lines.peek() else { break };
                entry.marks.note_spellings(&file.spelling(&bytes[span.clone()]), file.is_unicode());
            }
        }
        let undecoded = self.entries.iter().find(|entry| entry.marks.has_undecoded_name());
        self.caveats.extend(undecoded.map(|entry| Caveat::UndecodedName { line: entry.line }));
    }
}

/// One puzzle of a file, or the place where one could not be read. It may be ill posed.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Entry {
    /// Where it starts, from 1.
    pub(crate) line: usize,
    pub(crate) grid: Result<Grid, Flaw>,
    pub(crate) marks: Marks,
    /// How far it has been played, if the file says.
    pub(crate) standing: Option<Box<Standing>>,
}

impl Entry {
    pub(super) fn unmarked(line: usize, grid: Result<Grid, Cause>) -> Self {
        Self::of(line, grid.map_err(|cause| cause.at(line)))
    }

    pub(super) fn of(line: usize, grid: Result<Grid, Flaw>) -> Self {
        Self { line, grid, marks: Marks::default(), standing: None }
    }

    /// Keeps a standing that is of this size, and says more than the givens do.
    pub(super) fn stand(&mut self, standing: impl FnOnce(&Grid) -> Option<Standing>) {
        let Ok(givens) = &self.grid else { return };
        let is_news = |standing: &Standing| {
            let mut cells = givens.cells().iter().zip(&standing.cells);
            standing.cells.len() == givens.size().area()
                && cells.any(|(given, own)| given.is_none() && *own != Jotting::default())
        };
        self.standing = standing(givens).filter(is_news).map(Box::new).or(self.standing.take());
    }

    pub(super) fn standing_at(mut self, standing: impl FnOnce(&Grid) -> Option<Standing>) -> Self {
        self.stand(standing);
        self
    }

    /// Broken if the marks could not be read, so that no edit can lose them.
    pub(super) fn with_marks(self, marks: Option<Marks>) -> Self {
        match marks {
            Some(marks) => Self { marks, ..self },
            None => Self::unmarked(self.line, Err(Cause::BadMarks)),
        }
    }
}

/// Whether marks may be written into a file.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    /// It has our first line, a mark, or plain four-line 4x4 games.
    Games,
    /// Never written to.
    Other(Source),
}

/// Where a file that is not a games file comes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Source {
    /// Lines, grids, sheets or links that any app or person might have written.
    Text,
    SadMan,
    SimpleSudoku,
    OpenSudoku,
    KSudoku,
    Gnome,
    Solo,
    Workbook,
}

impl Tell for Source {
    fn tell(&self, language: Language) -> String {
        let app = match self {
            Self::Text => return say!(language, "source-text"),
            Self::Workbook => return say!(language, "source-workbook"),
            Self::SadMan => "SadMan Sudoku",
            Self::SimpleSudoku => "Simple Sudoku",
            Self::OpenSudoku => "OpenSudoku",
            Self::KSudoku => "KSudoku",
            Self::Gnome => "GNOME Sudoku",
            Self::Solo => "Solo",
        };
        app.to_owned()
    }
}
