//! Ways to take single givens out and put them back, in random order and with no symmetry.

use super::dig::{Dig, Singles};
use super::seed::Dice;
use crate::engine::solver::solve_within;
use crate::engine::{Cancel, Grid, Verdict};

/// A cell whose removal takes more guesses than this to judge stays.
const GUESSES: u64 = 100;

fn shuffled_givens(grid: &Grid, dice: &mut Dice) -> Vec<usize> {
    let mut filled: Vec<usize> = (0..grid.size().area()).filter(|&index| grid.cells()[index].is_some()).collect();
    dice.shuffle(&mut filled);
    filled
}

/// Empties cells of `givens` that singles put back, until there are so many gaps or no more can go.
pub(super) fn dig_further(dig: &mut Dig, givens: &Grid, gaps: usize, singles: Singles, dice: &mut Dice) {
    for index in shuffled_givens(givens, dice) {
        if dig.hole_count() < gaps {
            dig.try_remove(&[index], singles);
        }
    }
}

/// A puzzle from which no given can go.
pub(super) fn minimal(solution: &Grid, dice: &mut Dice, cancel: &Cancel) -> Grid {
    let mut givens = solution.clone();
    for index in shuffled_givens(solution, dice) {
        let digit = givens.cells_mut()[index].take();
        let is_forced = givens.allowed(givens.size().cell(index)).len() == 1;
        if !is_forced && !matches!(solve_within(&givens, GUESSES, cancel), Verdict::Unique(_)) {
            givens.cells_mut()[index] = digit;
        }
    }
    givens
}

/// Adds to `givens` the true digit of one of the cells that are empty in `open`.
pub(super) fn reveal_one(givens: &mut Grid, open: &Grid, solution: &Grid, dice: &mut Dice) {
    let mut empty = open.size().cells().filter(|&cell| open.get(cell).is_none());
    if let Some(cell) = empty.nth(dice.below(open.empty_count())) {
        givens.set(cell, solution.get(cell));
    }
}
