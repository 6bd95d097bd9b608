//! Every bridge of a position, and which of their ends rule each other out.

use crate::engine::logic::finds::GO_ON;
use crate::engine::logic::survey::Survey;
use crate::engine::logic::technique::links::splits;
use crate::engine::logic::technique::unions::each_union;
use crate::engine::logic::{Bond, Bridge, Node, Subset};
use crate::engine::{Candidate, CellSet, Digit, DigitSet, House, Size};

/// Cells of one house with one candidate more than they are.
#[derive(Clone, Copy)]
pub(super) struct AlmostLocked {
    pub(super) house: House,
    pub(super) cells: CellSet,
    pub(super) digits: DigitSet,
}

impl AlmostLocked {
    /// The smallest first.
    fn all(survey: &Survey<'_>) -> Vec<Self> {
        let (topology, mut all) = (survey.topology, Vec::new());
        let largest = if survey.size <= Size::Nine { 7 } else { 4 };
        for count in 1..=largest {
            for &house in topology.houses().iter().filter(|&&house| survey.missing(house).len() > count) {
                let _ = each_union(&survey.contents(house), count, count + 1, |spots, digits| {
                    let cells = topology.pick(house, spots);
                    // Cells that lie in two houses are listed once, and a line is the easier to name.
                    if topology.around(cells).last() == Some(house) {
                        all.push(Self { house, cells, digits: DigitSet::from_bits(digits) });
                    }
                    GO_ON
                });
            }
        }
        all
    }

    pub(super) fn bridge(self, survey: &Survey<'_>, from: Digit, to: Digit) -> Bridge {
        let node = |digit| Node { digit, cells: (self.cells & survey.places(digit)).to_vec() };
        let set = Subset { house: self.house, cells: self.cells.to_vec(), digits: self.digits };
        Bridge { from: node(from), to: node(to), bond: Bond::Set(set) }
    }
}

/// A digit in one of some cells.
pub(super) struct End {
    pub(super) digit: Digit,
    pub(super) cells: CellSet,
    /// The digit's places that see all of the cells.
    pub(super) sight: CellSet,
    /// The ends that are false if this one is true.
    pub(super) rivals: Vec<usize>,
    /// What is true if this one is false.
    pub(super) spans: Vec<Span>,
}

#[derive(Clone, Copy)]
pub(super) struct Span {
    pub(super) to: usize,
    /// How many cells a reader must take in.
    pub(super) cells: usize,
    pub(super) by: By,
}

#[derive(Clone, Copy)]
pub(super) enum By {
    House(House),
    /// By its place among the graph's sets.
    Set(usize),
}

pub(in crate::engine::logic) struct BridgeGraph {
    pub(super) sets: Vec<AlmostLocked>,
    /// The first ones are the candidates, in order.
    pub(super) ends: Vec<End>,
    pub(super) candidates: Vec<Candidate>,
    /// For each set, the ends of its digits that rule anything out.
    pub(super) ends_of_sets: Vec<Vec<usize>>,
    by_digit: [Vec<usize>; 16],
}

impl BridgeGraph {
    pub(in crate::engine::logic) fn new(survey: &Survey<'_>) -> Self {
        let candidates = survey.among(survey.open, survey.size.all_digits());
        let mut graph = Self {
            sets: AlmostLocked::all(survey),
            ends: Vec::new(),
            candidates: candidates.clone(),
            ends_of_sets: Vec::new(),
            by_digit: Default::default(),
        };
        for Candidate { cell, digit } in candidates {
            graph.end(survey, digit, CellSet::from_iter([cell]));
        }
        graph.span_houses(survey);
        graph.span_sets(survey);
        graph.find_rivals();
        graph
    }

    /// Adds it if it is new. `None` for a group that rules nothing out.
    fn end(&mut self, survey: &Survey<'_>, digit: Digit, cells: CellSet) -> Option<usize> {
        let sight = survey.topology.seeing(cells) & survey.places(digit);
        if sight.is_empty() && cells.len() > 1 {
            return None;
        }
        let own = &mut self.by_digit[digit.index()];
        own.iter().copied().find(|&known| self.ends[known].cells == cells).or_else(|| {
            own.push(self.ends.len());
            self.ends.push(End { digit, cells, sight, rivals: Vec::new(), spans: Vec::new() });
            own.last().copied()
        })
    }

    /// Smaller bonds come first, so a second one between the same ends would never be used.
    fn span(&mut self, from: usize, span: Span) {
        if self.ends[from].spans.iter().all(|known| known.to != span.to) {
            self.ends[from].spans.push(span);
        }
    }

    fn span_houses(&mut self, survey: &Survey<'_>) {
        for &house in survey.topology.houses() {
            for digit in survey.missing(house).iter() {
                let places = survey.places_in(house, digit);
                let two = places.iter().next().filter(|_| places.len() == 2).map(|first| CellSet::from_iter([first]));
                for (from, to) in
                    two.map_or_else(|| splits(survey, house, places), |first| vec![(first, places - first)])
                {
                    if let (Some(a), Some(b)) = (self.end(survey, digit, from), self.end(survey, digit, to)) {
                        let span = |to| Span { to, cells: places.len() - 1, by: By::House(house) };
                        self.span(a, span(b));
                        self.span(b, span(a));
                    }
                }
            }
        }
    }

    fn span_sets(&mut self, survey: &Survey<'_>) {
        for (index, set) in self.sets.clone().into_iter().enumerate() {
            let end = |digit| self.end(survey, digit, set.cells & survey.places(digit));
            let ends: Vec<usize> = set.digits.iter().filter_map(end).collect();
            for &from in &ends {
                for &to in ends.iter().filter(|&&to| to != from) {
                    self.span(from, Span { to, cells: set.cells.len(), by: By::Set(index) });
                }
            }
            self.ends_of_sets.push(ends);
        }
    }

    fn find_rivals(&mut self) {
        for at in 0..self.ends.len() {
            let End { digit, sight, .. } = self.ends[at];
            let in_sight =
                self.by_digit[digit.index()].iter().copied().filter(|&other| self.ends[other].cells.is_within(sight));
            let shares_cell = |&other: &usize| other != at && self.candidates[other].cell == self.candidates[at].cell;
            let near = if at < self.candidates.len() {
                at.saturating_sub(15)..self.candidates.len().min(at + 16)
            } else {
                0..0
            };
            self.ends[at].rivals = in_sight.chain(near.filter(shares_cell)).collect();
        }
    }

    pub(super) fn bridge(&self, survey: &Survey<'_>, from: usize, span: Span) -> Bridge {
        let node = |at: usize| Node { digit: self.ends[at].digit, cells: self.ends[at].cells.to_vec() };
        match span.by {
            By::House(house) => Bridge { from: node(from), to: node(span.to), bond: Bond::House(house) },
            By::Set(set) => self.sets[set].bridge(survey, self.ends[from].digit, self.ends[span.to].digit),
        }
    }
}
