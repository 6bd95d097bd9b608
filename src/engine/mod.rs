//! Grids of any size, their solvers, the generator and the human techniques.
//!
//! Nothing here reads a file, looks at a clock or words a sentence.

mod cancel;
mod cell;
mod digit;
pub(crate) mod figure;
mod generate;
mod grid;
mod level;
pub(crate) mod logic;
mod puzzle;
mod size;
mod solver;
mod topology;

pub use cancel::Cancel;
pub use cell::Cell;
pub(crate) use cell::{Candidate, House};
pub use digit::Digit;
pub(crate) use digit::DigitSet;
pub(crate) use generate::Series;
pub use generate::{GenerateError, Seed, generate};
pub use grid::{Grid, ParseGridError};
pub use level::Level;
pub use logic::{Grade, Rating, Technique, grade};
pub(crate) use logic::{Position, Step, grade_within, steps};
pub use puzzle::{IllPosed, Puzzle};
pub use size::Size;
pub(crate) use solver::{Backtracking, Trace};
pub use solver::{Verdict, count_solutions, solve};
