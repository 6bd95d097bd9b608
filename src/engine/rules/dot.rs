use super::condition::Condition;
use super::demand::Relation;
use super::flaw::Flaw;
use super::meaning::{Meaning, Setting, require};
use crate::engine::{Cell, Size};

/// A mark on the side that two cells share.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Dot {
    pub(crate) cells: [Cell; 2],
    pub(crate) kind: DotKind,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum DotKind {
    /// White: they differ by this, usually 1.
    Difference(u8),
    /// Black: one is this many times the other, usually 2.
    Ratio(u8),
    /// They add up to 10.
    X,
    /// They add up to 5.
    V,
}

impl DotKind {
    pub(crate) const fn relation(self) -> Relation {
        match self {
            Self::Difference(gap) => Relation::Difference(gap),
            Self::Ratio(times) => Relation::Ratio(times),
            Self::X => Relation::Sum(10),
            Self::V => Relation::Sum(5),
        }
    }
}

impl Meaning for Dot {
    fn cells(&self, _: Size) -> Vec<Cell> {
        self.cells.into()
    }

    fn settle(&mut self, size: Size) -> Result<(), Flaw> {
        self.cells.sort_unstable();
        let [a, b] = self.cells;
        require(a.row().abs_diff(b.row()) + a.column().abs_diff(b.column()) == 1, Flaw::Shape)?;
        let has_partner = |a| size.digits().any(|b| a != b && self.kind.relation().holds(a, b));
        require(size.digits().any(has_partner), Flaw::Number)
    }

    fn conditions(&self, _: &Setting) -> Vec<Condition> {
        vec![Condition::pair(self.cells, self.kind.relation())]
    }
}
