use super::condition::Condition;
use super::demand::Relation;
use super::meaning::{Meaning, Setting, pairs_apart};
use crate::engine::{Cell, Size};

/// All marks of a kind are given, so neighbours without one are not so related.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Negative {
    /// With no X or V, they add up to neither 10 nor 5.
    Xv,
    /// With no dot of either colour, neither is twice the other.
    Ratio,
    /// With no dot of either colour, they are not consecutive.
    Consecutive,
}

impl Meaning for Negative {
    fn cells(&self, _: Size) -> Vec<Cell> {
        Vec::new()
    }

    fn conditions(&self, setting: &Setting) -> Vec<Condition> {
        let (marked, relation) = match self {
            Self::Xv => (&setting.lettered, Relation::NeitherFiveNorTen),
            Self::Ratio => (&setting.dotted, Relation::NotDouble),
            Self::Consecutive => (&setting.dotted, Relation::NotConsecutive),
        };
        let unmarked = pairs_apart(setting.size, &[(0, 1), (1, 0)]).filter(|pair| marked.binary_search(pair).is_err());
        unmarked.map(|pair| Condition::pair(pair, relation)).collect()
    }
}
