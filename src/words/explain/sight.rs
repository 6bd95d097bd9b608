//! Why two cells cannot hold the same digit.

use std::collections::BTreeSet;

use super::frame::{Explanation, Frame};
use super::teller::Teller;
use crate::engine::rules::Demand;
use crate::engine::{Cell, RuleKind};
use crate::words::say;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Way {
    Row,
    Column,
    Box,
    Rule(RuleKind),
}

impl Way {
    pub(super) fn rule(self) -> Option<RuleKind> {
        if let Self::Rule(kind) = self { Some(kind) } else { None }
    }
}

impl Teller<'_> {
    /// The plainest way in which two cells see each other, if they do.
    pub(super) fn way(&self, a: Cell, b: Cell) -> Option<Way> {
        if !self.topology.sees(a, b) {
            return None;
        }
        let usual = [(a.row() == b.row(), Way::Row), (a.column() == b.column(), Way::Column)];
        let usual = usual.into_iter().chain([(self.topology.box_of(a) == self.topology.box_of(b), Way::Box)]);
        let distinct = self.position.rules().conditions().filter(|(_, condition)| condition.demand == Demand::Distinct);
        let by_rule =
            distinct.map(|(rule, it)| (it.cells.contains(&a) && it.cells.contains(&b), Way::Rule(rule.kind())));
        usual.chain(by_rule).find_map(|(holds, way)| holds.then_some(way))
    }

    /// "in the same row or in the same cage"
    pub(super) fn ways(&self, ways: impl IntoIterator<Item = Way>) -> String {
        let name = |way| match way {
            Way::Row => "row",
            Way::Column => "column",
            Way::Box => "box",
            Way::Rule(kind) => kind.name(),
        };
        let each = BTreeSet::from_iter(ways).into_iter().map(|way| say!(self.language, "hint-way", way = name(way)));
        self.wording.or(each.collect())
    }

    /// Opens with the rules by which a pattern's cells see each other and those that lose a note, if it uses any.
    pub(super) fn with_sight(&self, mut explanation: Explanation) -> Explanation {
        let Some(Frame { figure, .. }) = explanation.why.last() else { return explanation };
        let others = figure.cells.iter().copied().chain(self.step.remove.iter().map(|gone| gone.cell));
        let pairs = others.flat_map(|other| figure.cells.iter().map(move |&cell| (cell, other)));
        let linked = figure.links.iter().filter(|link| !link.strong && link.from.digit == link.to.digit);
        let pairs = pairs.chain(linked.map(|link| (link.from.cell, link.to.cell)));
        let ways: Vec<Way> = pairs.filter_map(|(a, b)| self.way(a, b)).filter(|way| way.rule().is_some()).collect();
        if !ways.is_empty() {
            let text = say!(self.language, "hint-sight", ways = self.ways(ways));
            explanation.why.insert(0, Frame::new(text, explanation.why[0].figure.clone()));
            explanation.why[0].figure.marks.clear();
        }
        explanation
    }
}
