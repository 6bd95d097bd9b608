//! The rows for variants. The library reads only their stored spelling, so `sudoku convert` reads the rest.

use std::io::Write;
use std::path::Path;

use sudoku_steps::engine::{Cancel, Grid, Verdict, solve};

use crate::harness::{Outcome, Timing, mean_and_slowest, seconds};
use crate::process::{Program, short_name};
use crate::table::Table;

const ROUNDS: usize = 3;

/// The variants in a file of any format.
pub(crate) fn read(sudoku: &Program, file: &Path) -> Outcome<Vec<Grid>> {
    let games = String::from_utf8(sudoku.with_words("convert --to games").with([file]).output()?)?;
    let spellings = games.split_whitespace().filter(|word| word.starts_with("variant("));
    let grids: Vec<Grid> = spellings.map(str::parse).collect::<Result<_, _>>()?;
    if grids.is_empty() { Err(format!("{} holds no variants", file.display()).into()) } else { Ok(grids) }
}

pub(crate) fn solving(table: &Table, sudoku: &Program) -> Outcome {
    let cancel = Cancel::new();
    for variant in ["diagonal", "jigsaw", "killer", "thermo", "odd-even"] {
        for level in ["easy", "expert"] {
            let order = format!("generate --variant {variant} --size 9 --level {level} --count 50 --seed 1");
            let mut file = tempfile::NamedTempFile::new()?;
            file.write_all(&sudoku.with_words(&order).output()?)?;
            let (mean, _) = mean_and_slowest(&read(sudoku, file.path())?, |grid| solve(grid, &cancel));
            table.alone(&format!("solve 9x9 {variant} {level}"), mean);
        }
    }
    Ok(())
}

/// The peer times each puzzle itself, which leaves out the start of its runtime and gives a median.
pub(crate) fn beside_timed_solver(table: &Table, file: &Path, puzzles: &[Grid], peer: &Program) -> Outcome {
    let cancel = Cancel::new();
    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        let answers = timed_answers(peer, file)?;
        if answers.len() != puzzles.len() {
            return Err(format!("the timed solver gave {} answers for {} puzzles", answers.len(), puzzles.len()).into());
        }
        let mut times = Vec::new();
        for (number, (grid, (digits, _))) in (1..).zip(puzzles.iter().zip(&answers)) {
            let mut verdict = Verdict::GaveUp;
            times.push(seconds(|| verdict = solve(grid, &cancel)));
            if !matches!(verdict, Verdict::Unique(solution) if has_digits(&solution, digits)) {
                return Err(format!("the solvers do not agree on one solution for puzzle {number}").into());
            }
        }
        ours.push(summary(times));
        theirs.push(summary(answers.into_iter().map(|(_, time)| time).collect()));
    }
    let rows = [format!("solve {}", short_name(file)), "  its median puzzle".into(), "  its slowest puzzle".into()];
    for (index, row) in rows.iter().enumerate() {
        let over = |rounds: &[[f64; 3]]| Timing::of(rounds.iter().map(|round| round[index]).collect());
        table.beside(row, over(&ours), &peer.name(), over(&theirs));
    }
    Ok(())
}

/// Each line has a solution, a tab, and the milliseconds that it took.
fn timed_answers(peer: &Program, file: &Path) -> Outcome<Vec<(Grid, f64)>> {
    let read = |line: &str| {
        let (digits, milliseconds) = line.split_once('\t').ok_or("a timed solver's line has no tab")?;
        Ok((digits.parse()?, milliseconds.parse::<f64>()? / 1000.0))
    };
    String::from_utf8(peer.with([file]).output()?)?.lines().map(read).collect()
}

fn has_digits(solution: &Grid, digits: &Grid) -> bool {
    solution.size().cells().all(|cell| solution.get(cell) == digits.get(cell))
}

/// The mean, the median and the slowest.
fn summary(mut times: Vec<f64>) -> [f64; 3] {
    times.sort_by(f64::total_cmp);
    [times.iter().sum::<f64>() / times.len() as f64, times[times.len() / 2], times[times.len() - 1]]
}
