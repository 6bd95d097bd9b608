//! The engine and the storage of Sudoku Steps, a desktop Sudoku that explains every step.

mod config;
pub mod engine;
mod format;
mod game;
mod pictures;
mod record;
pub mod store;
mod words;
