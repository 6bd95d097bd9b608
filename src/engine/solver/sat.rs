//! The last resort: batsat's clause learning, for grids on which backtracking goes round in circles.

use std::collections::BTreeMap;

use batsat::{Callbacks, ClauseKind, Lit, Solver, SolverInterface, SolverOpts, lbool};

use super::cover::{Cover, Need};
use super::tally::{Stop, Tally};
use super::verdict::Verdict;
use crate::engine::{Cancel, Candidate, Grid};

/// Some seconds of work. The toughest 16x16 puzzles take milliseconds.
const CONFLICT_LIMIT: u64 = 100_000;

pub(super) fn solve(grid: &Grid, cancel: &Cancel) -> Verdict {
    let mut tally = Tally::new(2, 0, cancel);
    let end = Cover::new(grid).map_or(Ok(()), |cover| search(&cover, &mut tally, cancel));
    tally.verdict(end)
}

fn search(cover: &Cover, tally: &mut Tally, cancel: &Cancel) -> Result<(), Stop> {
    // Always guess that a candidate is true, which settles far more than guessing that it is false.
    let options = SolverOpts { phase_saving: 0, ..SolverOpts::default() };
    let mut solver = Solver::new(options, Limit { conflicts: 0, cancel });
    let mut grid = cover.grid();
    let literals = encode(cover, &grid, &mut solver);
    loop {
        match solver.solve_limited(&[]) {
            answer if answer == lbool::FALSE => return Ok(()),
            answer if answer != lbool::TRUE => return Err(Stop::GaveUp),
            _ => {}
        }
        let mut another = Vec::new();
        for (candidate, &literal) in literals.iter().filter(|&(_, &literal)| solver.value_lit(literal) == lbool::TRUE) {
            grid.set(candidate.cell, Some(candidate.digit));
            another.push(!literal);
        }
        tally.record(|| grid.clone())?;
        solver.add_clause_reuse(&mut another);
    }
}

/// Says that each open need is met exactly once. Candidates are negated variables, as batsat tries `false` first.
fn encode(cover: &Cover, grid: &Grid, solver: &mut Solver<Limit>) -> BTreeMap<Candidate, Lit> {
    let candidates = grid.size().cells().flat_map(|cell| cover.candidates(Need::of_cell(cell)));
    let literals: BTreeMap<_, _> =
        candidates.map(|candidate| (candidate, Lit::new(solver.new_var_default(), false))).collect();
    let mut pair = Vec::new();
    for need in Need::all(grid.size()).into_iter().filter(|&need| cover.choices(need) > 0) {
        let mut options: Vec<Lit> = cover.candidates(need).map(|candidate| literals[&candidate]).collect();
        for (index, &first) in options.iter().enumerate() {
            for &second in &options[..index] {
                pair.clear();
                pair.extend([!first, !second]);
                solver.add_clause_reuse(&mut pair);
            }
        }
        solver.add_clause_reuse(&mut options);
    }
    literals
}

struct Limit<'a> {
    conflicts: u64,
    cancel: &'a Cancel,
}

impl Callbacks for Limit<'_> {
    fn on_new_clause(&mut self, _: &[Lit], kind: ClauseKind) {
        self.conflicts += u64::from(matches!(kind, ClauseKind::Learnt));
    }

    fn stop(&self) -> bool {
        self.conflicts > CONFLICT_LIMIT || self.cancel.is_cancelled()
    }
}
