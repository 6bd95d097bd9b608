//! Pairs, triples and quads: as many cells as digits in a house, which belong to each other.

use super::unions::each_union;
use crate::engine::logic::finds::{Finds, Flow, GO_ON};
use crate::engine::logic::survey::Survey;
use crate::engine::logic::{Evidence, Step, Subset, Technique};
use crate::engine::{Candidate, DigitSet, House, bits};

/// The houses where a set of this size would leave something over.
fn roomy_houses(survey: &Survey<'_>, count: usize) -> impl Iterator<Item = House> {
    survey.topology.houses().iter().copied().filter(move |&house| survey.missing(house).len() > count)
}

pub(in crate::engine::logic) fn naked<const COUNT: usize>(survey: &Survey<'_>, finds: &mut Finds) -> Flow {
    let technique = [Technique::NakedPair, Technique::NakedTriple, Technique::NakedQuad][COUNT - 2];
    for house in roomy_houses(survey, COUNT) {
        each_union(&survey.contents(house), COUNT, COUNT, |spots, digits| {
            let removes_nothing = bits(digits).all(|digit| survey.spots(house)[digit] & !spots == 0);
            if removes_nothing {
                return GO_ON;
            }
            let (cells, digits) = (survey.topology.pick(house, spots), DigitSet::from_bits(digits));
            let remove = survey.among(survey.topology.area(house) - cells, digits);
            let set = Subset { house, cells: cells.to_vec(), digits };
            finds.offer(Step::removing(technique, remove, Evidence::NakedSet(set)))
        })?;
    }
    GO_ON
}

pub(in crate::engine::logic) fn hidden<const COUNT: usize>(survey: &Survey<'_>, finds: &mut Finds) -> Flow {
    let technique = [Technique::HiddenPair, Technique::HiddenTriple, Technique::HiddenQuad][COUNT - 2];
    for house in roomy_houses(survey, COUNT) {
        each_union(survey.spots(house), COUNT, COUNT, |digits, spots| {
            let removes_nothing = bits(!digits).all(|other| survey.spots(house)[other] & spots == 0);
            if removes_nothing {
                return GO_ON;
            }
            let (cells, digits) = (survey.topology.pick(house, spots), DigitSet::from_bits(digits));
            let remove = survey.among(cells, survey.missing(house) - digits);
            let set = Subset { house, cells: cells.to_vec(), digits };
            finds.offer(Step::removing(technique, remove, Evidence::HiddenSet(set)))
        })?;
    }
    GO_ON
}

/// Hidden sets that leave another digit one place in their house.
pub(in crate::engine::logic) fn direct_hidden<const COUNT: usize>(survey: &Survey<'_>, finds: &mut Finds) -> Flow {
    let technique = [Technique::DirectHiddenPair, Technique::DirectHiddenTriple][COUNT - 2];
    for house in roomy_houses(survey, COUNT) {
        each_union(survey.spots(house), COUNT, COUNT, |digits, spots| {
            let digits = DigitSet::from_bits(digits);
            for digit in (survey.missing(house) - digits).iter() {
                let before = survey.spots(house)[digit.index()];
                let left = before & !spots;
                if left.is_power_of_two() && left != before {
                    let cell = survey.topology.member(house, left.trailing_zeros() as usize);
                    let set = Subset { house, cells: survey.topology.pick(house, spots).to_vec(), digits };
                    finds.offer(Step::placing(technique, Candidate { cell, digit }, Evidence::DirectHiddenSet(set)))?;
                }
            }
            GO_ON
        })?;
    }
    GO_ON
}
