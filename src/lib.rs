//! The engine and the storage of Sudoku Steps, a desktop Sudoku that explains every step.

pub mod engine;
mod record;
pub mod store;
mod words;
