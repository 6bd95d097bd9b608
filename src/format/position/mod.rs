//! A puzzle part of the way through, with its entries and candidates, as players pass it around.

mod read;
mod write;

pub(super) use read::{of_line, of_sadman, of_sukaku};
pub(crate) use write::PositionForm;
