//! Digits that can be placed at once.

use crate::engine::logic::finds::{Finds, Flow, GO_ON};
use crate::engine::logic::survey::Survey;
use crate::engine::logic::{Evidence, Rating, Step, Technique};
use crate::engine::{Candidate, Digit, House};

pub(in crate::engine::logic) const HIDDEN_IN_LINE: Rating = Rating::from_tenths(15);

fn only_place(survey: &Survey<'_>, house: House, digit: Digit) -> Option<Candidate> {
    let spots = survey.spots(house)[digit.index()];
    let cell = spots.is_power_of_two().then(|| survey.topology.member(house, spots.trailing_zeros() as usize))?;
    Some(Candidate { cell, digit })
}

pub(in crate::engine::logic) fn last_cells(survey: &Survey<'_>, finds: &mut Finds) -> Flow {
    for &house in survey.topology.houses().iter().filter(|&&house| survey.missing(house).len() == 1) {
        if let Some(place) = survey.missing(house).first().and_then(|digit| only_place(survey, house, digit)) {
            finds.offer(Step::placing(Technique::LastCell, place, Evidence::LastCell(house)))?;
        }
    }
    GO_ON
}

pub(in crate::engine::logic) fn hidden(survey: &Survey<'_>, finds: &mut Finds) -> Flow {
    for &house in survey.topology.houses() {
        for place in survey.missing(house).iter().filter_map(|digit| only_place(survey, house, digit)) {
            let step = Step::placing(Technique::HiddenSingle, place, Evidence::HiddenSingle(house));
            finds.offer(if house.is_box() { step } else { step.rated(HIDDEN_IN_LINE) })?;
        }
    }
    GO_ON
}

pub(in crate::engine::logic) fn naked(survey: &Survey<'_>, finds: &mut Finds) -> Flow {
    for cell in survey.open.iter().filter(|&cell| survey.candidates(cell).len() == 1) {
        if let Some(digit) = survey.candidates(cell).first() {
            finds.offer(Step::placing(Technique::NakedSingle, Candidate { cell, digit }, Evidence::NakedSingle))?;
        }
    }
    GO_ON
}
