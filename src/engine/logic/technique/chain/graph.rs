//! The candidates of a position as a graph, numbered densely so that following it is cheap.

use std::ops::Range;

use crate::engine::logic::fit::fit;
use crate::engine::logic::survey::Survey;
use crate::engine::logic::technique::rule::narrow::technique_for;
use crate::engine::logic::{Claim, Clue, Split};
use crate::engine::{Candidate, Cell, Digit, DigitSet, bits};

/// A [`Claim`] by number: twice the candidate's, plus one if it holds.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Literal(u16);

impl Literal {
    pub(super) const fn holds(self) -> bool {
        self.0 & 1 == 1
    }

    pub(super) const fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }

    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }

    /// The number of its candidate.
    pub(super) const fn number(self) -> usize {
        self.index() / 2
    }

    const fn denying(candidate: usize) -> Self {
        Self(candidate as u16 * 2)
    }
}

/// How many members of a group are left, above the sum of their literals, which names the last one.
#[derive(Clone, Copy)]
pub(super) struct Remainder(u32);

impl Remainder {
    const ONE: u32 = 1 << 24;

    pub(super) const fn without(self, denial: Literal) -> Self {
        Self(self.0 - Self::ONE - denial.0 as u32)
    }

    /// The denial of the only member left.
    pub(super) fn last(self) -> Option<Literal> {
        (self.0 / Self::ONE == 1).then_some(Literal(self.0 as u16))
    }
}

/// Candidates of which exactly one is true: those of a cell, or of a digit in a house.
pub(super) struct Group {
    pub(super) split: Split,
    members: Range<usize>,
}

/// Which candidates rule each other out, and which groups need one of them.
pub(in crate::engine::logic) struct CandidateGraph {
    candidates: Vec<Candidate>,
    /// The groups of each candidate: its cell, box, row and column.
    memberships: Vec<[u16; 4]>,
    /// Its groups in a variant's other houses. Empty if there are no such houses.
    extra_memberships: Vec<Vec<u16>>,
    pub(super) groups: Vec<Group>,
    pub(super) remainders: Vec<Remainder>,
    members: Vec<Literal>,
    /// For each candidate, a bit for each of its groups that has exactly two members.
    paired: Vec<u8>,
    rivals: Vec<Literal>,
    /// Where in `rivals` each candidate's start in its cell, start among its peers, start through clues, and end.
    rival_bounds: Vec<[usize; 4]>,
    clues: Vec<Clue>,
    /// What each candidate rules out through which clue. Empty if there are no clues.
    through_clues: Vec<Vec<(Literal, usize)>>,
}

impl CandidateGraph {
    pub(in crate::engine::logic) fn new(survey: &Survey<'_>) -> Self {
        let candidates = survey.among(survey.open, survey.size.all_digits());
        let mut numbers = [[0_u16; 16]; Cell::SLOTS];
        for (number, candidate) in candidates.iter().enumerate() {
            numbers[candidate.cell.slot()][candidate.digit.index()] = number as u16;
        }
        let mut graph = Self {
            paired: vec![0; candidates.len()],
            memberships: vec![[0; 4]; candidates.len()],
            extra_memberships: vec![Vec::new(); candidates.len() * survey.topology.extra_houses().len().min(1)],
            clues: Vec::new(),
            through_clues: Vec::new(),
            groups: Vec::with_capacity(survey.position.empty * 4),
            rivals: Vec::with_capacity(candidates.len() * 16),
            rival_bounds: Vec::with_capacity(candidates.len()),
            remainders: Vec::with_capacity(survey.position.empty * 4),
            members: Vec::with_capacity(candidates.len() * 4),
            candidates,
        };
        for cell in survey.open.iter() {
            let members = survey.candidates(cell).iter().map(|digit| numbers[cell.slot()][digit.index()]);
            graph.add(Split::Cell(cell), 0, members);
        }
        for (index, &house) in survey.topology.houses().iter().enumerate() {
            for digit in survey.missing(house).iter() {
                let cells = bits(survey.spots(house)[digit.index()]).map(|spot| survey.topology.member(house, spot));
                let members = cells.map(|cell| numbers[cell.slot()][digit.index()]);
                graph.add(Split::House(house, digit), 1 + index / survey.size.side(), members);
            }
        }
        let denial = |cell: Cell, digit: Digit| Literal::denying(numbers[cell.slot()][digit.index()].into());
        graph.link_through_clues(survey, denial);
        for (number, &Candidate { cell, digit }) in graph.candidates.iter().enumerate() {
            let start = graph.rivals.len();
            graph.rivals.extend(survey.candidates(cell).without(digit).iter().map(|other| denial(cell, other)));
            let middle = graph.rivals.len();
            let peers = survey.topology.peers(cell) & survey.places(digit);
            graph.rivals.extend(peers.iter().map(|peer| denial(peer, digit)));
            let late = graph.rivals.len();
            graph.rivals.extend(graph.through_clues.get(number).into_iter().flatten().map(|&(rival, _)| rival));
            graph.rival_bounds.push([start, middle, late, graph.rivals.len()]);
        }
        graph
    }

    /// Tries each candidate in each clue on its cell, to see which others it leaves no room for.
    fn link_through_clues(&mut self, survey: &Survey<'_>, denial: impl Fn(Cell, Digit) -> Literal) {
        let mut left = Vec::new();
        for (rule, condition) in survey.unmet().filter(|(rule, condition)| technique_for(rule, condition).is_some()) {
            self.through_clues.resize(self.candidates.len(), Vec::new());
            let cells = &condition.cells;
            let all = cells
                .iter()
                .enumerate()
                .flat_map(|(at, &cell)| survey.candidates(cell).iter().map(move |digit| (at, digit)));
            for (at, digit) in all.take_while(|_| survey.unless_cancelled().is_continue()) {
                survey.position.gather(cells, &mut left);
                left[at] = DigitSet::only(digit);
                if !fit(condition, survey.topology, &mut left) {
                    continue;
                }
                let links = &mut self.through_clues[denial(cells[at], digit).number()];
                for (&other, &kept) in cells.iter().zip(&left).filter(|(other, _)| **other != cells[at]) {
                    let plain = if survey.topology.sees(cells[at], other) { kept.with(digit) } else { kept };
                    links.extend(
                        (survey.candidates(other) - plain).iter().map(|gone| (denial(other, gone), self.clues.len())),
                    );
                }
            }
            self.clues.push(Clue::of_rule(rule, condition));
        }
    }

    /// `kind` is the place of this group among its members' four, or more for one in another house.
    fn add(&mut self, split: Split, kind: usize, members: impl Iterator<Item = u16>) {
        let start = self.members.len();
        for member in members.map(usize::from) {
            match self.memberships[member].get_mut(kind) {
                Some(group) => *group = self.groups.len() as u16,
                None => self.extra_memberships[member].push(self.groups.len() as u16),
            }
            self.members.push(Literal::denying(member));
        }
        if let [a, b] = self.members[start..] {
            [a, b].iter().for_each(|member| self.paired[member.number()] |= 1 << kind.min(3));
        }
        self.remainders
            .push(Remainder(self.members[start..].iter().map(|member| Remainder::ONE + u32::from(member.0)).sum()));
        self.groups.push(Group { split, members: start..self.members.len() });
    }

    /// How many literals there are.
    pub(super) fn len(&self) -> usize {
        self.candidates.len() * 2
    }

    /// Every literal, in the order of their indices.
    pub(super) fn literals(&self) -> impl Iterator<Item = Literal> {
        (0..self.len() as u16).map(Literal)
    }

    pub(super) fn candidate(&self, literal: Literal) -> Candidate {
        self.candidates[literal.number()]
    }

    pub(super) fn claim(&self, literal: Literal) -> Claim {
        Claim { candidate: self.candidate(literal), holds: literal.holds() }
    }

    pub(super) fn groups_of(&self, literal: Literal) -> &[u16; 4] {
        &self.memberships[literal.number()]
    }

    pub(super) fn extra_groups_of(&self, literal: Literal) -> &[u16] {
        self.extra_memberships.get(literal.number()).map_or(&[], Vec::as_slice)
    }

    /// The clue through which a true candidate rules out another, if it takes one.
    pub(super) fn clue_between(&self, literal: Literal, rival: Literal) -> Option<&Clue> {
        let mut links = self.through_clues.get(literal.number())?.iter();
        links.find(|link| link.0 == rival).map(|&(_, clue)| &self.clues[clue])
    }

    /// Whether ruling out a candidate, and nothing else, forces another in one of these of its groups.
    pub(super) fn is_paired(&self, literal: Literal, groups: &Range<usize>) -> bool {
        self.paired[literal.number()] & ((1 << groups.end) - (1 << groups.start)) != 0
    }

    /// The denials that follow from a true candidate: of its digit among its peers, and perhaps of other digits.
    pub(super) fn rivals(&self, literal: Literal, across_digits: bool) -> &[Literal] {
        let [start, middle, late, end] = self.rival_bounds[literal.number()];
        &self.rivals[if across_digits { start..end } else { middle..late }]
    }

    /// The literals that deny each member of a group.
    pub(super) fn denials(&self, group: usize) -> &[Literal] {
        &self.members[self.groups[group].members.clone()]
    }
}
