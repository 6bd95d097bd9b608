//! What a worksheet is to hold.

use crate::engine::{Puzzle, Size};
use crate::words::{Language, say};

/// More would crowd out the puzzles, so they are run together.
const MOST_TITLE_LINES: usize = 4;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Worksheet {
    /// An empty one stands for "Sudoku".
    pub(crate) title: String,
    pub(crate) paper: Paper,
    pub(crate) per_page: PerPage,
    pub(crate) style: Style,
    /// Adds an answer key on pages of its own.
    pub(crate) answers: bool,
    pub(crate) language: Language,
    /// Each with the words that stand above it.
    pub(crate) puzzles: Vec<(String, Puzzle)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Paper {
    A4,
    Letter,
}

impl Paper {
    /// Width and height, in points.
    pub(crate) const fn points(self) -> (f32, f32) {
        match self {
            Self::A4 => (595.28, 841.89),
            Self::Letter => (612.0, 792.0),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum PerPage {
    One,
    Two,
    Four,
    Six,
}

impl PerPage {
    pub(crate) const ALL: [Self; 4] = [Self::One, Self::Two, Self::Four, Self::Six];

    pub(crate) const fn count(self) -> usize {
        let (columns, rows) = self.columns_and_rows();
        columns * rows
    }

    pub(super) const fn columns_and_rows(self) -> (usize, usize) {
        match self {
            Self::One => (1, 1),
            Self::Two => (1, 2),
            Self::Four => (2, 2),
            Self::Six => (2, 3),
        }
    }
}

/// What stands in the cells. Grids above 6x6 always have numbers.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Style {
    Numbers,
    Pictures,
    /// The numeral on its picture.
    Both,
}

impl Style {
    pub(crate) fn at(self, size: Size) -> Self {
        if size <= Size::Six { self } else { Self::Numbers }
    }
}

impl Worksheet {
    pub(crate) fn page_count(&self) -> usize {
        let answer_pages = if self.answers { self.puzzles.len().div_ceil(self.answers_per_page().count()) } else { 0 };
        self.puzzle_pages() + answer_pages
    }

    /// The title on one line.
    pub(super) fn heading(&self) -> String {
        let words: Vec<_> = self.title.split_whitespace().collect();
        if words.is_empty() { say!(self.language, "worksheet-title") } else { words.join(" ") }
    }

    /// The title in the lines that it was given in, without the empty ones.
    pub(super) fn heading_lines(&self) -> Vec<String> {
        const LINE_BREAKS: [char; 7] = ['\n', '\r', '\u{B}', '\u{C}', '\u{85}', '\u{2028}', '\u{2029}'];
        let spaced = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ");
        let lines: Vec<_> = self.title.split(LINE_BREAKS).map(spaced).filter(|line| !line.is_empty()).collect();
        if (1..=MOST_TITLE_LINES).contains(&lines.len()) { lines } else { vec![self.heading()] }
    }

    pub(super) fn puzzle_pages(&self) -> usize {
        self.puzzles.len().div_ceil(self.per_page.count())
    }

    pub(super) fn answers_per_page(&self) -> PerPage {
        let has_large = self.puzzles.iter().any(|(_, puzzle)| puzzle.size() > Size::Nine);
        if has_large { PerPage::Four } else { PerPage::Six }
    }
}
