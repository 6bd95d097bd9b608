//! The tuned search for 9x9.
//!
//! A whole board fits in nine 128-bit vectors, and each round of deduction treats all of its cells and digits at once,
//! without a branch. With 256-bit vectors the two sides of a guess are worked out together.

mod board;
mod deduce;
mod explore;
mod guess;
mod lanes;
#[cfg(target_arch = "x86_64")]
mod x86;

pub(super) use explore::Build;
use explore::explore;
use lanes::Portable;

use super::tally::{Stop, Tally};
use crate::engine::Grid;

/// The builds that this processor can run, fastest first.
pub(super) fn builds() -> impl Iterator<Item = (&'static str, Build)> {
    #[cfg(target_arch = "x86_64")]
    let tuned = x86::builds();
    #[cfg(not(target_arch = "x86_64"))]
    let tuned = std::iter::empty();
    tuned.chain([("portable", explore::<Portable> as Build)])
}

pub(super) fn search(grid: &Grid, tally: &mut Tally) -> Result<(), Stop> {
    builds().next().map_or(Err(Stop::GaveUp), |(_, build)| build(grid, tally))
}
