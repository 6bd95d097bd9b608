//! Times the engine. `docs/performance.md` explains the rows.

mod harness;
mod library;
mod process;
mod table;
#[path = "../../src/engine/solver/textbook.rs"]
mod textbook;
mod variants;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

use harness::Outcome;
use process::Program;
use table::Table;

/// Times the engine on seeded puzzles; or, given FILES or --solo, on those alone.
#[derive(Parser)]
#[command(bin_name = "cargo bench --")]
struct Options {
    /// Files of puzzles, one to a line, for `sudoku solve`
    files: Vec<PathBuf>,
    /// A command to time in alternation with ours; a file is added as its last argument. May be repeated
    #[arg(long, value_name = "COMMAND", requires = "files")]
    solver: Vec<String>,
    /// A command that prints each solution, a tab and its own milliseconds, to set beside the library's times
    #[arg(long, value_name = "COMMAND", requires = "files")]
    timed_solver: Option<String>,
    /// Simon Tatham's Solo, to time in alternation with `sudoku generate`
    #[arg(long, value_name = "PROGRAM")]
    solo: Option<PathBuf>,
    /// The `sudoku` to run
    #[arg(long, default_value = env!("CARGO_BIN_EXE_sudoku"))]
    program: PathBuf,
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> ExitCode {
    // `cargo test --all-targets` runs this too, without the flag.
    if !std::env::args_os().any(|argument| argument == "--bench") {
        return ExitCode::SUCCESS;
    }
    match run(&Options::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("The benchmark stopped: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(options: &Options) -> Outcome {
    let sudoku = Program::new(&options.program);
    let solvers = options.solver.iter().map(|command| Program::parse(command)).collect::<Outcome<Vec<_>>>()?;
    let table = Table::start();
    for file in &options.files {
        let puzzles = library::read(file).or_else(|error| variants::read(&sudoku, file).map_err(|_| error))?;
        if let Some(command) = &options.timed_solver {
            variants::beside_timed_solver(&table, file, &puzzles, &Program::parse(command)?)?;
            continue;
        }
        process::solve_file(&table, file, puzzles.len(), &sudoku, &solvers)?;
        library::slowest_solve(&table, &puzzles);
    }
    if let Some(solo) = &options.solo {
        process::generate_beside_solo(&table, &sudoku, &Program::new(solo))?;
    }
    if options.files.is_empty() && options.solo.is_none() {
        library::solving(&table)?;
        variants::solving(&table, &sudoku)?;
        library::validating(&table)?;
        library::grading(&table)?;
        library::generating(&table);
        process::stages(&table, &sudoku)?;
        process::two_threads(&table, &sudoku)?;
    }
    Ok(())
}
