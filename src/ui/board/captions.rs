//! What the cells and the pad's keys are called.

use crate::engine::{Cell, Digit};
use crate::ui::input::Caption;

/// `cell-ROW-COLUMN`, counted from 1.
pub(in crate::ui) fn cell_id(cell: Cell) -> String {
    format!("cell-{}-{}", cell.row() + 1, cell.column() + 1)
}

pub(in crate::ui) fn key_caption(digit: Digit) -> Caption {
    Caption::new(format!("digit-{digit}"), digit.to_string())
}
