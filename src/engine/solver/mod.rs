//! Searches that decide whether a grid has no, one or several solutions.
//!
//! A backtracking search goes first. The few classic grids that outlast its allowance go to a SAT solver.

mod backtracking;
mod cover;
mod general;
mod nine;
mod sat;
mod tally;
#[cfg(test)]
mod tests;
#[cfg(test)]
pub(super) mod textbook;
mod variant;
mod verdict;

pub(crate) use backtracking::{Backtracking, Trace};
pub(super) use cover::{Cover, Need};
use tally::{Stop, Tally};
pub use verdict::Verdict;

use super::{Cancel, Grid, Size};

/// A count gives up when it has made this many guesses since its last solution.
const GUESSES_FOR_A_COUNT: u64 = 1_000_000;
/// Some tens of seconds, and many times what the hardest published variants take.
const GUESSES_FOR_A_VARIANT: u64 = 4_000_000;

/// Solves a grid by backtracking, and looks for a second solution too.
///
/// ```
/// use sudoku_steps::engine::{Cancel, Verdict, solve};
///
/// let verdict = solve(&".42.3....1.....4".parse()?, &Cancel::new());
/// assert_eq!(verdict, Verdict::Unique("1423324141322314".parse()?));
/// # Ok::<(), sudoku_steps::engine::ParseGridError>(())
/// ```
pub fn solve(grid: &Grid, cancel: &Cancel) -> Verdict {
    if !grid.rules().is_classic() {
        return solve_within(grid, GUESSES_FOR_A_VARIANT, cancel);
    }
    // Backtracking gets about as long as clause learning would take.
    let guesses = if grid.size() == Size::Nine { 10_000 } else { 2_500 };
    match solve_within(grid, guesses, cancel) {
        Verdict::GaveUp if !cancel.is_cancelled() => sat::solve(grid, cancel),
        verdict => verdict,
    }
}

/// Backtracking alone, which gives up after so many guesses without a solution.
pub(super) fn solve_within(grid: &Grid, guesses: u64, cancel: &Cancel) -> Verdict {
    let mut tally = Tally::new(2, guesses, cancel);
    let end = search(grid, &mut tally);
    tally.verdict(end)
}

/// Counts a grid's solutions, and stops at `limit`. `None` if the search was cancelled or reached its work limit.
///
/// ```
/// use sudoku_steps::engine::{Cancel, Grid, Size, count_solutions};
///
/// assert_eq!(count_solutions(&Grid::empty(Size::Four), 1000, &Cancel::new()), Some(288));
/// assert_eq!(count_solutions(&Grid::empty(Size::Nine), 1000, &Cancel::new()), Some(1000));
/// ```
pub fn count_solutions(grid: &Grid, limit: u64, cancel: &Cancel) -> Option<u64> {
    let mut tally = Tally::new(limit, GUESSES_FOR_A_COUNT, cancel);
    let end = search(grid, &mut tally);
    tally.count(end)
}

fn search(grid: &Grid, tally: &mut Tally) -> Result<(), Stop> {
    tally.guess()?;
    match grid.size() {
        _ if !grid.rules().is_classic() => variant::search(grid, tally),
        Size::Nine => nine::search(grid, tally),
        _ => general::search(grid, tally),
    }
}
