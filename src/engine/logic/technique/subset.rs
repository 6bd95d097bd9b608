//! Pairs, triples and quads: as many cells as digits in a house, which belong to each other.

use crate::engine::logic::ladder::{Finds, Flow, GO_ON};
use crate::engine::logic::survey::Survey;
use crate::engine::logic::{Evidence, Step, Subset, Technique};
use crate::engine::{Candidate, DigitSet, House, bits};

/// Visits each choice of `count` masks, none of them empty, that have exactly `width` bits between them.
/// The visitor gets the indices as a mask, and the union.
pub(super) fn each_union(
    masks: &[u16; 16],
    count: usize,
    width: usize,
    mut visit: impl FnMut(u16, u16) -> Flow,
) -> Flow {
    let mut usable = 0;
    for (index, mask) in masks.iter().enumerate() {
        usable |= u16::from((1..=width as u16).contains(&(mask.count_ones() as u16))) << index;
    }
    Unions { masks, width: width as u32, visit: &mut visit }.extend(usable, count, 0, 0)
}

struct Unions<'a, F> {
    masks: &'a [u16; 16],
    width: u32,
    visit: &'a mut F,
}

impl<F: FnMut(u16, u16) -> Flow> Unions<'_, F> {
    fn extend(&mut self, mut usable: u16, wanted: usize, chosen: u16, union: u16) -> Flow {
        for index in bits(usable) {
            usable &= usable - 1;
            let (chosen, union) = (chosen | 1 << index, union | self.masks[index]);
            let width = union.count_ones();
            if wanted == 1 && width == self.width {
                (self.visit)(chosen, union)?;
            } else if wanted > 1 && width <= self.width && usable != 0 {
                self.extend(usable, wanted - 1, chosen, union)?;
            }
        }
        GO_ON
    }
}

/// The houses where a set of this size would leave something over.
fn roomy_houses(survey: &Survey<'_>, count: usize) -> impl Iterator<Item = House> {
    survey.topology.houses().iter().copied().filter(move |&house| survey.missing(house).len() > count)
}

pub(in crate::engine::logic) fn naked<const COUNT: usize>(survey: &Survey<'_>, finds: &mut Finds) -> Flow {
    let technique = [Technique::NakedPair, Technique::NakedTriple, Technique::NakedQuad][COUNT - 2];
    for house in roomy_houses(survey, COUNT) {
        each_union(&survey.contents(house), COUNT, COUNT, |spots, digits| {
            if bits(digits).all(|digit| survey.spots(house)[digit] & !spots == 0) {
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
            if bits(!digits).all(|other| survey.spots(house)[other] & spots == 0) {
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
