//! The strict readers of variants, and the two forms that we write them in.

pub(super) mod f_puzzles;
mod forum_killer;
pub(super) mod stored;

use super::error::Cause;
use crate::engine::Grid;

/// What a line holds of variants.
pub(super) struct OnLine {
    pub(super) grids: Vec<Result<Grid, Cause>>,
    /// Where they end. A comment or a mark can only start from here, since a puzzle may have their signs in it.
    pub(super) end: usize,
}

impl OnLine {
    fn one(grid: Result<Grid, Cause>, end: usize) -> Self {
        Self { grids: vec![grid], end }
    }
}

/// `None` if the line has no variant before any comment.
pub(super) fn read_line(line: &str) -> Option<OnLine> {
    let readers = [f_puzzles::read_line, stored::read, f_puzzles::link::read, forum_killer::read];
    readers.into_iter().find_map(|read| read(line))
}
