//! The search for grids with rules of their own.

mod board;
mod equation;
mod explore;
mod group;
mod guess;
mod mask;
mod model;
mod propagate;
mod sum;

use super::tally::{Stop, Tally};
use crate::engine::{Grid, Size};

pub(super) fn search(grid: &Grid, tally: &mut Tally) -> Result<(), Stop> {
    if grid.size() <= Size::Nine { explore::search::<2>(grid, tally) } else { explore::search::<4>(grid, tally) }
}
