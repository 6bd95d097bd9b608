//! Sums that follow from the rules' own: the rule of 45 with its innies and outies, and two sums as one.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::mask::Mask;
use crate::engine::{House, Size, Topology, bits};

/// A longer sum seldom rules anything out, unless it is lopsided.
const MOST_TERMS: usize = 6;
/// Every two sums are tried together, so only this many take part.
const MOST_JOINED: usize = 32;
/// Two sums are worth joining if that takes this much off their slack.
const LEAST_GAIN: i32 = 3;

/// The digits of some cells, each times its weight, add up to the total.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Equation {
    pub(super) terms: Vec<(u8, i32)>,
    pub(super) total: i32,
}

/// An equation whose weights are all 1 or -1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Balance<const W: usize> {
    plus: Mask<W>,
    minus: Mask<W>,
    total: i32,
}

impl<const W: usize> Balance<W> {
    fn of(equation: &Equation) -> Option<Self> {
        let with = |wanted| equation.terms.iter().filter(move |term| term.1 == wanted).map(|term| term.0).collect();
        let balance = Self { plus: with(1), minus: with(-1), total: equation.total };
        (balance.len() == equation.terms.len()).then_some(balance)
    }

    fn equation(self) -> Equation {
        let terms = self.plus.map(|cell| (cell, 1)).chain(self.minus.map(|cell| (cell, -1))).collect();
        Equation { terms, total: self.total }
    }

    fn len(self) -> usize {
        (self.plus | self.minus).len()
    }

    /// Whether its digits must on average lie in the top quarter, or the bottom one. That tells much, even of many cells.
    fn is_lopsided(self, size: Size) -> bool {
        let (side, plus, minus) = (size.side() as i32, self.plus.len() as i32, self.minus.len() as i32);
        let twice_the_lean = (2 * self.total - (plus - minus) * (side + 1)).abs();
        2 * twice_the_lean >= (plus + minus) * (side - 1)
    }

    fn negated(self) -> Self {
        Self { plus: self.minus, minus: self.plus, total: -self.total }
    }

    /// Takes another away, if they have a term in common and no weight becomes 2.
    fn less(self, other: Self) -> Option<Self> {
        let shared = (self.plus & other.plus) | (self.minus & other.minus);
        let doubled = (self.plus & other.minus) | (self.minus & other.plus);
        (!shared.is_empty() && doubled.is_empty()).then(|| Self {
            plus: (self.plus | other.minus) - shared,
            minus: (self.minus | other.plus) - shared,
            total: self.total - other.total,
        })
    }

    /// Takes away each of the others that leaves something `better`.
    fn reduced(self, others: &[Self], better: impl Fn(Self, Self) -> bool) -> Self {
        others.iter().fold(self, |now, &other| now.less(other).filter(|&next| better(next, now)).unwrap_or(now))
    }
}

/// Telling equations that are left when the known ones are taken away from some whole houses, shortest first.
pub(super) fn derive<const W: usize>(topology: &Topology, known: &[Equation]) -> Vec<Equation> {
    let mut known: Vec<Balance<W>> = known.iter().filter_map(Balance::of).collect();
    if known.is_empty() {
        return Vec::new();
    }
    known.extend(known.clone().into_iter().filter(|known| !known.minus.is_empty()).map(Balance::negated));
    let size = topology.size();
    let house_total = i32::from(size.all_digits().sum());
    let mut found = BTreeSet::new();
    for area in areas::<W>(topology) {
        let whole = Balance { plus: area, minus: Mask::EMPTY, total: (area.len() / size.side()) as i32 * house_total };
        let innies = whole.reduced(&known, |next, _| next.minus.is_empty());
        let mixed = innies.reduced(&known, |next, now| next.len() < now.len());
        let outies = mixed.reduced(&known, |next, now| (next.plus - now.plus).is_empty());
        let most_innies = if area.len() == size.side() { size.side() - 1 } else { MOST_TERMS };
        for (balance, most) in [(innies, most_innies), (mixed, MOST_TERMS), (outies, MOST_TERMS)] {
            let is_telling = balance.len() <= most || balance.is_lopsided(size);
            if balance != whole && is_telling && (balance.len() > 0 || balance.total != 0) {
                found.insert((balance.len(), balance.max(balance.negated())));
            }
        }
    }
    found.into_iter().filter(|(_, balance)| !known.contains(balance)).map(|(_, balance)| balance.equation()).collect()
}

/// Sums of two sums that compete for the same high or low digits, where they pass through the same houses.
/// `parts` gives the lengths of the parts that a sum splits into, within each of which no digit repeats.
pub(super) fn join(size: Size, known: &[Equation], parts: impl Fn(&Equation) -> Vec<usize>) -> Vec<Equation> {
    // How far a total is from the least or the most that its cells can make.
    let slack = |sum: &Equation| {
        let least = parts(sum).into_iter().map(|length| length * (length + 1) / 2).sum::<usize>() as i32;
        let most = (sum.terms.len() * (size.side() + 1)) as i32 - least;
        (sum.total - least).min(most - sum.total)
    };
    let may_repeat = |sum: &&Equation| sum.terms.iter().all(|&(_, weight)| weight == 1) && parts(sum).len() > 1;
    let sums: Vec<(&Equation, i32)> =
        known.iter().filter(may_repeat).take(MOST_JOINED).map(|sum| (sum, slack(sum))).collect();
    let mut joints = Vec::new();
    for (index, &(first, first_slack)) in sums.iter().enumerate() {
        let apart =
            sums[..index].iter().filter(|(second, _)| first.terms.iter().all(|term| !second.terms.contains(term)));
        for &(second, second_slack) in apart {
            let joint =
                Equation { terms: [&first.terms[..], &second.terms].concat(), total: first.total + second.total };
            let gain = first_slack + second_slack - slack(&joint);
            if gain >= LEAST_GAIN {
                joints.push((Reverse(gain), joint));
            }
        }
    }
    joints.sort_unstable();
    joints.into_iter().take(sums.len()).map(|(_, joint)| joint).collect()
}

/// Runs of rows or of columns, clumps of boxes, and each extra house.
fn areas<const W: usize>(topology: &Topology) -> Vec<Mask<W>> {
    let size = topology.size();
    let area = |&house: &House| topology.cells_of(house).map(|cell| size.index(cell) as u8).collect::<Mask<W>>();
    let mut areas: Vec<Mask<W>> = topology.extra_houses().iter().map(area).collect();
    for lines in topology.lines().chunks(size.side()) {
        let lines: Vec<Mask<W>> = lines.iter().map(area).collect();
        for first in 0..lines.len() {
            let mut run = Mask::EMPTY;
            for &line in &lines[first..] {
                run |= line;
                areas.push(run);
            }
        }
    }
    let boxes: Vec<Mask<W>> = topology.boxes().iter().map(area).collect();
    let clump_area = |clump| bits(clump).fold(Mask::EMPTY, |all, index| all | boxes[index]);
    areas.extend(clumps(topology).into_iter().map(clump_area));
    areas
}

/// The sets of up to four boxes that hang together, one bit for each box.
fn clumps(topology: &Topology) -> Vec<u16> {
    let size = topology.size();
    let mut touching = [0_u16; 16];
    for cell in size.cells() {
        for next in [(0, 1), (1, 0)].into_iter().filter_map(|step| size.step(cell, step)) {
            let (a, b) = (topology.box_of(cell).index(), topology.box_of(next).index());
            touching[a] |= 1 << b;
            touching[b] |= 1 << a;
        }
    }
    let mut clumps: Vec<u16> = (0..size.side()).map(|index| 1 << index).collect();
    for _ in 1..4 {
        for clump in clumps.clone() {
            let around = bits(clump).fold(0, |all, index| all | touching[index]);
            clumps.extend(bits(around & !clump).map(|index| clump | 1 << index));
        }
        clumps.sort_unstable();
        clumps.dedup();
    }
    clumps
}
