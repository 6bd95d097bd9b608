//! Bounds on sums, and the sums that whole houses give.

use super::single::remainder;
use crate::engine::logic::area::Area;
use crate::engine::logic::balance::{Equation, each_reckoning};
use crate::engine::logic::finds::{Finds, Flow, GO_ON};
use crate::engine::logic::survey::Survey;
use crate::engine::logic::{Clue, Evidence, Rating, Step, Technique};
use crate::engine::rules::Demand;
use crate::engine::{Candidate, CellSet};

/// More innies and outies than this are left to the chains.
const MOST_CELLS: usize = 5;

/// Digits that are too high or too low for an arrow, a little killer or a region sum line, whatever the others are.
pub(in crate::engine::logic) fn bounds(survey: &Survey<'_>, finds: &mut Finds) -> Flow {
    for (rule, condition) in survey.unmet().filter(|(_, it)| matches!(it.demand, Demand::Sum { .. })) {
        survey.unless_cancelled()?;
        let unfit = survey.unfit(condition);
        let mut remove = Vec::new();
        for cell in CellSet::from_iter(unfit.iter().map(|candidate| candidate.cell)).iter() {
            let beyond = survey.candidates(cell) - survey.position.bounds(condition, cell);
            remove.extend(beyond.iter().map(|digit| Candidate { cell, digit }));
        }
        finds.offer(Step::removing(
            Technique::SumBounds,
            remove,
            Evidence::Narrowed(Clue::of_rule(rule, condition)),
        ))?;
    }
    GO_ON
}

fn areas(survey: &Survey<'_>) -> Vec<Area> {
    Area::all(survey.topology, 4, 3)
}

pub(in crate::engine::logic) fn one_cell(survey: &Survey<'_>, finds: &mut Finds) -> Flow {
    each_reckoning(
        survey,
        || areas(survey),
        1,
        |reckoning| match remainder(survey, &reckoning.equation.condition()) {
            Some(place) => {
                finds.offer(Step::placing(Technique::RuleOf45, place, Evidence::Remainder(reckoning.clue(survey))))
            }
            None => GO_ON,
        },
    )
}

/// Two cells are like a cage. Each further cell is harder to see, and so is a difference.
fn rate(equation: Equation) -> Rating {
    let is_difference = !equation.plus.is_empty() && !equation.minus.is_empty();
    match (equation.len(), is_difference) {
        (..=2, false) => Technique::InniesAndOuties.base(),
        (cells, _) => Rating::from_tenths(41).plus(3 * (cells + usize::from(is_difference) - 3)),
    }
}

pub(in crate::engine::logic) fn several_cells(survey: &Survey<'_>, finds: &mut Finds) -> Flow {
    let mut tried = Vec::new();
    each_reckoning(
        survey,
        || areas(survey),
        MOST_CELLS,
        |reckoning| {
            let equation = reckoning.equation;
            if equation.len() == 1 || !finds.wants(rate(equation)) || tried.contains(&equation) {
                return GO_ON;
            }
            tried.push(equation);
            let remove = survey.unfit(&equation.condition());
            if remove.is_empty() {
                return GO_ON;
            }
            let step = Step::removing(Technique::InniesAndOuties, remove, Evidence::Narrowed(reckoning.clue(survey)));
            finds.offer(step.rated(rate(equation)))
        },
    )
}
