//! Puzzles on paper. One description of each page gives both the PDF and its preview.

mod board;
mod drawing;
mod font;
mod page;
mod pdf;
mod svg;
#[cfg(test)]
mod tests;

use crate::engine::{Puzzle, Size};
use crate::words::{Language, Tell, say};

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

    const fn columns_and_rows(self) -> (usize, usize) {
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

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum WorksheetError {
    NoPuzzles,
    /// The embedded font lacks these characters.
    Unprintable(String),
    LongTitle,
    /// With the PDF library's own words.
    Failed(String),
}

impl Worksheet {
    pub(crate) fn page_count(&self) -> usize {
        let answer_pages = if self.answers { self.puzzles.len().div_ceil(self.answers_per_page().count()) } else { 0 };
        self.puzzle_pages() + answer_pages
    }

    /// Whether it can be printed as it stands.
    pub(crate) fn check(&self) -> Result<(), WorksheetError> {
        let title = self.heading();
        let missing = font::missing(self.puzzles.iter().map(|(label, _)| label.as_str()).chain([title.as_str()]));
        if self.puzzles.is_empty() {
            Err(WorksheetError::NoPuzzles)
        } else if !missing.is_empty() {
            Err(WorksheetError::Unprintable(missing))
        } else if !page::has_room_for(&title, self.paper) {
            Err(WorksheetError::LongTitle)
        } else {
            Ok(())
        }
    }

    pub(crate) fn pdf(&self) -> Result<Vec<u8>, WorksheetError> {
        self.check()?;
        pdf::write(self, (0..self.page_count()).map(|index| page::draw(self, index)))
    }

    /// An SVG of one page, counted from 0. Its text is outlines, so it needs no font.
    pub(crate) fn preview(&self, page: usize) -> String {
        svg::write(self.paper, &page::draw(self, page))
    }

    /// The title on one line.
    fn heading(&self) -> String {
        let words: Vec<_> = self.title.split_whitespace().collect();
        if words.is_empty() { say!(self.language, "worksheet-title") } else { words.join(" ") }
    }

    /// The title in the lines that it was given in, without the empty ones.
    fn heading_lines(&self) -> Vec<String> {
        const LINE_BREAKS: [char; 7] = ['\n', '\r', '\u{B}', '\u{C}', '\u{85}', '\u{2028}', '\u{2029}'];
        let spaced = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ");
        let lines: Vec<_> = self.title.split(LINE_BREAKS).map(spaced).filter(|line| !line.is_empty()).collect();
        if (1..=MOST_TITLE_LINES).contains(&lines.len()) { lines } else { vec![self.heading()] }
    }

    fn puzzle_pages(&self) -> usize {
        self.puzzles.len().div_ceil(self.per_page.count())
    }

    fn answers_per_page(&self) -> PerPage {
        let has_large = self.puzzles.iter().any(|(_, puzzle)| puzzle.size() > Size::Nine);
        if has_large { PerPage::Four } else { PerPage::Six }
    }
}

impl Tell for WorksheetError {
    fn tell(&self, language: Language) -> String {
        match self {
            Self::NoPuzzles => say!(language, "worksheet-no-puzzles"),
            Self::Unprintable(characters) => say!(language, "worksheet-unprintable", characters = characters),
            Self::LongTitle => say!(language, "worksheet-long-title"),
            Self::Failed(detail) => say!(language, "worksheet-failed", detail = detail),
        }
    }
}
