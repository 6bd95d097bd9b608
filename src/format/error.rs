//! Why a puzzle, a file or an edit failed. The caller adds the file's name.

use super::caveat::Caveat;
use super::limits::{
    Limit, MOST_BYTES, MOST_DEPTH, MOST_PUZZLE_BYTES, MOST_SHEET_CELLS, MOST_SHEETS, MOST_UNPACKED_BYTES,
};
use crate::engine::Size;
use crate::engine::rules::IllFormed;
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
    /// A rule that we do not have, as the file names it.
    UnknownRule(String),
    IllFormed(IllFormed),
    /// The part of a variant that makes no sense.
    Damaged(String),
    /// A variant that is written in, or expands to, more than its limit.
    TooLarge,
    BrokenLink,
    /// A link that holds only the name of a puzzle on a server.
    ShortLink,
    /// A link that holds how a puzzle looks, and none of its rules.
    DrawingLink,
    /// A puzzle packed in a way that we cannot unpack.
    Code,
}

impl Cause {
    pub(super) fn at(self, line: usize) -> Flaw {
        Flaw { line, cause: Box::new(self) }
    }

    pub(super) fn unknown_rule(name: &str) -> Self {
        Self::UnknownRule(quotable(name))
    }

    pub(super) fn damaged(detail: &str) -> Self {
        Self::Damaged(quotable(detail))
    }
}

/// As much of a file's text as a message has room for, with nothing that a terminal would obey.
fn quotable(text: &str) -> String {
    text.chars().filter(|symbol| !symbol.is_control()).take(80).collect()
}

impl From<IllFormed> for Cause {
    fn from(cause: IllFormed) -> Self {
        Self::IllFormed(cause)
    }
}

impl Flaw {
    /// Whether all of a variant was read, so that no later line can be part of it.
    pub(super) fn is_of_whole_variant(&self) -> bool {
        matches!(*self.cause, Cause::UnknownRule(_) | Cause::IllFormed(_))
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
            Cause::UnknownRule(name) => say!(language, "flaw-unknown-rule", line = line, name = name),
            Cause::IllFormed(cause) => say!(language, "flaw-ill-formed", line = line, cause = cause.tell(language)),
            Cause::Damaged(detail) => say!(language, "flaw-damaged", line = line, detail = detail),
            Cause::TooLarge => say!(language, "flaw-too-large", line = line, most = MOST_PUZZLE_BYTES >> 20),
            Cause::BrokenLink => say!(language, "flaw-broken-link", line = line),
            Cause::ShortLink => say!(language, "flaw-short-link", line = line),
            Cause::DrawingLink => say!(language, "flaw-drawing-link", line = line),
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

/// Why a format cannot hold a puzzle.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum WriteError {
    /// OpenSudoku has no room for it.
    Size(Size),
    /// Its rules would be lost.
    Rules,
}

impl Tell for WriteError {
    fn tell(&self, language: Language) -> String {
        match self {
            Self::Size(size) => say!(language, "format-write-size", side = size.side()),
            Self::Rules => say!(language, "format-write-rules"),
        }
    }
}
