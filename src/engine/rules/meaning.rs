//! What every rule must say of itself, and the checks that many share.

use std::ops::RangeInclusive;

use super::condition::Condition;
use super::flaw::Flaw;
use crate::engine::{Cell, CellSet, Size, Topology};

/// A line may cross itself, but none has more cells than the largest grid.
pub(super) const LONGEST_LINE: usize = Size::Sixteen.area();

pub(super) trait Meaning {
    /// The cells that it is drawn on. None, if it holds all over the grid.
    fn cells(&self, size: Size) -> Vec<Cell>;

    /// Checks it, and puts it in the one form that all its spellings share. Its cells are known to be in the grid.
    fn settle(&mut self, _: Size) -> Result<(), Flaw> {
        Ok(())
    }

    fn conditions(&self, setting: &Setting) -> Vec<Condition>;
}

/// What a rule may need to know of the others.
pub(super) struct Setting<'a> {
    pub(super) size: Size,
    pub(super) topology: &'a Topology,
    /// The neighbours with a black or white dot between them, in order.
    pub(super) dotted: Vec<[Cell; 2]>,
    /// The neighbours with an X or a V between them, in order.
    pub(super) lettered: Vec<[Cell; 2]>,
    pub(super) maxima: CellSet,
    pub(super) minima: CellSet,
}

pub(super) fn require(holds: bool, flaw: Flaw) -> Result<(), Flaw> {
    if holds { Ok(()) } else { Err(flaw) }
}

pub(super) fn require_count(cells: &[Cell], allowed: RangeInclusive<usize>) -> Result<(), Flaw> {
    require(cells.len() >= *allowed.start(), Flaw::TooFewCells(*allowed.start()))?;
    require(cells.len() <= *allowed.end(), Flaw::TooManyCells(*allowed.end()))
}

pub(super) fn require_no_repeat(cells: &[Cell]) -> Result<(), Flaw> {
    require(CellSet::from_iter(cells.iter().copied()).len() == cells.len(), Flaw::RepeatedCell)
}

/// Settles cells whose order means nothing.
pub(super) fn settle_area(cells: &mut [Cell], allowed: RangeInclusive<usize>) -> Result<(), Flaw> {
    cells.sort_unstable();
    require_no_repeat(cells)?;
    require_count(cells, allowed)
}

/// Settles a line that means the same from either end.
pub(super) fn settle_line(line: &mut [Cell]) -> Result<(), Flaw> {
    if line.iter().rev().lt(line.iter()) {
        line.reverse();
    }
    require_count(line, 2..=LONGEST_LINE)?;
    require(line.windows(2).all(|step| step[0] != step[1]), Flaw::RepeatedCell)
}

/// Every two cells that one of these steps, down and to the right, leads between.
pub(super) fn pairs_apart(size: Size, steps: &[(isize, isize)]) -> impl Iterator<Item = [Cell; 2]> {
    size.cells().flat_map(move |from| steps.iter().filter_map(move |&step| Some([from, size.step(from, step)?])))
}
