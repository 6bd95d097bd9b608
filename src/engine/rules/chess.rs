use super::condition::Condition;
use super::demand::Demand;
use super::meaning::{Meaning, Setting, pairs_apart};
use crate::engine::{Cell, Size};

/// No digit repeats one move of this piece away.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Chess {
    Knight,
    King,
}

impl Meaning for Chess {
    fn cells(&self, _: Size) -> Vec<Cell> {
        Vec::new()
    }

    fn conditions(&self, setting: &Setting) -> Vec<Condition> {
        // A king's other moves stay in a row or a column.
        let moves: &[_] = match self {
            Self::Knight => &[(1, -2), (1, 2), (2, -1), (2, 1)],
            Self::King => &[(1, -1), (1, 1)],
        };
        pairs_apart(setting.size, moves).map(|cells| Condition::new(cells, Demand::Distinct)).collect()
    }
}
