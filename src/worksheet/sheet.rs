//! What a worksheet is to hold.

use super::name;
use crate::engine::{Puzzle, Size};
use crate::game::Stage;
use crate::words::{Language, read_out, say};

/// More would crowd out the puzzles, so they are run together.
const MOST_TITLE_LINES: usize = 4;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Worksheet {
    /// An empty one stands for "Sudoku".
    pub(crate) title: String,
    pub(crate) paper: Paper,
    pub(crate) per_page: PerPage,
    /// Adds an answer key on pages of its own.
    pub(crate) answers: bool,
    /// Adds the missing pictures below each page's puzzles, to be cut out and glued in.
    pub(crate) cut_outs: bool,
    pub(crate) language: Language,
    pub(crate) handouts: Vec<Handout>,
}

/// What one child is given. It starts on a new page.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Handout {
    /// Without one, there is a line to write it on.
    pub(crate) name: Option<String>,
    pub(crate) style: Style,
    /// Each with the words that stand above it.
    pub(crate) puzzles: Vec<(String, Puzzle)>,
}

/// What one page holds.
pub(super) struct Contents<'a> {
    pub(super) is_key: bool,
    pub(super) per_page: PerPage,
    pub(super) name: Option<&'a str>,
    pub(super) slots: Vec<Slot<'a>>,
}

/// A puzzle as it is shown.
#[derive(Clone)]
pub(super) struct Slot<'a> {
    pub(super) label: String,
    pub(super) puzzle: &'a Puzzle,
    pub(super) style: Style,
}

impl Handout {
    fn slots(&self) -> impl Iterator<Item = Slot<'_>> {
        self.puzzles.iter().map(|(label, puzzle)| Slot {
            label: label.clone(),
            puzzle,
            style: if puzzle.givens().rules().need_numbers() { Style::Numbers } else { self.style.at(puzzle.size()) },
        })
    }

    fn printed_name(&self) -> Option<&str> {
        self.name.as_deref().filter(|name| name::is_printable(name))
    }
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
    pub(crate) fn of_stage(stage: Stage) -> Self {
        if stage.has_pictures() { Self::Pictures } else { Self::Numbers }
    }

    pub(crate) fn at(self, size: Size) -> Self {
        if size <= Size::Six { self } else { Self::Numbers }
    }
}

impl Worksheet {
    pub(crate) fn page_count(&self) -> usize {
        let answer_pages =
            if self.answers { self.puzzles().count().div_ceil(self.answers_per_page().count()) } else { 0 };
        self.handouts.iter().map(|handout| self.pages_of(handout)).sum::<usize>() + answer_pages
    }

    pub(crate) fn puzzles(&self) -> impl Iterator<Item = &(String, Puzzle)> {
        self.handouts.iter().flat_map(|handout| &handout.puzzles)
    }

    /// Every handout's pages, and then the key in the same order.
    pub(super) fn contents(&self) -> Vec<Contents<'_>> {
        let (mut pages, mut answers) = (Vec::new(), Vec::new());
        for handout in &self.handouts {
            let (name, slots) = (handout.printed_name(), handout.slots().collect::<Vec<_>>());
            let first_page = || say!(self.language, "worksheet-of-page", page = pages.len() + 1);
            let owner = handout.name.as_ref().map(|_| name.map_or_else(first_page, str::to_owned));
            pages.extend(Contents::pages(&slots, self.per_page_of(handout), name, false));
            let owned = |label| owner.iter().cloned().chain([label]).collect::<Vec<_>>().join(" · ");
            answers.extend(slots.into_iter().map(|slot| Slot { label: owned(slot.label), ..slot }));
        }
        if self.answers {
            pages.extend(Contents::pages(&answers, self.answers_per_page(), None, true));
        }
        pages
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

    fn pages_of(&self, handout: &Handout) -> usize {
        handout.puzzles.len().div_ceil(self.per_page_of(handout).count())
    }

    /// As many as were asked for, or fewer if their rules in words would leave the grids too small.
    fn per_page_of(&self, handout: &Handout) -> PerPage {
        let letters = |(_, puzzle): &(String, Puzzle)| read_out(puzzle.givens().rules(), self.language).chars().count();
        let most = match handout.puzzles.iter().map(letters).max().unwrap_or(0) {
            ..=230 => PerPage::Six,
            231..=620 => PerPage::Four,
            621..=1200 => PerPage::Two,
            _ => PerPage::One,
        };
        if most.count() < self.per_page.count() { most } else { self.per_page }
    }

    fn answers_per_page(&self) -> PerPage {
        let has_large = self.puzzles().any(|(_, puzzle)| puzzle.size() > Size::Nine);
        if has_large { PerPage::Four } else { PerPage::Six }
    }
}

impl<'a> Contents<'a> {
    fn pages(slots: &[Slot<'a>], per_page: PerPage, name: Option<&'a str>, is_key: bool) -> Vec<Self> {
        slots.chunks(per_page.count()).map(|slots| Self { is_key, per_page, name, slots: slots.to_vec() }).collect()
    }
}
