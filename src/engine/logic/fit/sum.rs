//! Sums in which a digit may repeat, except among cells that see each other.

use super::{distinct, ways};
use crate::engine::rules::{Condition, Demand, Relation, can_fill, combinations};
use crate::engine::{Cell, Digit, DigitSet, Size, Topology};

/// The cells of a condition that is a sum, each with its weight, and the total.
pub(crate) fn terms(condition: &Condition) -> Option<(impl Iterator<Item = (Cell, i32)> + Clone, i32)> {
    let (weights, total) = match &condition.demand {
        Demand::Total(sum) => (&[][..], i32::from(*sum)),
        Demand::Pair(Relation::Sum(sum)) => (&[][..], i32::from(*sum)),
        Demand::Sum { weights, total } => (&weights[..], *total),
        _ => return None,
    };
    Some((condition.cells.iter().copied().zip(weights.iter().copied().chain(std::iter::repeat(1))), total))
}

/// One cell's part in a sum.
#[derive(Clone, Copy)]
pub(crate) struct Term {
    pub(crate) cell: Cell,
    pub(crate) weight: i32,
    pub(crate) digits: DigitSet,
}

/// Terms of one weight whose cells all see each other.
struct Group {
    places: Vec<usize>,
    weight: i32,
    digits: Vec<DigitSet>,
    /// What their digits can add up to, in order.
    sums: Vec<u16>,
}

impl Group {
    /// `None` if a group cannot be filled.
    fn all_of(terms: &[Term], topology: &Topology) -> Option<Vec<Self>> {
        let are_alike = |a: usize, b: usize| terms[a].weight == terms[b].weight;
        let groups = distinct::groups((0..terms.len()).collect(), |at| terms[at].cell, are_alike, topology);
        groups.into_iter().map(|places| Self::new(places, terms, topology.size())).collect()
    }

    fn new(places: Vec<usize>, terms: &[Term], size: Size) -> Option<Self> {
        let digits: Vec<DigitSet> = places.iter().map(|&at| terms[at].digits).collect();
        let available = digits.iter().fold(DigitSet::EMPTY, |all, &own| all | own);
        let total = |end: fn(DigitSet) -> i32| digits.iter().map(|&own| end(own) as u16).sum::<u16>();
        let fits = |&set: &DigitSet| (set - available).is_empty() && can_fill(&digits, set);
        let within_reach = total(DigitSet::lowest)..=total(DigitSet::highest);
        let sums: Vec<u16> =
            within_reach.filter(|&sum| combinations(size, digits.len(), sum).iter().any(fits)).collect();
        (!sums.is_empty()).then(|| Self { weight: terms[places[0]].weight, places, digits, sums })
    }

    fn value(&self, sum: u16) -> i32 {
        self.weight * i32::from(sum)
    }

    fn span(&self) -> (i32, i32) {
        let [a, b] = [0, self.sums.len() - 1].map(|end| self.value(self.sums[end]));
        (a.min(b), a.max(b))
    }
}

fn span_of(groups: &[Group]) -> (i32, i32) {
    groups.iter().map(Group::span).fold((0, 0), |(least, most), (low, high)| (least + low, most + high))
}

/// The least and the most that some terms can come to. `None` if their cells cannot be filled.
pub(crate) fn span(terms: &[Term], topology: &Topology) -> Option<(i32, i32)> {
    Group::all_of(terms, topology).map(|groups| span_of(&groups))
}

pub(super) fn fit(cells: &[Cell], weights: &[i32], total: i32, topology: &Topology, left: &mut [DigitSet]) -> bool {
    let (mut open, mut rest) = (Vec::with_capacity(cells.len()), total);
    for ((&cell, &weight), &digits) in cells.iter().zip(weights).zip(&*left) {
        match digits.len() {
            1 => rest -= weight * digits.lowest(),
            _ => open.push(Term { cell, weight, digits }),
        }
    }
    let fits = match open.len() {
        0 => rest == 0,
        1..=ways::MOST_CELLS => fit_few(&mut open, rest, topology),
        _ => fit_groups(&mut open, rest, topology),
    };
    left.iter_mut().filter(|digits| digits.len() > 1).zip(open).for_each(|(digits, term)| *digits = term.digits);
    fits
}

fn fit_few(terms: &mut [Term], total: i32, topology: &Topology) -> bool {
    let (count, last) = (terms.len(), terms[terms.len() - 1]);
    let padded: [Term; ways::MOST_CELLS] = std::array::from_fn(|at| terms.get(at).copied().unwrap_or(last));
    let next = |chosen: &[Digit]| {
        if chosen.len() + 1 < count {
            return DigitSet::between(1, 16);
        }
        let rest =
            total - chosen.iter().zip(&padded).map(|(digit, term)| i32::from(digit.get()) * term.weight).sum::<i32>();
        let digit = if rest % last.weight == 0 { rest / last.weight } else { 0 };
        DigitSet::between(digit, digit)
    };
    let mut left = padded.map(|term| term.digits);
    let fits = ways::try_all(&padded.map(|term| term.cell)[..count], topology, &mut left[..count], next);
    terms.iter_mut().zip(left).for_each(|(term, digits)| term.digits = digits);
    fits
}

/// Finds the sums that each group can have while the others make up the rest.
fn fit_groups(terms: &mut [Term], total: i32, topology: &Topology) -> bool {
    let Some(mut groups) = Group::all_of(terms, topology) else { return false };
    let (least, most) = span_of(&groups);
    // Sums are counted from whichever extreme is nearer to the total, a bit for each.
    let slack = (total - least).min(most - total);
    if !(0..u128::BITS as i32).contains(&slack) {
        return slack >= 0;
    }
    let excess = |group: &Group, sum: u16| {
        let (low, high) = group.span();
        (if slack == total - least { group.value(sum) - low } else { high - group.value(sum) }) as u32
    };
    let mut wanted = vec![1_u128 << slack; groups.len() + 1];
    for (at, group) in groups.iter().enumerate().rev() {
        wanted[at] = group.sums.iter().fold(0, |all, &sum| all | wanted[at + 1].unbounded_shr(excess(group, sum)));
    }
    let mut reached = 1_u128;
    for (group, &wanted) in groups.iter_mut().zip(&wanted[1..]) {
        let onward = |sum| reached.unbounded_shl(excess(group, sum)) & wanted;
        let sums: Vec<u16> = group.sums.iter().copied().filter(|&sum| onward(sum) != 0).collect();
        reached = sums.iter().fold(0, |all, &sum| all | onward(sum));
        let sets = sums.iter().flat_map(|&sum| combinations(topology.size(), group.places.len(), sum)).copied();
        if !distinct::fit_one_of(&mut group.digits, sets) {
            return false;
        }
        group.places.iter().zip(&group.digits).for_each(|(&at, &digits)| terms[at].digits = digits);
    }
    true
}
