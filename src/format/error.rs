//! Why a puzzle, a file or an edit failed. The caller adds the file's name.

use super::caveat::Caveat;
use super::limits::{Limit, MOST_BYTES, MOST_DEPTH, MOST_SHEET_CELLS, MOST_SHEETS, MOST_UNPACKED_BYTES};
use crate::engine::Size;
use crate::words::{Language, Tell, say};

/// Why one puzzle of a file cannot be read. Its words name the line.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Flaw {
    pub(super) line: usize,
    /// Boxed, since every entry of a long file pays for the room.
    pub(super) cause: Box<Cause>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Cause {
    /// A whole puzzle with this many cells.
    Length(usize),
    RowLength {
        found: usize,
        side: usize,
    },
    RowCount {
        found: usize,
        side: usize,
    },
    /// Rows of a width that no size has.
    Side(usize),
    /// A line is missing or extra among games that nothing parts, so this game's lines are not known.
    OutOfStep,
    /// Which lines of dots are rules, and which are empty rows, can be taken in two ways.
    RuleOrRow,
    Symbol {
        symbol: String,
        side: usize,
    },
    /// Something that is no cell in any alphabet.
    Unknown,
    Alphabet,
    PencilMarks,
    BadMarks,
    StrayMarks,
    /// Another game of the Sudoku family, by its name.
    Variant(String),
    BoxShape {
        high: usize,
        wide: usize,
    },
    /// A puzzle packed in a way that we cannot unpack.
    Code,
}

impl Cause {
    pub(super) fn at(self, line: usize) -> Flaw {
        Flaw { line, cause: Box::new(self) }
    }
}

impl Tell for Flaw {
    fn tell(&self, language: Language) -> String {
        let line = self.line;
        match &*self.cause {
            Cause::Length(found) => say!(language, "flaw-length", line = line, found = found),
            Cause::RowLength { found, side } => {
                say!(language, "flaw-row-length", line = line, found = found, side = side)
            }
            Cause::RowCount { found, side } => {
                say!(language, "flaw-row-count", line = line, found = found, side = side)
            }
            Cause::Side(side) => say!(language, "flaw-side", line = line, side = side),
            Cause::OutOfStep => say!(language, "flaw-out-of-step", line = line),
            Cause::RuleOrRow => say!(language, "flaw-rule-or-row", line = line),
            Cause::Symbol { symbol, side } => say!(language, "flaw-symbol", line = line, symbol = symbol, side = side),
            Cause::Unknown => say!(language, "flaw-unknown", line = line),
            Cause::Alphabet => say!(language, "flaw-alphabet", line = line),
            Cause::PencilMarks => say!(language, "flaw-pencil-marks", line = line),
            Cause::BadMarks => say!(language, "flaw-bad-marks", line = line),
            Cause::StrayMarks => say!(language, "flaw-stray-marks", line = line),
            Cause::Variant(name) => say!(language, "flaw-variant", line = line, name = name),
            Cause::BoxShape { high, wide } => say!(language, "flaw-box-shape", line = line, high = high, wide = wide),
            Cause::Code => say!(language, "flaw-code", line = line),
        }
    }
}

/// Why a file cannot be used at all.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum FormatError {
    TooLarge,
    Exceeds(Limit),
    NotText,
    NoPuzzles,
    TooDeep,
    BadWorkbook,
    LargeWorkbook,
    /// Broken XML or JSON, with the parser's own words.
    Damaged {
        line: usize,
        detail: String,
    },
}

impl Tell for FormatError {
    fn tell(&self, language: Language) -> String {
        match self {
            Self::TooLarge => say!(language, "format-too-large", most = MOST_BYTES >> 20),
            Self::Exceeds(limit) => limit.tell(language),
            Self::NotText => say!(language, "format-not-text"),
            Self::NoPuzzles => say!(language, "format-no-puzzles"),
            Self::TooDeep => say!(language, "format-too-deep", most = MOST_DEPTH),
            Self::BadWorkbook => say!(language, "format-bad-workbook"),
            Self::LargeWorkbook => say!(
                language,
                "format-large-workbook",
                sheets = MOST_SHEETS,
                cells = MOST_SHEET_CELLS,
                most = MOST_UNPACKED_BYTES >> 20
            ),
            Self::Damaged { line, detail } => say!(language, "format-damaged", line = line, detail = detail),
        }
    }
}

/// Why a games file was not changed.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum EditError {
    Unreadable(FormatError),
    NotGamesFile,
    /// No game of the file has these givens.
    Gone,
    /// The file would no longer read as the same games.
    WouldGarble,
    /// The line to be changed has a name that could not be decoded.
    UndecodedName {
        line: usize,
    },
}

impl From<FormatError> for EditError {
    fn from(error: FormatError) -> Self {
        Self::Unreadable(error)
    }
}

impl Tell for EditError {
    fn tell(&self, language: Language) -> String {
        match self {
            Self::Unreadable(error) => error.tell(language),
            Self::NotGamesFile => say!(language, "format-edit-not-games-file"),
            Self::Gone => say!(language, "format-edit-gone"),
            Self::WouldGarble => say!(language, "format-edit-would-garble"),
            Self::UndecodedName { line } => Caveat::UndecodedName { line: *line }.tell(language),
        }
    }
}

/// OpenSudoku has no room for a puzzle of this size.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct WriteError(pub(super) Size);

impl Tell for WriteError {
    fn tell(&self, language: Language) -> String {
        say!(language, "format-write-size", side = self.0.side())
    }
}
