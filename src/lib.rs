//! The engine and the storage of Sudoku Steps, a desktop Sudoku that explains every step.

mod class;
mod cli;
mod config;
mod encoding;
pub mod engine;
mod format;
mod game;
mod pictures;
mod record;
mod sound;
pub mod store;
mod ui;
mod words;
mod worksheet;

/// Runs the `sudoku` program on this process's arguments.
#[doc(hidden)]
pub fn run() -> std::process::ExitCode {
    survive_the_file_size_limit();
    cli::run(ui::run, ui::alert)
}

/// A write past `ulimit -f` raises a signal that kills the process. Once that is caught, the write just fails.
fn survive_the_file_size_limit() {
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
}
