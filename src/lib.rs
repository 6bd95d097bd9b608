//! The engine and the storage of Sudoku Steps, a desktop Sudoku that explains every step.

mod cli;
mod config;
pub mod engine;
mod format;
mod game;
mod pictures;
mod record;
pub mod store;
mod ui;
mod words;
mod worksheet;

/// Runs the `sudoku` program on this process's arguments.
#[doc(hidden)]
pub fn run() -> std::process::ExitCode {
    cli::run(ui::run)
}
