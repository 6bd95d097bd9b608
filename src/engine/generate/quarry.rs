//! Ways to take single givens out, in random order and with no symmetry.

use super::dig::{Dig, Singles};
use super::seed::Dice;
use crate::engine::solver::solve_within;
use crate::engine::{Cancel, Cell, Grid, Size, Verdict};

/// A cell whose removal takes more guesses than this to judge stays.
const GUESSES: u64 = 100;

pub(super) fn shuffled_cells(size: Size, dice: &mut Dice) -> Vec<Cell> {
    let mut cells: Vec<Cell> = size.cells().collect();
    dice.shuffle(&mut cells);
    cells
}

/// Empties cells of `givens` that singles put back, until there are so many gaps or no more can go.
pub(super) fn widen(givens: &Grid, solution: &Grid, gaps: usize, singles: Singles, dice: &mut Dice) -> Grid {
    let (size, mut dig) = (givens.size(), Dig::down_to(givens, solution));
    for cell in shuffled_cells(size, dice) {
        if dig.hole_count() < gaps && givens.get(cell).is_some() {
            dig.try_remove(&[size.index(cell)], singles);
        }
    }
    dig.givens(solution)
}

/// A puzzle from which no given can go, or else the first on the way to one that has so many gaps.
pub(super) fn dig_out(solution: &Grid, gaps: usize, dice: &mut Dice, cancel: &Cancel) -> Grid {
    let (size, mut dig) = (solution.size(), Dig::new(solution));
    for cell in shuffled_cells(size, dice) {
        let spot = [size.index(cell)];
        if dig.hole_count() == gaps || dig.try_remove(&spot, Singles::HiddenAndNaked) {
            continue;
        }
        let mut harder = dig.givens(solution);
        harder.set(cell, None);
        if matches!(solve_within(&harder, GUESSES, cancel), Verdict::Unique(_)) {
            dig.remove(&spot);
        }
    }
    dig.givens(solution)
}
