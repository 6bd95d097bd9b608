use crate::engine::{Digit, DigitSet};

/// How one digit stands to another.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Relation {
    Equal,
    Less,
    Difference(u8),
    /// They differ by this or more.
    Apart(u8),
    /// Either is this many times the other.
    Ratio(u8),
    Sum(u8),
    NotConsecutive,
    NotDouble,
    NeitherFiveNorTen,
}

impl Relation {
    pub(crate) fn holds(self, first: Digit, second: Digit) -> bool {
        let (a, b) = (u16::from(first.get()), u16::from(second.get()));
        match self {
            Self::Equal => a == b,
            Self::Less => a < b,
            Self::Difference(gap) => a.abs_diff(b) == u16::from(gap),
            Self::Apart(gap) => a.abs_diff(b) >= u16::from(gap),
            Self::Ratio(times) => a.max(b) == a.min(b) * u16::from(times),
            Self::Sum(sum) => a + b == u16::from(sum),
            Self::NotConsecutive => a.abs_diff(b) != 1,
            Self::NotDouble => a.max(b) != a.min(b) * 2,
            Self::NeitherFiveNorTen => a + b != 5 && a + b != 10,
        }
    }

    pub(super) fn narrow(self, cells: &mut [DigitSet]) {
        let [first, second] = cells else { return };
        *first = first.iter().filter(|&a| second.iter().any(|b| self.holds(a, b))).collect();
        *second = second.iter().filter(|&b| first.iter().any(|a| self.holds(a, b))).collect();
    }
}
