use crate::engine::{Digit, Grid, Size};
use crate::format::error::Cause;

/// A grid from its values row by row, with 0 for an empty cell.
pub(super) fn grid_of(values: &[usize]) -> Result<Grid, Cause> {
    let side = Size::from_area(values.len()).ok_or(Cause::Length(values.len()))?.side();
    if let Some(value) = values.iter().find(|&&value| value > side) {
        return Err(Cause::Symbol { symbol: value.to_string(), side });
    }
    Grid::from_cells(values.iter().map(|&value| Digit::new(value as u8)).collect()).map_err(|_| Cause::Code)
}
