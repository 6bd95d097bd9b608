//! Everything that follows from one supposition, breadth first, so that each claim is reached by a shortest way.

use std::cell::Cell;
use std::ops::Range;

use super::graph::{CandidateGraph, Literal, Remainder};
use crate::engine::logic::{Cause, Inference, Split};

/// Which inferences a chain may use.
pub(super) struct Rules {
    /// Whether a true candidate rules out the rest of its cell and what clues forbid, besides its digit in its peers.
    pub(super) across_digits: bool,
    /// Where the last candidate left becomes true: a range of its cell, box, row and column, the last with any other houses.
    pub(super) strong: Range<usize>,
    /// Whether what was ruled out along the way stays out. Otherwise only groups of two force anything.
    pub(super) dynamic: bool,
    /// Whether to record candidates that are ruled out but force nothing.
    pub(super) dead_ends: bool,
}

pub(super) const CELL: Range<usize> = 0..1;
pub(super) const HOUSES: Range<usize> = 1..4;
pub(super) const ANYWHERE: Range<usize> = 0..4;

pub(super) struct Node {
    pub(super) literal: Literal,
    /// The claims on the longest way here from the supposition, both included.
    pub(super) depth: u16,
    parent: u16,
    group: u16,
    /// All the claims that this one rests on, itself included; 0 until it is asked for.
    weight: Cell<u16>,
}

pub(super) struct Consequences<'a> {
    graph: &'a CandidateGraph,
    pub(super) nodes: Vec<Node>,
    /// For each literal, its place in `nodes`.
    places: Vec<u16>,
    /// The claim whose opposite had been reached already. Only dynamic rules look for one, and they stop at it.
    pub(super) clash: Option<Literal>,
}

const UNREACHED: u16 = u16::MAX;
/// So many are sifted at once. A candidate of a classic 16x16 has 15 in its cell and 39 in its houses.
const MOST_RIVALS: usize = 64;

impl<'a> Consequences<'a> {
    pub(super) fn follow(graph: &'a CandidateGraph, start: Literal, rules: &Rules, deepest: usize) -> Self {
        let mut consequences =
            Self { graph, nodes: Vec::with_capacity(128), places: vec![UNREACHED; graph.len()], clash: None };
        let mut left = if rules.dynamic { graph.remainders.clone() } else { Vec::new() };
        consequences.reach(start, 0, 0, 1, rules);
        let mut next = 0;
        while let Some(node) = consequences.nodes.get(next).filter(|node| usize::from(node.depth) < deepest) {
            if node.literal.holds() {
                consequences.rule_out_rivals(next, rules);
            } else {
                consequences.force_last_members(next, rules, &mut left);
            }
            if consequences.clash.is_some() {
                break;
            }
            next += 1;
        }
        consequences
    }

    #[inline(always)]
    fn reach(&mut self, literal: Literal, parent: usize, group: u16, depth: u16, rules: &Rules) {
        if self.places[literal.index()] == UNREACHED && self.clash.is_none() {
            self.places[literal.index()] = self.nodes.len() as u16;
            let weight = Cell::new(if rules.dynamic && depth > 1 { 0 } else { depth });
            self.nodes.push(Node { literal, depth, parent: parent as u16, group, weight });
            if rules.dynamic && self.places[literal.opposite().index()] != UNREACHED {
                self.clash = Some(literal);
            }
        }
    }

    fn rule_out_rivals(&mut self, from: usize, rules: &Rules) {
        let (graph, &Node { literal, depth, .. }) = (self.graph, &self.nodes[from]);
        // Whether a rival is new cannot be predicted, so they are sifted without a branch first.
        for rivals in graph.rivals(literal, rules.across_digits).chunks(MOST_RIVALS) {
            let (mut fresh, mut count) = ([Literal::default(); MOST_RIVALS], 0);
            for &rival in rivals {
                fresh[count % MOST_RIVALS] = rival;
                let matters = rules.dead_ends || graph.is_paired(rival, &rules.strong);
                count += usize::from((self.places[rival.index()] == UNREACHED) & matters);
            }
            fresh[..count].iter().for_each(|&rival| self.reach(rival, from, 0, depth + 1, rules));
        }
    }

    fn force_last_members(&mut self, from: usize, rules: &Rules, left: &mut [Remainder]) {
        let (graph, &Node { literal, depth, .. }) = (self.graph, &self.nodes[from]);
        if !rules.dynamic && !graph.is_paired(literal, &rules.strong) {
            return;
        }
        let mut force = |&group: &u16| {
            let index = usize::from(group);
            let remainder = if rules.dynamic {
                left[index] = left[index].without(literal);
                left[index]
            } else {
                graph.remainders[index].without(literal)
            };
            if let Some(last) = remainder.last() {
                self.reach(last.opposite(), from, group, depth + 1, rules);
            }
        };
        graph.groups_of(literal)[rules.strong.clone()].iter().for_each(&mut force);
        if rules.strong != CELL {
            graph.extra_groups_of(literal).iter().for_each(force);
        }
    }

    pub(super) fn node(&self, literal: Literal) -> Option<&Node> {
        self.nodes.get(usize::from(self.places[literal.index()]))
    }

    /// The claims from which a node follows at once.
    fn causes(&self, node: &Node) -> impl Iterator<Item = Literal> {
        let causes = match (node.depth, node.literal.holds()) {
            (1, _) => &[],
            (_, true) => self.graph.denials(node.group.into()),
            (_, false) => std::slice::from_ref(&self.nodes[usize::from(node.parent)].literal),
        };
        causes.iter().copied().filter(|cause| *cause != node.literal.opposite())
    }

    /// The places in `nodes` of the goals and of all that they rest on, in no order.
    fn support(&self, goals: &[Literal]) -> Vec<u16> {
        let mut seen = vec![false; self.nodes.len()];
        let mut support = Vec::with_capacity(64);
        let mut add = |support: &mut Vec<u16>, literal: Literal| {
            let place = self.places[literal.index()];
            if !std::mem::replace(&mut seen[usize::from(place)], true) {
                support.push(place);
            }
        };
        goals.iter().for_each(|&goal| add(&mut support, goal));
        let mut next = 0;
        while let Some(&place) = support.get(next) {
            self.causes(&self.nodes[usize::from(place)]).for_each(|cause| add(&mut support, cause));
            next += 1;
        }
        support
    }

    /// How many claims it takes to prove a node.
    pub(super) fn weight(&self, node: &Node) -> usize {
        if node.weight.get() == 0 {
            let weight = match node.literal.holds() {
                true => self.support(&[node.literal]).len(),
                false => self.weight(&self.nodes[usize::from(node.parent)]) + 1,
            };
            node.weight.set(weight as u16);
        }
        node.weight.get().into()
    }

    /// The inferences that lead to the goals, and no others, causes first.
    pub(super) fn proof(&self, goals: &[Literal]) -> Vec<Inference> {
        let mut support = self.support(goals);
        support.sort_unstable();
        support.into_iter().map(|place| self.inference(&self.nodes[usize::from(place)])).collect()
    }

    fn inference(&self, node: &Node) -> Inference {
        let causes: Vec<_> = self.causes(node).map(|cause| self.graph.candidate(cause)).collect();
        let cause = match (causes.first(), self.graph.groups[usize::from(node.group)].split) {
            (None, _) => Cause::Supposed,
            (Some(&rival), _) if !node.literal.holds() => {
                let clue = self.graph.clue_between(self.nodes[usize::from(node.parent)].literal, node.literal);
                clue.map_or(Cause::Rival(rival), |clue| Cause::Clue(rival, Box::new(clue.clone())))
            }
            (_, Split::House(house, _)) => Cause::LastPlace(house, causes),
            _ => Cause::LastDigit(causes),
        };
        Inference { claim: self.graph.claim(node.literal), cause }
    }
}
