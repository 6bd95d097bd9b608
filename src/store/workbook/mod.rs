//! Tables for people to read, as .xlsx in their own language. Every cell has a type, so no text is taken for a formula.

mod cells;
mod class;
mod games;
#[cfg(test)]
mod tests;

pub(crate) use class::{summary_workbook, table_workbook};
pub(crate) use games::{class_workbook, history_workbook};
