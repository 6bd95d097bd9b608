//! A grid's rules, turned into the tables that the search runs on. Cells are numbered row by row.

use std::ops::Range;

use super::equation::{self, Equation};
use super::mask::Mask;
use super::support::{Support, Tie};
use crate::engine::rules::{Condition, Demand, Relation, combinations};
use crate::engine::{Cell, DigitSet, Rules, Size};

/// Eight sets of digits, which the processor works on at once. An empty one stands for none.
pub(super) type Lanes = [u16; 8];

/// Cells with different digits that make one of a few known sets: a house, a cage, a renban, a dot.
pub(super) struct Group<const W: usize> {
    pub(super) cells: Vec<u8>,
    pub(super) area: Mask<W>,
    /// Where its sets are among all groups' sets. A house has none, since it holds every digit.
    pub(super) sets: Range<usize>,
}

/// A cell whose digit limits another's.
pub(super) struct Link {
    pub(super) to: u8,
    /// Which of the model's `supports` says how.
    pub(super) support: usize,
}

/// Terms of a sum that have one weight, and whose cells all see each other.
pub(super) struct Part {
    pub(super) cells: Vec<u8>,
    pub(super) weight: i32,
}

pub(super) enum Test<'a> {
    Sum {
        parts: Vec<Part>,
        total: i32,
    },
    /// The rarer demands narrow their cells as they do for the tutor.
    Other(&'a Demand),
}

pub(super) struct Check<'a, const W: usize> {
    pub(super) cells: Vec<u8>,
    pub(super) area: Mask<W>,
    pub(super) test: Test<'a>,
}

/// All that a change to one cell touches.
#[derive(Clone, Copy, Default)]
pub(super) struct Reach<const W: usize> {
    pub(super) peers: Mask<W>,
    pub(super) groups: Mask<W>,
    /// Checks whose numbers are a mask's room apart share a bit.
    pub(super) checks: Mask<W>,
}

pub(super) struct Model<'a, const W: usize> {
    pub(super) size: Size,
    pub(super) reach: Box<[Reach<W>; 256]>,
    /// The houses come first.
    pub(super) groups: Vec<Group<W>>,
    pub(super) houses: Mask<W>,
    pub(super) sets: Vec<Lanes>,
    pub(super) links: Vec<Vec<Link>>,
    pub(super) linked: Mask<W>,
    pub(super) supports: Vec<Support>,
    pub(super) checks: Vec<Check<'a, W>>,
}

impl<'a, const W: usize> Model<'a, W> {
    pub(super) fn new(rules: &'a Rules) -> Self {
        let (size, topology) = (rules.size(), rules.topology());
        let mut model = Self {
            size,
            reach: Box::new([Reach::default(); 256]),
            groups: Vec::new(),
            houses: Mask::EMPTY,
            sets: Vec::new(),
            links: size.cells().map(|_| Vec::new()).collect(),
            linked: Mask::EMPTY,
            supports: Vec::new(),
            checks: Vec::new(),
        };
        let conditions = rules.conditions().map(|(_, condition)| condition);
        for &house in topology.houses() {
            model.add_house(model.numbers(topology.cells_of(house)));
        }
        conditions.clone().for_each(|condition| model.add_peers(condition));
        model.houses = (0..model.groups.len()).map(|group| group as u8).collect();
        let mut equations = Vec::new();
        conditions.for_each(|condition| model.add_condition(condition, &mut equations));
        let lengths = |sum: &Equation| model.parts(sum).iter().map(|part| part.cells.len()).collect();
        let derived = [equation::join(size, &equations, lengths), equation::derive::<W>(topology, &equations)];
        for equation in derived.iter().flatten() {
            if model.checks.len() < Mask::<W>::ROOM {
                model.add_equation(equation);
            }
        }
        model
    }

    fn numbers(&self, cells: impl Iterator<Item = Cell>) -> Vec<u8> {
        cells.map(|cell| self.size.index(cell) as u8).collect()
    }

    #[inline(always)]
    pub(super) fn reach(&self, cell: u8) -> &Reach<W> {
        &self.reach[usize::from(cell)]
    }

    fn make_peers(&mut self, cells: &[u8]) {
        let area: Mask<W> = cells.iter().copied().collect();
        cells.iter().for_each(|&cell| self.reach[usize::from(cell)].peers |= area - Mask::only(cell));
    }

    fn add_house(&mut self, cells: Vec<u8>) {
        self.make_peers(&cells);
        self.add_group(&cells, &[]);
    }

    /// More cells must differ than those that the rules call peers.
    fn add_peers(&mut self, Condition { cells, demand }: &Condition) {
        let cells = self.numbers(cells.iter().copied());
        match demand {
            Demand::Distinct if cells.len() == self.size.side() => self.add_house(cells),
            Demand::Distinct | Demand::Rising => self.make_peers(&cells),
            Demand::Pair(relation) if !self.size.digits().any(|digit| relation.holds(digit, digit)) => {
                self.make_peers(&cells);
            }
            _ => {}
        }
    }

    fn add_condition(&mut self, condition: &'a Condition, equations: &mut Vec<Equation>) {
        let cells = self.numbers(condition.cells.iter().copied());
        let mut equation = |weights: &[i32], total| {
            equations.push(Equation { terms: cells.iter().copied().zip(weights.iter().copied()).collect(), total });
            equations[equations.len() - 1].clone()
        };
        match condition.demand {
            Demand::Distinct => {}
            Demand::Total(total) => self.add_equation(&equation(&[1; 16], total.into())),
            Demand::Sum { ref weights, total } => self.add_equation(&equation(weights, total)),
            Demand::Pair(Relation::Sum(total)) => self.add_equation(&equation(&[1; 2], total.into())),
            Demand::Pair(relation) => self.add_pair([cells[0], cells[1]], relation),
            Demand::Rising => cells.windows(2).for_each(|step| self.add_pair([step[0], step[1]], Relation::Less)),
            Demand::Run => {
                let run = |lowest| DigitSet::between(lowest as i32, (lowest + cells.len() - 1) as i32);
                let runs: Vec<DigitSet> = (1..=self.size.side() + 1 - cells.len()).map(run).collect();
                if !self.add_group(&cells, &runs) {
                    self.add_check(cells, Test::Other(&condition.demand));
                }
            }
            _ => self.add_check(cells, Test::Other(&condition.demand)),
        }
    }

    /// False if there is no room for another.
    fn add_group(&mut self, cells: &[u8], sets: &[DigitSet]) -> bool {
        let area: Mask<W> = cells.iter().copied().collect();
        if sets.is_empty() && self.groups.iter().any(|group| group.area == area) {
            return true;
        }
        if self.groups.len() == Mask::<W>::ROOM {
            return false;
        }
        cells.iter().for_each(|&cell| self.reach[usize::from(cell)].groups.insert(self.groups.len() as u8));
        let first = self.sets.len();
        let lanes = |sets: &[DigitSet]| std::array::from_fn(|lane| sets.get(lane).map_or(0, |set| set.bits()));
        self.sets.extend(sets.chunks(8).map(lanes));
        self.groups.push(Group { cells: cells.to_vec(), area, sets: first..self.sets.len() });
        true
    }

    fn add_check(&mut self, cells: Vec<u8>, test: Test<'a>) {
        let bit = (self.checks.len() % Mask::<W>::ROOM) as u8;
        cells.iter().for_each(|&cell| self.reach[usize::from(cell)].checks.insert(bit));
        self.checks.push(Check { area: cells.iter().copied().collect(), cells, test });
    }

    fn add_pair(&mut self, [first, second]: [u8; 2], relation: Relation) {
        let differ = self.reach(first).peers.contains(second);
        if differ && matches!(relation, Relation::Difference(_) | Relation::Ratio(_) | Relation::Apart(_)) {
            let digits = self.size.digits();
            let pairs = digits.clone().flat_map(|a| digits.clone().map(move |b| (a, b)));
            let sets = pairs.filter(|&(a, b)| a < b && relation.holds(a, b)).map(|(a, b)| DigitSet::only(a).with(b));
            if self.add_group(&[first, second], &sets.collect::<Vec<_>>()) {
                return;
            }
        }
        for (from, to, forwards) in [(first, second, true), (second, first, false)] {
            let tie = Tie { relation, forwards, differ };
            let support = self.supports.iter().position(|support| support.tie == tie).unwrap_or_else(|| {
                self.supports.push(Support::new(self.size, tie));
                self.supports.len() - 1
            });
            self.links[usize::from(from)].push(Link { to, support });
            self.linked.insert(from);
        }
    }

    fn add_equation(&mut self, equation: &Equation) {
        let parts = self.parts(equation);
        if let [Part { cells, weight: weight @ (1 | -1) }] = &parts[..] {
            let sets = combinations(self.size, cells.len(), (equation.total * weight).try_into().unwrap_or(0));
            if !sets.is_empty() && self.add_group(cells, sets) {
                return;
            }
        }
        let cells = equation.terms.iter().map(|&(cell, _)| cell).collect();
        self.add_check(cells, Test::Sum { parts, total: equation.total });
    }

    /// Splits the terms greedily, each time into a part that is as large as any house allows.
    fn parts(&self, equation: &Equation) -> Vec<Part> {
        let mut parts = Vec::new();
        let mut left: Mask<W> = equation.terms.iter().map(|&(cell, _)| cell).collect();
        while let Some(&(first, weight)) = equation.terms.iter().find(|&&(cell, _)| left.contains(cell)) {
            let alike = left & equation.terms.iter().filter(|term| term.1 == weight).map(|term| term.0).collect();
            let near = alike.fold(Mask::EMPTY, |groups, cell| groups | self.reach(cell).groups);
            let shares = near.map(|group| self.groups[usize::from(group)].area & alike);
            let mut part = shares.max_by_key(|share| share.len()).unwrap_or(Mask::only(first));
            for cell in alike - part {
                if (part - self.reach(cell).peers).is_empty() {
                    part.insert(cell);
                }
            }
            left = left - part;
            parts.push(Part { cells: part.collect(), weight });
        }
        parts
    }
}
