use crate::engine::Grid;
use crate::format::error::Cause;

/// What a line holds of variants.
pub(in crate::format) struct OnLine {
    pub(in crate::format) grids: Vec<Result<Grid, Cause>>,
    /// Where they end. A comment or a mark can only start from here, since a puzzle may have their signs in it.
    pub(in crate::format) end: usize,
}

impl OnLine {
    pub(super) fn one(grid: Result<Grid, Cause>, end: usize) -> Self {
        Self { grids: vec![grid], end }
    }
}
