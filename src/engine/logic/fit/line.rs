//! Related neighbours, lines between two ends, and sandwiches.

use super::{distinct, ways};
use crate::engine::rules::{Relation, combinations};
use crate::engine::{Cell, Digit, DigitSet, Size, Topology};

pub(super) fn fit_related(relation: Relation, cells: &[Cell], topology: &Topology, left: &mut [DigitSet]) -> bool {
    let [first, second] = left else {
        let all = topology.size().all_digits();
        let related = |&before: &Digit| all.iter().filter(|&digit| relation.holds(before, digit)).collect();
        return ways::try_all(cells, topology, left, |chosen| chosen.last().map_or(all, related));
    };
    let may_repeat = !topology.sees(cells[0], cells[1]);
    let holds = |a, b| relation.holds(a, b) && (a != b || may_repeat);
    *first = first.iter().filter(|&a| second.iter().any(|b| holds(a, b))).collect();
    *second = second.iter().filter(|&b| first.iter().any(|a| holds(a, b))).collect();
    !first.is_empty()
}

/// Tries each two digits for the ends.
pub(super) fn fit_between(cells: &[Cell], topology: &Topology, left: &mut [DigitSet]) -> bool {
    let last = cells.len() - 1;
    let groups = distinct::groups((1..last).collect(), |at| cells[at], |_, _| true, topology);
    let (mut used, mut tried) = (vec![DigitSet::EMPTY; left.len()], left.to_vec());
    for (a, b) in left[0].iter().flat_map(|a| left[last].iter().map(move |b| (a, b))) {
        let between = DigitSet::between(i32::from(a.min(b).get()) + 1, i32::from(a.max(b).get()) - 1);
        let fits = |group: &Vec<usize>| {
            let mut inner = [DigitSet::EMPTY; 16];
            group.iter().zip(&mut inner).for_each(|(&at, digits)| *digits = left[at] & between);
            let fits = distinct::fit(&mut inner[..group.len()]);
            group.iter().zip(inner).for_each(|(&at, digits)| tried[at] = digits);
            fits
        };
        if groups.iter().all(fits) {
            (tried[0], tried[last]) = (DigitSet::only(a), DigitSet::only(b));
            used.iter_mut().zip(&tried).for_each(|(used, &digits)| *used = *used | digits);
        }
    }
    left.copy_from_slice(&used);
    !left[0].is_empty()
}

/// Tries each two places for the crusts, with each filling that makes the sum.
pub(super) fn fit_sandwich(size: Size, sum: u16, left: &mut [DigitSet]) -> bool {
    let all = size.all_digits();
    let crusts = all - DigitSet::between(2, size.side() as i32 - 1);
    let places = (0..left.len()).filter(|&at| !(left[at] & crusts).is_empty());
    let mut used = [DigitSet::EMPTY; 16];
    for (from, to) in
        places.clone().flat_map(|to| places.clone().take_while(move |&at| at < to).map(move |at| (at, to)))
    {
        for &filling in combinations(size, to - from - 1, sum).iter().filter(|&&set| (set & crusts).is_empty()) {
            let mut tried = [DigitSet::EMPTY; 16];
            for (at, &digits) in left.iter().enumerate() {
                let around = if at == from || at == to { crusts } else { all - crusts - filling };
                tried[at] = digits & if from < at && at < to { filling } else { around };
            }
            distinct::share_out(&tried[..left.len()], all, &mut used);
        }
    }
    left.copy_from_slice(&used[..left.len()]);
    !left[0].is_empty()
}
