use super::kind::RuleKind;
use crate::engine::Cell;

/// Why some rules cannot be a puzzle's.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub(crate) enum IllFormed {
    #[error("there are more than {most} rules")]
    TooMany { most: usize },
    /// `at` is the first cell that the rule names.
    #[error("{}: {flaw}", kind.name())]
    Rule { kind: RuleKind, at: Option<Cell>, flaw: Flaw },
}

/// What is wrong with one rule.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Flaw {
    #[error("it lies outside the grid")]
    Outside,
    #[error("it needs at least {0} cells")]
    TooFewCells(usize),
    #[error("it can have at most {0} cells")]
    TooManyCells(usize),
    #[error("it has a cell twice")]
    RepeatedCell,
    /// A dot's cells are not neighbours, a quadruple's are no square, a clone's halves differ in number, a little
    /// killer starts away from the edge, or a sandwich is on no row or column.
    #[error("its cells do not have the shape that it needs")]
    Shape,
    #[error("no digits can meet its number")]
    Number,
    #[error("the regions do not share out the grid equally")]
    Regions,
}
