//! The rule of 45: what is left of some houses' sum when the sums of cages, arrows and the like are set against it.

use super::area::Area;
use super::finds::{Flow, GO_ON};
use super::fit::terms;
use super::survey::Survey;
use super::{Balance, Clue, Source};
use crate::engine::rules::Condition;
use crate::engine::{CellSet, Rule};

/// The empty cells of `plus` add up to `total` more than those of `minus`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Equation {
    pub(super) plus: CellSet,
    pub(super) minus: CellSet,
    total: i32,
}

impl Equation {
    fn cells(self) -> CellSet {
        self.plus | self.minus
    }

    pub(super) fn len(self) -> usize {
        self.cells().len()
    }

    fn turned(self) -> Self {
        Self { plus: self.minus, minus: self.plus, total: -self.total }
    }

    /// `None` if a cell would count twice.
    fn less(self, other: Self) -> Option<Self> {
        ((self.plus & other.minus) | (self.minus & other.plus)).is_empty().then(|| Self {
            plus: (self.plus - other.plus) | (other.minus - self.minus),
            minus: (self.minus - other.minus) | (other.plus - self.plus),
            total: self.total - other.total,
        })
    }

    pub(super) fn condition(self) -> Condition {
        let weighted = |cells: CellSet, weight| cells.iter().map(move |cell| (cell, weight));
        Condition::sum(weighted(self.plus, 1).chain(weighted(self.minus, -1)), self.total)
    }
}

/// A rule's sum, either way round.
struct Known<'a> {
    rule: &'a Rule,
    condition: &'a Condition,
    is_turned: bool,
    equation: Equation,
}

/// An equation, and how it came about.
pub(super) struct Reckoning<'a> {
    pub(super) equation: Equation,
    area: Area,
    taken: Vec<&'a Known<'a>>,
}

impl<'a> Reckoning<'a> {
    pub(super) fn clue(&self, survey: &Survey<'_>) -> Clue {
        let clues = |turned| {
            let taken = self.taken.iter().filter(|known| known.is_turned == turned);
            taken.map(|known| Clue::of_rule(known.rule, known.condition)).collect()
        };
        let balance = Balance { houses: self.area.houses(survey.topology), taken: clues(false), added: clues(true) };
        Clue { source: Source::Balance(balance), condition: self.equation.condition() }
    }

    /// Takes off each sum that is wanted, as far as it can.
    fn take(&mut self, sums: &[&'a Known<'a>], is_wanted: impl Fn(Equation, Equation) -> bool) {
        for &known in sums {
            if is_wanted(known.equation, self.equation)
                && let Some(rest) = self.equation.less(known.equation)
            {
                self.equation = rest;
                self.taken.push(known);
            }
        }
    }
}

fn known_sums<'a>(survey: &Survey<'a>) -> Vec<Known<'a>> {
    let mut sums = Vec::new();
    for (rule, condition) in survey.unmet() {
        let Some((terms, total)) = terms(condition) else { continue };
        let mut equation = Equation { plus: CellSet::EMPTY, minus: CellSet::EMPTY, total };
        let mut is_plain = true;
        for (cell, weight) in terms {
            match (survey.position.digit(cell), weight) {
                (Some(digit), _) => equation.total -= weight * i32::from(digit.get()),
                (None, 1) => equation.plus.insert(cell),
                (None, -1) => equation.minus.insert(cell),
                _ => is_plain = false,
            }
        }
        let ways = [(equation, false), (equation.turned(), true)].into_iter();
        let usable = ways.filter(|(equation, _)| is_plain && !equation.plus.is_empty());
        sums.extend(usable.map(|(equation, is_turned)| Known { rule, condition, is_turned, equation }));
    }
    sums
}

/// Visits the equations of up to `most` cells that these areas give: that of the cells which no sum within the area
/// covers, that of the cells which stick out of it, and the shortest mixture.
pub(super) fn each_reckoning(
    survey: &Survey<'_>,
    areas: impl FnOnce() -> Vec<Area>,
    most: usize,
    mut visit: impl FnMut(&Reckoning<'_>) -> Flow,
) -> Flow {
    let sums = known_sums(survey);
    if sums.is_empty() {
        return GO_ON;
    }
    let lacking: Vec<i32> = survey.topology.houses().iter().map(|&house| survey.missing(house).sum().into()).collect();
    let (mut inside, mut across, mut taken) = (Vec::new(), Vec::new(), Vec::new());
    for area in areas() {
        inside.clear();
        across.clear();
        for known in sums.iter().filter(|known| !(known.equation.plus & area.cells).is_empty()) {
            let lies_inside = known.equation.minus.is_empty() && known.equation.plus.is_within(area.cells);
            if lies_inside { &mut inside } else { &mut across }.push(known);
        }
        let total = area.places().map(|place| lacking[place]).sum();
        let equation = Equation { plus: area.cells & survey.open, minus: CellSet::EMPTY, total };
        taken.clear();
        let mut reckoning = Reckoning { equation, area, taken };
        reckoning.take(&inside, |sum, rest| sum.plus.is_within(rest.plus));
        let (innies, count) = (reckoning.equation, reckoning.taken.len());
        let is_wanted = |found: &Reckoning<'_>| (1..=most).contains(&found.equation.len()) && !found.taken.is_empty();
        if is_wanted(&reckoning) {
            visit(&reckoning)?;
        }
        reckoning.take(&across, |sum, rest| !(sum.plus & rest.plus).is_empty());
        let outies = reckoning.equation;
        if outies != innies && is_wanted(&reckoning) {
            visit(&reckoning)?;
        }
        reckoning.equation = innies;
        reckoning.taken.truncate(count);
        reckoning.take(&across, |sum, rest| ((sum.plus & rest.plus) | (sum.minus & rest.minus)).len() * 2 > sum.len());
        if ![innies, outies].contains(&reckoning.equation) && is_wanted(&reckoning) {
            visit(&reckoning)?;
        }
        taken = reckoning.taken;
    }
    GO_ON
}
