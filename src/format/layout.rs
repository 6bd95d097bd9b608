//! Whether the four lines of a plain 4x4 game are its boxes or its rows.

use crate::engine::{Grid, House, Puzzle};
use crate::words::{Language, say};

/// The first line of a games file that we create.
pub(super) const HEADER: &str = "# Sudoku Steps games";
/// The comment that makes a file read as rows.
pub(super) const ROWS_COMMENT: &str = "# layout: rows";

/// What each line of a plain four-line 4x4 game holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layout {
    /// A box: upper left, upper right, lower left, lower right.
    Boxes,
    /// A row, from the top.
    Rows,
}

impl Layout {
    pub(crate) fn other(self) -> Self {
        if self == Self::Boxes { Self::Rows } else { Self::Boxes }
    }

    /// The label of the button that asks for it.
    pub(crate) fn button(self, language: Language) -> String {
        match self {
            Self::Boxes => say!(language, "library-read-as-boxes"),
            Self::Rows => say!(language, "library-read-as-rows"),
        }
    }

    /// Tells a player that it was taken although the other works too, and which button changes that.
    pub(crate) fn was_taken(self, language: Language) -> String {
        let button = self.other().button(language);
        match self {
            Self::Boxes => say!(language, "layout-took-boxes", button = button),
            Self::Rows => say!(language, "layout-took-rows", button = button),
        }
    }
}

/// What a file shows of how its plain four-line games are meant.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Evidence {
    /// It has our first line or a mark.
    Ours,
    /// It writes games as we do, in bare digits with 0.
    OwnForm,
    /// It has another sign for an empty cell, or none, as the rest of the world does, which writes rows.
    OtherForm,
}

/// How a file's plain four-line 4x4 games were read.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reading {
    /// As boxes, or there are none. There is nothing to say.
    Boxes,
    /// As rows, which their form suggests and which work better. There is nothing to say.
    Rows,
    /// As their form suggests, but the other way works as well.
    Either(Layout),
    /// As rows, since only rows make every game well posed.
    OnlyRows,
    /// As the caller or a comment in the file asks.
    Asked(Layout),
}

impl Reading {
    /// `grids` were read as rows.
    pub(super) fn of<'a>(
        grids: impl Iterator<Item = &'a Grid> + Clone,
        asked: Option<Layout>,
        evidence: Evidence,
    ) -> Self {
        if grids.clone().next().is_none() {
            return Self::Boxes;
        }
        match asked {
            Some(Layout::Boxes) if Self::unasked(grids.clone(), evidence) == Self::Boxes => Self::Boxes,
            Some(layout) => Self::Asked(layout),
            None => Self::unasked(grids, evidence),
        }
    }

    fn unasked<'a>(grids: impl Iterator<Item = &'a Grid> + Clone, evidence: Evidence) -> Self {
        let works_as_boxes = |grid: &Grid| is_well_posed(&swapped(grid));
        if grids.clone().all(is_well_posed) && !grids.clone().all(works_as_boxes) {
            return Self::OnlyRows;
        }
        if evidence == Evidence::Ours || grids.clone().all(|grid| swapped(grid) == *grid) {
            return Self::Boxes;
        }
        // They are counted, so that a slip in one game does not turn all the others.
        let as_rows = grids.clone().filter(|grid| is_well_posed(grid)).count();
        let as_boxes = grids.filter(|grid| works_as_boxes(grid)).count();
        match evidence {
            _ if as_boxes > as_rows => Self::Boxes,
            Evidence::OtherForm if as_rows > as_boxes || as_rows == 0 => Self::Rows,
            Evidence::OtherForm => Self::Either(Layout::Rows),
            _ if as_rows == 0 => Self::Boxes,
            _ => Self::Either(Layout::Boxes),
        }
    }

    pub(crate) fn layout(self) -> Layout {
        match self {
            Self::Boxes => Layout::Boxes,
            Self::Rows | Self::OnlyRows => Layout::Rows,
            Self::Either(layout) | Self::Asked(layout) => layout,
        }
    }
}

pub(super) fn is_well_posed(grid: &Grid) -> bool {
    Puzzle::new(grid.clone()).is_ok()
}

/// The grid whose rows are this one's boxes. At 4x4, swapping twice gives the first grid again.
pub(super) fn swapped(grid: &Grid) -> Grid {
    let size = grid.size();
    let by_box = (0..size.side() as u8).flat_map(|index| grid.topology().cells_of(House::Box(index)));
    let mut swapped = Grid::empty(size);
    for (to, from) in size.cells().zip(by_box) {
        swapped.set(to, grid.get(from));
    }
    swapped
}
