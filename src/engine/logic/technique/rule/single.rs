//! Digits that a rule gives at once, with no notes.

use crate::engine::logic::finds::{Finds, Flow, GO_ON};
use crate::engine::logic::fit::{fit, terms};
use crate::engine::logic::survey::Survey;
use crate::engine::logic::{Clue, Evidence, Step, Technique};
use crate::engine::rules::{Condition, Demand};
use crate::engine::{Candidate, DigitSet};

/// A rule that leaves a cell more digits than this is no help to someone without notes.
const WIDEST_SQUEEZE: usize = 3;

/// What a sum leaves for its only empty cell, if it has just one.
pub(super) fn remainder(survey: &Survey<'_>, condition: &Condition) -> Option<Candidate> {
    let (terms, mut rest) = terms(condition)?;
    let mut empty = None;
    for (cell, weight) in terms {
        match survey.position.digit(cell) {
            Some(digit) => rest -= weight * i32::from(digit.get()),
            None if empty.is_none() => empty = Some((cell, weight)),
            None => return None,
        }
    }
    let (cell, weight) = empty?;
    let digit = survey.candidates(cell).iter().find(|digit| weight * i32::from(digit.get()) == rest)?;
    Some(Candidate { cell, digit })
}

pub(in crate::engine::logic) fn remainders(survey: &Survey<'_>, finds: &mut Finds) -> Flow {
    for (rule, condition) in survey.unmet() {
        if let Some(place) = remainder(survey, condition) {
            let evidence = Evidence::Remainder(Clue::of_rule(rule, condition));
            finds.offer(Step::placing(Technique::SumRemainder, place, evidence))?;
        }
    }
    GO_ON
}

pub(in crate::engine::logic) fn parities(survey: &Survey<'_>, finds: &mut Finds) -> Flow {
    for (_, condition) in survey.unmet() {
        let (&Demand::Among(digits), &[cell]) = (&condition.demand, &condition.cells[..]) else { continue };
        let mut houses = survey.topology.all_houses_of(cell);
        if let Some(house) = houses.find(|&house| (survey.missing(house) & digits).len() == 1)
            && let Some(digit) = (survey.candidates(cell) & digits).first()
        {
            let place = Candidate { cell, digit };
            finds.offer(Step::placing(Technique::ParitySingle, place, Evidence::ParitySingle(house)))?;
        }
    }
    GO_ON
}

pub(in crate::engine::logic) fn squeezes(survey: &Survey<'_>, finds: &mut Finds) -> Flow {
    let by_digits_alone = |&cell: &_| survey.position.digit(cell).map_or(survey.size.all_digits(), DigitSet::only);
    for (rule, condition) in survey.unmet().filter(|(_, it)| matches!(it.demand, Demand::Rising | Demand::Pair(_))) {
        let mut left: Vec<DigitSet> = condition.cells.iter().map(by_digits_alone).collect();
        fit(condition, survey.topology, &mut left);
        for (&cell, &room) in condition.cells.iter().zip(&left).filter(|(_, room)| room.len() <= WIDEST_SQUEEZE) {
            let mut digits = (survey.candidates(cell) & room).iter();
            if let (Some(digit), None) = (digits.next(), digits.next()) {
                let evidence = Evidence::Squeeze(Clue::of_rule(rule, condition), room);
                finds.offer(Step::placing(Technique::Squeeze, Candidate { cell, digit }, evidence))?;
            }
        }
    }
    GO_ON
}
