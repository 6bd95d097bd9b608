//! Whether the four lines of a plain 4x4 game are its boxes or its rows.

use super::Entry;
use crate::engine::{Grid, House, Puzzle};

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

/// How a file's plain four-line 4x4 games were read.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reading {
    /// As boxes, or there are none. There is nothing to say.
    Boxes,
    /// As boxes, but rows work too and nothing in the file tells which is meant.
    Either,
    /// As rows, since only rows make every game well posed.
    OnlyRows,
    /// As rows, since the caller or a comment in the file asks for it.
    AskedRows,
}

impl Reading {
    /// `games` were read as rows. `ours` tells that the file has our first line or a mark.
    pub(super) fn of<'a>(games: impl Iterator<Item = &'a Entry> + Clone, asked: Option<Layout>, ours: bool) -> Self {
        let grids = || games.clone().filter_map(|entry| entry.grid.as_ref().ok());
        match asked {
            // The other reading stays on offer.
            Some(Layout::Boxes) if Self::of(games.clone(), None, ours) == Self::Either => Self::Either,
            Some(Layout::Boxes) => Self::Boxes,
            _ if grids().next().is_none() => Self::Boxes,
            Some(Layout::Rows) => Self::AskedRows,
            None if !grids().all(is_well_posed) => Self::Boxes,
            None if !grids().all(|grid| is_well_posed(&swapped(grid))) => Self::OnlyRows,
            None if ours || grids().all(|grid| swapped(grid) == *grid) => Self::Boxes,
            None => Self::Either,
        }
    }

    pub(crate) fn layout(self) -> Layout {
        match self {
            Self::Boxes | Self::Either => Layout::Boxes,
            Self::OnlyRows | Self::AskedRows => Layout::Rows,
        }
    }
}

pub(super) fn is_well_posed(grid: &Grid) -> bool {
    Puzzle::new(grid.clone()).is_ok()
}

/// The grid whose rows are this one's boxes. At 4x4, swapping twice gives the first grid again.
pub(super) fn swapped(grid: &Grid) -> Grid {
    let size = grid.size();
    let by_box = (0..size.side() as u8).flat_map(|index| size.cells_of(House::Box(index)));
    let mut swapped = Grid::empty(size);
    for (to, from) in size.cells().zip(by_box) {
        swapped.set(to, grid.get(from));
    }
    swapped
}
