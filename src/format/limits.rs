//! How much a file that is read whole may hold. Together these keep any such file within 2 GiB of memory.

use super::{Entry, FormatError, Marks};
use crate::words::{Language, Tell, say};

/// The size of the largest file, as it is saved and again as UTF-8.
pub(crate) const MOST_BYTES: usize = 100 << 20;

/// What the text of a workbook may expand to.
pub(super) const MOST_UNPACKED_BYTES: usize = 32 << 20;
/// In all sheets together, each counted from A1 to its farthest row and column.
pub(super) const MOST_SHEET_CELLS: usize = 1_000_000;
pub(super) const MOST_SHEETS: usize = 1000;

/// A longer name counts as several marks.
const BYTES_A_MARK: usize = 32;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Limit {
    Lines,
    /// The bytes of one line.
    LineLength,
    /// The bytes of XML or JSON, whose parsers build a tree that is many times as large.
    Markup,
    Puzzles,
    /// Some apps write an empty run in one letter, so a file's size says little about these.
    Cells,
    Marks,
}

impl Limit {
    pub(crate) const fn most(self) -> usize {
        match self {
            Self::Lines => 2_000_000,
            Self::LineLength | Self::Markup => 16 << 20,
            Self::Puzzles => 1_200_000,
            Self::Cells => 100_000_000,
            Self::Marks => 500_000,
        }
    }

    pub(super) fn check(self, count: usize) -> Result<(), FormatError> {
        if count <= self.most() { Ok(()) } else { Err(FormatError::Exceeds(self)) }
    }
}

impl Tell for Limit {
    fn tell(&self, language: Language) -> String {
        let most = self.most();
        match self {
            Self::Lines => say!(language, "format-many-lines", most = most),
            Self::LineLength => say!(language, "format-long-line", most = most >> 20),
            Self::Markup => say!(language, "format-large-markup", most = most >> 20),
            Self::Puzzles => say!(language, "format-many-puzzles", most = most),
            Self::Cells => say!(language, "format-many-cells", most = most),
            Self::Marks => say!(language, "format-many-marks", most = most),
        }
    }
}

/// The limits that can be checked before any reader sees a text.
pub(super) fn check_text(text: &str) -> Result<(), FormatError> {
    if text.len() > MOST_BYTES {
        return Err(FormatError::TooLarge);
    }
    // A short text is within them all, and a list asks about each of its lines.
    if text.len() <= Limit::Lines.most() {
        return Ok(());
    }
    if text.trim_start().starts_with(['<', '[', '{']) {
        Limit::Markup.check(text.len())?;
    }
    super::lines::lines(text).try_for_each(|line| {
        Limit::Lines.check(line.number)?;
        Limit::LineLength.check(line.text.len())
    })
}

/// What a reader has found so far, so that it can stop before it has made too much.
#[derive(Default)]
pub(super) struct Haul {
    puzzles: usize,
    cells: usize,
    marks: usize,
}

impl Haul {
    pub(super) fn of(entries: &[Entry]) -> Self {
        let mut haul = Self::default();
        entries.iter().for_each(|entry| haul.add(entry));
        haul
    }

    pub(super) fn add(&mut self, entry: &Entry) {
        self.puzzles += 1;
        self.cells += entry.grid.as_ref().map_or(0, |grid| grid.size().area());
        self.add_marks(&entry.marks);
    }

    pub(super) fn add_marks(&mut self, marks: &Marks) {
        self.marks += marks.by_name(&[]).map(|(name, _)| name.as_str().len().div_ceil(BYTES_A_MARK)).sum::<usize>();
    }

    pub(super) fn check(&self) -> Result<(), FormatError> {
        Limit::Puzzles.check(self.puzzles)?;
        Limit::Cells.check(self.cells)?;
        Limit::Marks.check(self.marks)
    }
}
