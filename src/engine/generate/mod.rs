//! Makes puzzles: fills a grid at random, then empties cells in opposite pairs until the level is reached.
//!
//! `practice` and `gapped` make puzzles with an exact number of gaps, which have no symmetry.

mod dealer;
mod dig;
mod fill;
mod gapped;
mod pair;
mod practice;
mod quarry;
mod seed;
mod series;
mod supply;
mod symmetry;
#[cfg(test)]
mod tests;
mod variant;
mod variant_practice;
mod wish;

use std::ops::RangeInclusive;

pub(crate) use dealer::Dealer;
use dig::{Dig, Singles};
#[cfg(test)]
pub(super) use fill::full_grid;
pub(crate) use gapped::Gapped;
use pair::Pair;
pub(crate) use practice::Practice;
use quarry::{first_carved, is_well_posed, level_up_to};
pub(super) use seed::Dice;
pub use seed::Seed;
pub(crate) use series::Series;
pub(crate) use symmetry::Symmetry;
pub(crate) use variant::generate_variant;
pub(crate) use variant_practice::{Focus, VariantPractice};
pub(crate) use wish::{Hopeless, Wish};

use super::{Cancel, Grid, Level, Puzzle, Size};

/// Why [`generate`] made no puzzle.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// The level is not among those that [`Level::offered`] lists for the size.
    #[error("there are no {} puzzles of size {}", level.name(), size.side())]
    #[non_exhaustive]
    NotOffered {
        /// The size asked for.
        size: Size,
        /// The level asked for.
        level: Level,
    },
    /// The [`Cancel`] switch was thrown.
    #[error("the search was cancelled")]
    Cancelled,
}

/// Makes a puzzle that has one solution and grades at `level`. Its givens look the same upside down.
///
/// ```
/// use sudoku_steps::engine::{Cancel, Level, Seed, Size, generate};
///
/// let puzzle = generate(Size::Nine, Level::Hard, Seed::new(7), &Cancel::new())?;
/// assert!(puzzle.solution().is_solved());
/// assert_eq!(generate(Size::Nine, Level::Hard, Seed::new(7), &Cancel::new())?, puzzle);
/// # Ok::<(), sudoku_steps::engine::GenerateError>(())
/// ```
pub fn generate(size: Size, level: Level, seed: Seed, cancel: &Cancel) -> Result<Puzzle, GenerateError> {
    if !Level::offered(size).contains(&level) {
        return Err(GenerateError::NotOffered { size, level });
    }
    let carve = |solution: &Grid, dice: &mut Dice| carve(solution, level, dice, cancel);
    first_carved(size, Dice::new(seed, size, level), cancel, carve).ok_or(GenerateError::Cancelled)
}

/// One attempt on one full grid.
fn carve(solution: &Grid, level: Level, dice: &mut Dice, cancel: &Cancel) -> Option<Grid> {
    let mut pairs: Vec<Pair> = Pair::all(solution.size()).collect();
    dice.shuffle(&mut pairs);
    if solution.size() == Size::Four || level <= Level::Medium {
        carve_by_singles(solution, &pairs, level)
    } else {
        carve_by_grade(solution, &pairs, level, cancel)
    }
}

/// Singles alone settle the lower levels, and prove uniqueness too, so these never wait for the grader.
fn carve_by_singles(solution: &Grid, pairs: &[Pair], level: Level) -> Option<Grid> {
    let singles = if level == Level::Easy { Singles::Hidden } else { Singles::HiddenAndNaked };
    let holes = holes(solution.size(), level);
    let mut dig = Dig::new(solution);
    for pair in pairs {
        if dig.hole_count() + pair.cells().len() <= *holes.end() {
            dig.try_remove(pair.cells(), singles);
        }
    }
    let too_easy = level == Level::Medium && solution.size() != Size::Four && dig.is_solved_by(Singles::Hidden);
    (holes.contains(&dig.hole_count()) && !too_easy).then(|| dig.givens(solution))
}

/// A pair that singles cannot put back goes too, if the puzzle stays well posed and does not pass `level`.
fn carve_by_grade(solution: &Grid, pairs: &[Pair], level: Level, cancel: &Cancel) -> Option<Grid> {
    let level_of = |givens: &Grid| level_up_to(level, givens, cancel);
    let mut dig = Dig::new(solution);
    let mut reached = false;
    for pair in pairs {
        if dig.try_remove(pair.cells(), Singles::HiddenAndNaked) || reached {
            continue;
        }
        let mut harder = dig.givens(solution);
        pair.cells().iter().for_each(|&index| harder.cells_mut()[index] = None);
        if is_well_posed(&harder, cancel)
            && let Some(new_level) = level_of(&harder)
        {
            dig.remove(pair.cells());
            reached = new_level == level;
        }
    }
    // Later pairs only added singles, but the level promised is that of the finished puzzle.
    reached.then(|| dig.givens(solution)).filter(|givens| level_of(givens) == Some(level))
}

/// How many cells may be empty. That is what a level means at 4x4, and what keeps an easy puzzle generous.
fn holes(size: Size, level: Level) -> RangeInclusive<usize> {
    match (size, level) {
        (Size::Four, _) => level.empty_cells_of_4x4(),
        (Size::Six, Level::Easy) => 15..=16,
        (Size::Nine, Level::Easy) => 42..=43,
        (Size::Twelve, Level::Easy) => 69..=70,
        (Size::Sixteen, Level::Easy) => 119..=120,
        _ => 0..=size.area(),
    }
}
