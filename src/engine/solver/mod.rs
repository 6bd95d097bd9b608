//! Searches that decide whether a grid has no, one or several solutions.

use super::{Cancel, Grid};

/// What [`solve`] found.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// No full grid extends this one.
    NoSolution,
    /// This is the only solution.
    Unique(Grid),
    /// Two of the solutions; there may be more.
    Several(Grid, Grid),
    /// The search was cancelled or reached its work limit, so nothing is known.
    GaveUp,
}

/// Solves a grid by backtracking, and looks for a second solution too.
pub fn solve(grid: &Grid, cancel: &Cancel) -> Verdict {
    let mut found = Vec::new();
    if grid.clashes().is_empty() {
        search(&mut grid.clone(), &mut found, cancel);
    }
    match (found.pop(), found.pop()) {
        (Some(second), Some(first)) => Verdict::Several(first, second),
        _ if cancel.is_cancelled() => Verdict::GaveUp,
        (Some(only), None) => Verdict::Unique(only),
        (None, _) => Verdict::NoSolution,
    }
}

fn search(grid: &mut Grid, found: &mut Vec<Grid>, cancel: &Cancel) {
    let open = grid.size().cells().filter(|&cell| grid.get(cell).is_none());
    let Some(cell) = open.min_by_key(|&cell| grid.allowed(cell).len()) else {
        return found.push(grid.clone());
    };
    for digit in grid.allowed(cell).iter() {
        if found.len() < 2 && !cancel.is_cancelled() {
            grid.set(cell, Some(digit));
            search(grid, found, cancel);
        }
    }
    grid.set(cell, None);
}
