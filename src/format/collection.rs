//! What reading a file gives.

use super::error::Cause;
use super::{Flaw, Marks, Reading};
use crate::engine::Grid;
use crate::words::{Language, Tell, say};

/// The puzzles of one file, in its order.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Collection {
    pub(crate) entries: Vec<Entry>,
    pub(crate) kind: Kind,
    pub(crate) reading: Reading,
}

/// One puzzle of a file, or the place where one could not be read. It may be ill posed.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Entry {
    /// Where it starts, from 1.
    pub(crate) line: usize,
    pub(crate) grid: Result<Grid, Flaw>,
    pub(crate) marks: Marks,
}

impl Entry {
    pub(super) fn unmarked(line: usize, grid: Result<Grid, Cause>) -> Self {
        Self { line, grid: grid.map_err(|cause| cause.at(line)), marks: Marks::default() }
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
}

impl Tell for Source {
    fn tell(&self, language: Language) -> String {
        let app = match self {
            Self::Text => return say!(language, "source-text"),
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
