//! What the reader of a file should be told although its puzzles could be read.

use crate::words::{Language, Tell, say};

/// Each names the first line that it is true of. The caller adds the file's name.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Caveat {
    /// A grid of notes does not tell its givens from the cells that were solved.
    SolvedCellsAsGivens { line: usize },
    /// A grid that only shows a puzzle again, perhaps part-way solved, was left out.
    LaterState { line: usize },
    /// A name among the marks has bytes that make no sense, so its line is never rewritten.
    UndecodedName { line: usize },
}

impl Caveat {
    pub(super) fn renumber(&mut self, real: impl Fn(usize) -> usize) {
        let (Self::SolvedCellsAsGivens { line } | Self::LaterState { line } | Self::UndecodedName { line }) = self;
        *line = real(*line);
    }
}

impl Tell for Caveat {
    fn tell(&self, language: Language) -> String {
        match *self {
            Self::SolvedCellsAsGivens { line } => say!(language, "caveat-solved-cells", line = line),
            Self::LaterState { line } => say!(language, "caveat-later-state", line = line),
            Self::UndecodedName { line } => say!(language, "caveat-undecoded-name", line = line),
        }
    }
}
