//! Which digits on a board break which rule.

use super::condition::Condition;
use super::demand::Demand;
use super::rule::Rule;
use super::set::Rules;
use crate::engine::{Cell, CellSet, Digit, DigitSet, House};

/// Filled cells that cannot all be right.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Clash<'a> {
    /// In reading order.
    pub(crate) cells: Vec<Cell>,
    pub(crate) broken: Broken<'a>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Broken<'a> {
    /// A digit repeats in a row, a column or a box.
    House(House),
    /// A digit repeats where this rule forbids it.
    Repeat(&'a Rule),
    /// Whatever goes in the empty cells, this rule's sum, order or relation cannot hold.
    Rule(&'a Rule),
}

impl Rules {
    pub(crate) fn clashes(&self, digit_at: impl Fn(Cell) -> Option<Digit> + Copy) -> Vec<Clash<'_>> {
        let topology = self.topology();
        let in_houses = topology
            .boxes()
            .iter()
            .chain(topology.lines())
            .map(|&house| Clash { cells: repeats(topology.cells_of(house), digit_at), broken: Broken::House(house) });
        let of_rules = self.conditions().map(|(rule, condition)| {
            let repeated = || repeats(condition.cells.iter().copied(), digit_at);
            match condition.demand {
                Demand::Distinct => Clash { cells: repeated(), broken: Broken::Repeat(rule) },
                // The repeat is reported, and may be all that is wrong.
                Demand::Total(_) | Demand::Run | Demand::Sandwich(_) if !repeated().is_empty() => {
                    Clash { cells: Vec::new(), broken: Broken::Rule(rule) }
                }
                _ => Clash { cells: self.culprits(condition, digit_at), broken: Broken::Rule(rule) },
            }
        });
        in_houses.chain(of_rules).filter(|clash| !clash.cells.is_empty()).collect()
    }

    /// Whether a condition might still be met, with any digits in the empty cells.
    pub(crate) fn can_meet(&self, condition: &Condition, digit_at: impl Fn(Cell) -> Option<Digit>) -> bool {
        let candidates = |cell| digit_at(cell).map_or(self.size().all_digits(), DigitSet::only);
        condition.narrowed(self.size(), candidates).is_some()
    }

    /// In a sum every digit shares the blame. Along a line, only those that are out of order do.
    fn culprits(&self, condition: &Condition, digit_at: impl Fn(Cell) -> Option<Digit> + Copy) -> Vec<Cell> {
        if self.can_meet(condition, digit_at) {
            return Vec::new();
        }
        let filled: CellSet = condition.cells.iter().copied().filter(|&cell| digit_at(cell).is_some()).collect();
        let fail = |some: &[Cell]| !self.can_meet(condition, |cell| digit_at(cell).filter(|_| some.contains(&cell)));
        let mut blamed = CellSet::EMPTY;
        match (&condition.demand, &condition.cells[..]) {
            (Demand::Rising | Demand::Run, _) => {
                let alone: CellSet = filled.iter().filter(|&cell| fail(&[cell])).collect();
                let others = filled - alone;
                blamed = alone | others.iter().filter(|&a| others.iter().any(|b| fail(&[a, b]))).collect();
            }
            (Demand::Between, &[first, ref inner @ .., last]) => {
                for &cell in inner.iter().filter(|&&cell| fail(&[first, cell, last])) {
                    blamed = blamed | (filled & CellSet::from_iter([first, cell, last]));
                }
            }
            _ => {}
        }
        if blamed.is_empty() { filled.to_vec() } else { blamed.to_vec() }
    }
}

fn repeats(cells: impl Iterator<Item = Cell> + Clone, digit_at: impl Fn(Cell) -> Option<Digit> + Copy) -> Vec<Cell> {
    let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
    for digit in cells.clone().filter_map(digit_at).map(DigitSet::only) {
        (once, twice) = (once | digit, twice | (once & digit));
    }
    CellSet::from_iter(cells.filter(|&cell| digit_at(cell).is_some_and(|digit| twice.contains(digit)))).to_vec()
}
