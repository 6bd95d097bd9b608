//! What a strong player or a setter asks of a whole grid.

use crate::engine::{Cancel, CellSet, Grade, Grid, Openings, Position, Puzzle, Step, count_solutions, grade, steps};

#[derive(Debug, PartialEq)]
pub(in crate::ui) struct SolutionPath {
    pub(in crate::ui) grade: Grade,
    /// Each with the position before it.
    pub(in crate::ui) steps: Vec<(Position, Step)>,
}

impl SolutionPath {
    /// `None` if cancelled.
    pub(super) fn of(puzzle: &Puzzle, cancel: &Cancel) -> Option<Self> {
        let path = Self { grade: grade(puzzle, cancel)?, steps: steps(puzzle, cancel).collect() };
        (!cancel.is_cancelled()).then_some(path)
    }
}

/// Each is `None` if its search gave up.
#[derive(Debug, Clone, Default, PartialEq)]
pub(in crate::ui) struct Findings {
    /// Up to [`Self::MOST_COUNTED`].
    pub(in crate::ui) solutions: Option<u64>,
    pub(in crate::ui) openings: Option<Openings>,
    /// Only of a grid with one solution.
    pub(in crate::ui) redundant: Option<CellSet>,
}

impl Findings {
    pub(in crate::ui) const MOST_COUNTED: u64 = 1000;

    pub(super) fn of(grid: &Grid, cancel: &Cancel) -> Self {
        Self {
            solutions: count_solutions(grid, Self::MOST_COUNTED, cancel),
            openings: Openings::of(grid, cancel),
            redundant: Puzzle::prove(grid.clone(), cancel).ok().and_then(|puzzle| puzzle.redundant_givens(cancel)),
        }
    }
}
