//! How much a file that is read whole may hold. Together these keep any such file within 2 GiB of memory.

use crate::words::{Language, Tell, say};

/// The size of the largest file, as it is saved and again as UTF-8.
pub(crate) const MOST_BYTES: usize = 100 << 20;

/// The JSON of one puzzle, whether it is written out or compressed in a link, and its line in a games file.
pub(super) const MOST_PUZZLE_BYTES: usize = 1 << 20;

/// How deeply XML or JSON may nest.
pub(super) const MOST_DEPTH: usize = 64;

/// What the text of a workbook may expand to.
pub(super) const MOST_UNPACKED_BYTES: usize = 32 << 20;
/// In all sheets together, each counted from A1 to its farthest row and column.
pub(super) const MOST_SHEET_CELLS: usize = 1_000_000;
pub(super) const MOST_SHEETS: usize = 1000;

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
    /// Each takes many times the room of a classic puzzle, and a link to a large one may be short.
    Variants,
}

impl Limit {
    pub(crate) const fn most(self) -> usize {
        match self {
            Self::Lines => 2_000_000,
            Self::LineLength | Self::Markup => 16 << 20,
            Self::Puzzles => 1_200_000,
            Self::Cells => 100_000_000,
            Self::Marks => 500_000,
            Self::Variants => 50_000,
        }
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
            Self::Variants => say!(language, "format-many-variants", most = most),
        }
    }
}
