//! The few things that rules ask of cells, and how each narrows their candidates.

mod distinct;
mod order;
mod relation;
mod sandwich;
mod sum;

pub(crate) use relation::Relation;

use super::combinations::combinations;
use crate::engine::{Digit, DigitSet, Size};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Demand {
    /// Each digit is one of these.
    Among(DigitSet),
    /// No digit repeats.
    Distinct,
    /// No digit repeats, and they add up to this.
    Total(u16),
    /// No digit repeats, and they are consecutive in some order.
    Run,
    /// The first of two digits stands so to the second.
    Pair(Relation),
    /// Each digit is greater than the one before.
    Rising,
    /// The inner digits lie strictly between the first and the last.
    Between,
    /// The digits, each times its weight, add up to the total. No weight is 0.
    Sum { weights: Vec<i32>, total: i32 },
    /// In a whole row or column, the digits between the lowest and the highest add up to this.
    Sandwich(u16),
    /// Each of these is there, as often as it is listed.
    Holds(Vec<Digit>),
}

impl Demand {
    /// Strikes out candidates that cannot meet it, though not always all of them. False if it cannot be met, which
    /// is exact once each cell has one candidate.
    #[must_use]
    pub(crate) fn narrow(&self, size: Size, cells: &mut [DigitSet]) -> bool {
        match self {
            Self::Among(digits) => keep(cells, *digits),
            Self::Distinct => distinct::narrow(cells),
            Self::Total(sum) => distinct::narrow_to(cells, combinations(size, cells.len(), *sum).iter().copied()),
            Self::Run => distinct::narrow_to(cells, distinct::runs(size, cells.len())),
            Self::Pair(relation) => relation.narrow(cells),
            Self::Rising => order::narrow_rising(cells),
            Self::Between => order::narrow_between(cells),
            Self::Sum { weights, total } => return sum::narrow(cells, weights, *total),
            Self::Sandwich(sum) => sandwich::narrow(size, cells, *sum),
            Self::Holds(digits) => return narrow_holding(cells, digits),
        }
        cells.iter().all(|digits| !digits.is_empty())
    }
}

fn keep(cells: &mut [DigitSet], digits: DigitSet) {
    cells.iter_mut().for_each(|cell| *cell = *cell & digits);
}

/// Tries every way to give the digits a cell each. There are four of either at most.
fn narrow_holding(cells: &mut [DigitSet], digits: &[Digit]) -> bool {
    fn place(digits: &[Digit], taken: u8, cells: [DigitSet; 4], possible: &mut [DigitSet; 4]) {
        let Some((&digit, rest)) = digits.split_first() else {
            *possible = std::array::from_fn(|at| possible[at] | cells[at]);
            return;
        };
        for at in (0..4).filter(|&at| taken >> at & 1 == 0 && cells[at].contains(digit)) {
            let mut cells = cells;
            cells[at] = DigitSet::only(digit);
            place(rest, taken | 1 << at, cells, possible);
        }
    }
    let mut possible = [DigitSet::EMPTY; 4];
    place(digits, 0, std::array::from_fn(|at| cells.get(at).copied().unwrap_or_default()), &mut possible);
    cells.iter_mut().zip(possible).for_each(|(cell, digits)| *cell = digits);
    cells.iter().all(|digits| !digits.is_empty())
}
