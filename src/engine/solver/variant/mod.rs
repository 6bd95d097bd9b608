//! The search for grids with rules of their own.
//!
//! `model` turns the rules into tables, `propagate` draws conclusions on a `board`, and `explore` guesses when they end.

mod board;
mod equation;
mod explore;
mod group;
mod guess;
mod mask;
mod model;
mod propagate;
mod sum;
mod support;

use super::tally::{Stop, Tally};
use crate::engine::{Grid, Size};

pub(super) fn search(grid: &Grid, tally: &mut Tally) -> Result<(), Stop> {
    if grid.size() <= Size::Nine { explore::search::<2>(grid, tally) } else { explore::search::<4>(grid, tally) }
}
