//! A classic position's candidates by number, and which of them are still open within a supposition.

use super::numbers::Numbers;
use crate::engine::logic::Split;
use crate::engine::logic::survey::Survey;
use crate::engine::{Candidate, CellSet, DigitSet};

pub(super) struct Board {
    pub(super) candidates: Vec<Candidate>,
    /// What each candidate rules out.
    pub(super) rivals: Vec<Numbers>,
    pub(super) groups: Vec<Group>,
    /// The groups of each candidate: its cell, box, row and column.
    pub(super) groups_of: Vec<[u16; 4]>,
}

/// Candidates of which exactly one is true.
pub(super) struct Group {
    pub(super) split: Split,
    pub(super) members: Numbers,
}

impl Board {
    /// `None` for a variant, and if there are too many candidates.
    pub(super) fn new(survey: &Survey<'_>) -> Option<Self> {
        let candidates = survey.among(survey.open, survey.size.all_digits());
        if candidates.len() > Numbers::CAPACITY || !survey.position.rules().is_classic() {
            return None;
        }
        let numbers = |cells: CellSet, digits: DigitSet| -> Numbers {
            survey.among(cells, digits).iter().filter_map(|member| candidates.binary_search(member).ok()).collect()
        };
        let of_cell = |cell| Group {
            split: Split::Cell(cell),
            members: numbers(CellSet::from_iter([cell]), survey.candidates(cell)),
        };
        let mut groups: Vec<Group> = survey.open.iter().map(of_cell).collect();
        for &house in survey.topology.houses() {
            for digit in survey.missing(house).iter() {
                let members = numbers(survey.topology.area(house), DigitSet::only(digit));
                groups.push(Group { split: Split::House(house, digit), members });
            }
        }
        let mut groups_of = vec![Vec::new(); candidates.len()];
        let mut rivals = vec![Numbers::EMPTY; candidates.len()];
        for (index, group) in groups.iter().enumerate() {
            for member in group.members.iter() {
                groups_of[member].push(index as u16);
                rivals[member] = (rivals[member] | group.members) - Numbers::from_iter([member]);
            }
        }
        let groups_of = groups_of.into_iter().map(|own| own.try_into().ok()).collect::<Option<_>>()?;
        Some(Self { candidates, rivals, groups, groups_of })
    }

    pub(super) fn groups_of(&self, number: usize) -> [usize; 4] {
        self.groups_of[number].map(usize::from)
    }

    pub(super) fn start(&self) -> State {
        let count = |group: &Group| Count(group.members.iter().map(|member| Count::ONE + member as u32).sum());
        State { open: (0..self.candidates.len()).collect(), counts: self.groups.iter().map(count).collect() }
    }

    /// Whatever every open member of some group leads to.
    pub(super) fn agreed(
        &self,
        open: Numbers,
        leads_to: impl Fn(usize) -> Numbers,
    ) -> impl Iterator<Item = (usize, Numbers)> {
        let of_group = move |(index, group): (usize, &Group)| {
            let agreed = (group.members & open).iter().map(&leads_to).reduce(|all, own| all & own)? & open;
            (!agreed.is_empty()).then_some((index, agreed))
        };
        self.groups.iter().enumerate().filter_map(of_group)
    }
}

/// How many members of a group are not false, above the sum of their numbers, which names the last one.
#[derive(Clone, Copy)]
pub(super) struct Count(u32);

impl Count {
    const ONE: u32 = 1 << 16;

    pub(super) const fn without(self, member: usize) -> Self {
        Self(self.0 - Self::ONE - member as u32)
    }

    pub(super) const fn len(self) -> usize {
        (self.0 / Self::ONE) as usize
    }

    pub(super) fn last(self) -> Option<usize> {
        (self.len() == 1).then_some((self.0 % Self::ONE) as usize)
    }

    /// The other member, if there are two.
    pub(super) fn partner(self, member: usize) -> Option<usize> {
        self.without(member).last()
    }
}

#[derive(Clone)]
pub(super) struct State {
    /// The candidates that are neither true nor false yet.
    pub(super) open: Numbers,
    pub(super) counts: Vec<Count>,
}

impl State {
    /// The groups of two that an open candidate is in, each with the other member.
    pub(super) fn partners(&self, board: &Board, number: usize) -> impl Iterator<Item = (usize, usize)> {
        board.groups_of(number).into_iter().filter_map(move |group| Some((group, self.counts[group].partner(number)?)))
    }
}
