//! Grids of any size, their solvers, the generator and the human techniques.
//!
//! Nothing here reads a file, looks at a clock or words a sentence.

mod bits;
mod cancel;
mod cell;
mod cell_set;
mod digit;
pub(crate) mod drawing;
pub(crate) mod figure;
mod generate;
mod grid;
mod level;
pub(crate) mod logic;
mod openings;
pub(crate) mod outline;
mod puzzle;
pub(crate) mod rules;
mod size;
mod solver;
mod topology;

use bits::bits;
pub use cancel::Cancel;
pub use cell::Cell;
pub(crate) use cell::{Candidate, House};
pub(crate) use cell_set::CellSet;
pub use digit::Digit;
pub(crate) use digit::DigitSet;
pub(crate) use generate::{
    Dealer, Focus, Gapped, Hopeless, Practice, Series, Symmetry, VariantPractice, Wish, generate_variant,
};
pub use generate::{GenerateError, Seed, generate};
pub use grid::{Grid, ParseGridError};
pub use level::Level;
pub use logic::{Grade, Rating, Technique, grade};
pub(crate) use logic::{Position, Step, TechniqueSet, grade_within, steps};
pub(crate) use openings::Openings;
pub use puzzle::{IllPosed, Puzzle};
pub(crate) use rules::{Rule, RuleKind, Rules, Variant};
pub use size::Size;
pub(crate) use solver::{Backtracking, Trace};
pub use solver::{Verdict, count_solutions, solve};
pub(crate) use topology::Topology;
