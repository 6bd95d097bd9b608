//! What is known of the grid being typed in. Each answer leads to the next question.

use crate::engine::{Cell, CellSet, Digit, DigitSet, Grade, Grid, Puzzle, Verdict};
use crate::ui::work::{Done, Findings, Job};

#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct Light {
    pub(super) solutions: Solutions,
    pub(super) findings: Option<Findings>,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(super) enum Solutions {
    #[default]
    Checking,
    Unknown,
    None,
    /// Two solutions have these digits in this cell.
    Several(Cell, [Digit; 2]),
    One(Puzzle, Option<Grade>),
}

impl Solutions {
    fn of(verdict: &Verdict, puzzle: Option<Puzzle>) -> Self {
        match (verdict, puzzle) {
            (_, Some(puzzle)) => Self::One(puzzle, None),
            (Verdict::NoSolution, _) => Self::None,
            (Verdict::Several(first, second), _) => {
                let digits = |cell| Some([first.get(cell)?, second.get(cell)?]).filter(|[a, b]| a != b);
                first.size().cells().find_map(|cell| Some(Self::Several(cell, digits(cell)?))).unwrap_or(Self::Unknown)
            }
            _ => Self::Unknown,
        }
    }
}

impl Light {
    pub(super) fn wanted_job(&self, grid: &Grid) -> Option<Job> {
        match &self.solutions {
            Solutions::Checking => Some(Job::Examine(grid.clone())),
            Solutions::Several(..) | Solutions::One(..) if self.findings.is_none() => Some(Job::Inspect(grid.clone())),
            Solutions::One(puzzle, None) => Some(Job::Rate(puzzle.clone())),
            _ => None,
        }
    }

    pub(super) fn finished(&mut self, done: Done, grid: &Grid) {
        match (done, &mut self.solutions) {
            (Done::Examined(own, verdict, puzzle), solutions) if own == *grid => {
                *solutions = Solutions::of(&verdict, puzzle)
            }
            (Done::Inspected(own, findings), _) if own == *grid => self.findings = Some(findings),
            (Done::Rated(own, rated), Solutions::One(_, grade)) if own == *grid => *grade = Some(rated),
            _ => {}
        }
    }

    /// The digits that an empty cell has in some solution, once that is known.
    pub(super) fn openings(&self, cell: Cell, grid: &Grid) -> DigitSet {
        let all =
            self.findings.as_ref().and_then(|findings| findings.openings.as_ref()).filter(|_| grid.get(cell).is_none());
        all.map_or(DigitSet::EMPTY, |all| all.0[grid.size().index(cell)])
    }

    /// Every cell that differs between any two solutions.
    pub(super) fn ambiguous(&self, grid: &Grid) -> CellSet {
        grid.size().cells().filter(|&cell| self.openings(cell, grid).len() > 1).collect()
    }

    pub(super) fn redundant(&self) -> CellSet {
        self.findings.as_ref().and_then(|findings| findings.redundant).unwrap_or_default()
    }
}
