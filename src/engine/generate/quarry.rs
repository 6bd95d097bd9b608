//! The steps that every kind of puzzle is made with.

use super::dig::{Dig, Singles};
use super::fill::full_grid;
use super::seed::Dice;
use crate::engine::solver::solve_within;
use crate::engine::{Cancel, Cell, Grade, Grid, Level, Puzzle, Rating, Size, Verdict, grade_within};

/// A grid that takes more guesses than this to prove is unlikely to be at a level on offer.
/// It is passed over, so a seed's puzzle depends on the solver's order of guesses, which a test pins.
const GUESSES: u64 = 100;
/// Above this come dynamic chains, which are slow to find and too long to follow on a board.
pub(super) const HARDEST_MASTER: Rating = Rating::from_tenths(84);

/// Tries full grids until `carve` makes givens of one. `None` only if cancelled.
pub(super) fn first_carved(
    size: Size,
    mut dice: Dice,
    cancel: &Cancel,
    carve: impl Fn(&Grid, &mut Dice) -> Option<Grid>,
) -> Option<Puzzle> {
    while !cancel.is_cancelled() {
        let solution = full_grid(size, &mut dice);
        // A search that was cut short may have passed over the seed's true puzzle.
        if let Some(givens) = carve(&solution, &mut dice).filter(|_| !cancel.is_cancelled()) {
            return Some(Puzzle::proved(givens, solution));
        }
    }
    None
}

pub(super) fn is_well_posed(givens: &Grid, cancel: &Cancel) -> bool {
    matches!(solve_within(givens, GUESSES, cancel), Verdict::Unique(_))
}

/// The level of well-posed givens; `None` if it is above `highest`.
pub(super) fn level_up_to(highest: Level, givens: &Grid, cancel: &Cancel) -> Option<Level> {
    grade_within(givens, HARDEST_MASTER.min(*highest.ratings().end()), cancel).map(Grade::level)
}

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

/// Empties cells of `givens` that leave it one solution, until there are so many gaps or no more can go.
pub(super) fn dig_out(givens: &Grid, solution: &Grid, gaps: usize, dice: &mut Dice, cancel: &Cancel) -> Grid {
    let (size, mut dig) = (givens.size(), Dig::down_to(givens, solution));
    for cell in shuffled_cells(size, dice).into_iter().filter(|&cell| givens.get(cell).is_some()) {
        let spot = [size.index(cell)];
        if dig.hole_count() >= gaps || dig.try_remove(&spot, Singles::HiddenAndNaked) {
            continue;
        }
        let mut harder = dig.givens(solution);
        harder.set(cell, None);
        if is_well_posed(&harder, cancel) {
            dig.remove(&spot);
        }
    }
    dig.givens(solution)
}
