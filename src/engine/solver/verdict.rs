use crate::engine::Grid;

/// What [`solve`](super::solve) found.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// No full grid extends this one.
    NoSolution,
    /// This is the only solution.
    Unique(Grid),
    /// Two of the solutions; there may be more. Which two is not promised.
    Several(Grid, Grid),
    /// The search was cancelled or reached its work limit, so nothing is known.
    GaveUp,
}
