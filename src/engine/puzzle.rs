use super::{Cancel, Cell, Digit, Grid, Size, Verdict, solve};

/// Givens that have exactly one solution, together with that solution.
///
/// ```
/// use sudoku_steps::engine::{IllPosed, Puzzle};
///
/// let puzzle = Puzzle::new(".42.3....1.....4".parse()?)?;
/// assert_eq!(puzzle.solution().to_string(), "1423324141322314");
/// assert_eq!(Puzzle::new(".42.............".parse()?), Err(IllPosed::Several));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Puzzle {
    givens: Grid,
    solution: Grid,
}

/// Why a grid is not a [`Puzzle`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllPosed {
    /// It has no solution.
    #[error("the puzzle has no solution")]
    NoSolution,
    /// It has more than one solution.
    #[error("the puzzle has several solutions")]
    Several,
    /// The search stopped before it knew.
    #[error("the search gave up")]
    GaveUp,
}

impl Puzzle {
    /// Proves that the givens have exactly one solution.
    pub fn new(givens: Grid) -> Result<Self, IllPosed> {
        Self::prove(givens, &Cancel::new())
    }

    pub(crate) fn prove(givens: Grid, cancel: &Cancel) -> Result<Self, IllPosed> {
        match solve(&givens, cancel) {
            Verdict::Unique(solution) => Ok(Self { givens, solution }),
            Verdict::NoSolution => Err(IllPosed::NoSolution),
            Verdict::Several(..) => Err(IllPosed::Several),
            Verdict::GaveUp => Err(IllPosed::GaveUp),
        }
    }

    /// For the generator, which proves uniqueness as it goes.
    pub(super) fn proved(givens: Grid, solution: Grid) -> Self {
        Self { givens, solution }
    }

    /// The digits that the player starts with.
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The one full grid that extends the givens.
    pub fn solution(&self) -> &Grid {
        &self.solution
    }

    pub(crate) fn size(&self) -> Size {
        self.givens.size()
    }

    pub(crate) fn is_right(&self, cell: Cell, digit: Digit) -> bool {
        self.solution.get(cell) == Some(digit)
    }
}
