//! The rows that time whole processes: starting, reading, working and printing.

use std::ffi::{OsStr, OsString};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use sudoku_steps::engine::{Level, Size};

use crate::harness::{Outcome, Timing, mean_and_slowest, race, seconds};
use crate::library::{kinds, name, seeded};
use crate::table::Table;

/// A program and its arguments so far.
#[derive(Clone)]
pub(crate) struct Program {
    path: PathBuf,
    arguments: Vec<OsString>,
}

impl Program {
    pub(crate) fn new(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), arguments: Vec::new() }
    }

    /// A path, or else words split at spaces. No shell is involved, since its start would be timed too.
    pub(crate) fn parse(command: &str) -> Outcome<Self> {
        if Path::new(command).is_file() {
            return Ok(Self::new(command));
        }
        let mut words = command.split_whitespace();
        Ok(words.next().map(Self::new).ok_or("a solver's command is empty")?.with(words))
    }

    pub(crate) fn name(&self) -> String {
        short_name(&self.path)
    }

    pub(crate) fn with(&self, more: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Self {
        let mut longer = self.clone();
        longer.arguments.extend(more.into_iter().map(|argument| argument.as_ref().to_owned()));
        longer
    }

    pub(crate) fn with_words(&self, words: &str) -> Self {
        self.with(words.split(' '))
    }

    fn command(&self) -> Command {
        let mut command = Command::new(&self.path);
        command.args(&self.arguments).stdin(Stdio::null());
        command
    }

    /// What it prints. Exit 1 is allowed, since that only says that some puzzle was ill posed.
    pub(crate) fn output(&self) -> Outcome<Vec<u8>> {
        let path = self.path.display();
        let output = self.command().output().map_err(|error| format!("{path} did not start: {error}"))?;
        if matches!(output.status.code(), Some(0 | 1)) && !output.stdout.is_empty() {
            return Ok(output.stdout);
        }
        Err(format!("{path} gave no results ({}): {}", output.status, String::from_utf8_lossy(&output.stderr)).into())
    }

    fn run_quietly(&self) {
        let status = self.command().stdout(Stdio::null()).stderr(Stdio::null()).status();
        assert!(status.is_ok_and(|status| matches!(status.code(), Some(0 | 1))), "{} failed", self.path.display());
    }
}

fn race_programs(programs: &[Program]) -> Vec<Timing> {
    let runners: Vec<_> = programs.iter().map(|program| || program.run_quietly()).collect();
    race(&runners.iter().map(|run| run as &dyn Fn()).collect::<Vec<_>>())
}

pub(crate) fn short_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

pub(crate) fn solve_file(table: &Table, file: &Path, count: usize, sudoku: &Program, solvers: &[Program]) -> Outcome {
    let ours = sudoku.with_words("solve --threads 1");
    let programs: Vec<_> = [&ours].into_iter().chain(solvers).map(|program| program.with([file])).collect();
    let outputs = programs.iter().map(Program::output).collect::<Outcome<Vec<_>>>()?;
    let times = race_programs(&programs);
    let work = format!("sudoku solve {}", short_name(file));
    if solvers.is_empty() {
        table.alone(&work, times[0].per(count));
    }
    for (index, solver) in (1..).zip(solvers) {
        table.beside(&work, times[0].per(count), &solver.name(), times[index].per(count));
        if outputs[index] != outputs[0] {
            println!("  (its output differs from ours)");
        }
    }
    Ok(())
}

pub(crate) fn generate_beside_solo(table: &Table, sudoku: &Program, solo: &Program) -> Outcome {
    solo.with_words("--generate 1 2x2").output()?;
    // Solo has only one level of 4x4.
    for (size, level) in kinds().filter(|&(size, level)| size != Size::Four || level == Level::Easy) {
        let our_count = if level == Level::Easy { 2000 } else { 50 };
        let high = size.side().isqrt();
        let parameters = format!("{high}x{}{}", size.side() / high, solo_difficulty(level));
        let (ours, theirs) = race_solo(&generating(sudoku, size, level, our_count), solo, &parameters)?;
        table.beside(&name("sudoku generate", size, level), ours.per(our_count), "Solo", theirs);
    }
    for (variant, kind) in [("diagonal", "3x3x"), ("jigsaw", "9j"), ("killer", "3x3k")] {
        for &level in Level::offered(Size::Nine) {
            let our_count = if level <= Level::Medium { 500 } else { 50 };
            let program = generating(sudoku, Size::Nine, level, our_count).with(["--variant", variant]);
            let (ours, theirs) = race_solo(&program, solo, &format!("{kind}{}", solo_difficulty(level)))?;
            table.beside(&name(&format!("generate {variant}"), Size::Nine, level), ours.per(our_count), "Solo", theirs);
        }
    }
    Ok(())
}

/// The time for all of our puzzles, and for one of Solo's.
fn race_solo(ours: &Program, solo: &Program, parameters: &str) -> Outcome<(Timing, Timing)> {
    let ours = ours.with_words("--threads 1");
    let theirs = |count: usize| solo.with_words(&format!("--generate {count} {parameters}"));
    ours.output()?;
    // Solo gets as many puzzles as fill some tenths of a second, so that its start-up hardly counts.
    let mut count = 1;
    while count < 1 << 16 && seconds(|| theirs(count).run_quietly()) < 0.3 {
        count *= 2;
    }
    let times = race_programs(&[ours, theirs(count)]);
    Ok((times[0], times[1].per(count)))
}

fn generating(sudoku: &Program, size: Size, level: Level, count: usize) -> Program {
    sudoku.with_words(&format!("generate --size {} --level {} --count {count} --seed 1", size.side(), level.name()))
}

/// Basic, Intermediate, Advanced, Extreme and Unreasonable, in the order of our levels.
fn solo_difficulty(level: Level) -> &'static str {
    ["db", "di", "da", "de", "du"][Level::offered(Size::Nine).partition_point(|&easier| easier < level)]
}

/// The last stages, whose techniques are the rarest. Each puzzle is a process of its own.
pub(crate) fn stages(table: &Table, sudoku: &Program) -> Outcome {
    let last = String::from_utf8(sudoku.with(["stages"]).output()?)?.lines().count();
    for stage in last - 4..=last {
        let order = |seed| sudoku.with_words(&format!("generate --stage {stage} --seed {seed}"));
        let (mean, slowest) = mean_and_slowest(&Vec::from_iter((0..100).map(order)), Program::run_quietly);
        table.alone(&format!("sudoku generate --stage {stage}"), mean);
        table.alone("  slowest of 100", slowest);
    }
    Ok(())
}

pub(crate) fn two_threads(table: &Table, sudoku: &Program) -> Outcome {
    let puzzles = seeded(Size::Nine, Level::Master, 200)?;
    let lines: String = puzzles.iter().map(|puzzle| format!("{}\n", puzzle.givens())).collect();
    for (work, copies) in [("solve", 1000), ("grade", 2)] {
        let mut file = tempfile::NamedTempFile::new()?;
        file.write_all(lines.repeat(copies).as_bytes())?;
        on_two_threads(table, work, &sudoku.with([work]).with([file.path()]), puzzles.len() * copies)?;
    }
    on_two_threads(table, "generate", &generating(sudoku, Size::Nine, Level::Hard, 500), 500)
}

fn on_two_threads(table: &Table, work: &str, program: &Program, count: usize) -> Outcome {
    let programs = ["--threads 2", "--threads 1"].map(|threads| program.with_words(threads));
    if programs[0].output()? != programs[1].output()? {
        return Err(format!("`sudoku {work}` prints something else on two threads").into());
    }
    let times = race_programs(&programs);
    table.beside(&format!("sudoku {work} --threads 2"), times[0].per(count), "one thread", times[1].per(count));
    Ok(())
}
