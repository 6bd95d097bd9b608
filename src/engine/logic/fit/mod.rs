//! Which candidates can take part in meeting a condition, given that peers differ.
//!
//! The solver narrows only as far as is quick, and may change. This goes as far as a person would, and is frozen with
//! the scale.

mod distinct;
mod line;
mod sum;
mod ways;

pub(crate) use sum::{Term, span, terms};

use crate::engine::rules::{Condition, Demand, combinations};
use crate::engine::{Digit, DigitSet, Topology};

/// Strikes out of `left`, which has the candidates of the condition's cells, those that cannot help to meet it.
/// False if it cannot be met. A pair's relation on three cells holds between the middle one and each of the others.
pub(super) fn fit(condition: &Condition, topology: &Topology, left: &mut [DigitSet]) -> bool {
    let (size, cells) = (topology.size(), &condition.cells[..]);
    if left.iter().any(|digits| digits.is_empty()) {
        return false;
    }
    match &condition.demand {
        demand @ (Demand::Among(_) | Demand::Rising) => demand.narrow(size, left),
        Demand::Distinct => distinct::fit(left),
        Demand::Total(sum) => distinct::fit_one_of(left, combinations(size, cells.len(), *sum).iter().copied()),
        Demand::Run => {
            let count = cells.len() as i32;
            distinct::fit_one_of(left, (count..=size.side() as i32).map(|top| DigitSet::between(top + 1 - count, top)))
        }
        Demand::Pair(relation) => line::fit_related(*relation, cells, topology, left),
        Demand::Between => line::fit_between(cells, topology, left),
        Demand::Sandwich(sum) => line::fit_sandwich(size, *sum, left),
        Demand::Sum { weights, total } => sum::fit(cells, weights, *total, topology, left),
        Demand::Holds(digits) => ways::try_all(cells, topology, left, |chosen| next_in_quadruple(digits, chosen)),
    }
}

/// Any digit will do, until the cells that are left are all needed for the digits that are still missing.
fn next_in_quadruple(listed: &[Digit], chosen: &[Digit]) -> DigitSet {
    let times = |digits: &[Digit], digit: Digit| digits.iter().filter(|&&other| other == digit).count();
    let is_missing = |&(at, &digit): &(usize, &Digit)| times(&listed[..=at], digit) > times(chosen, digit);
    let missing = listed.iter().enumerate().filter(is_missing).map(|(_, &digit)| digit);
    if missing.clone().count() + chosen.len() < 4 { DigitSet::between(1, 16) } else { missing.collect() }
}
