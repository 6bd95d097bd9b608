//! A digit whose places in one house all lie in a second house, which has no room for it elsewhere.

use std::mem::discriminant;

use crate::engine::logic::finds::{Finds, Flow, GO_ON};
use crate::engine::logic::survey::Survey;
use crate::engine::logic::{Evidence, Locked, Step, Technique};
use crate::engine::{Candidate, CellSet, Digit, DigitSet, House};

struct Lock {
    digit: Digit,
    house: House,
    cover: House,
    /// The digit's places in the rest of the cover; never none.
    barred: CellSet,
}

impl Lock {
    fn evidence(&self, survey: &Survey<'_>) -> Locked {
        let cells = survey.places_in(self.house, self.digit).to_vec();
        Locked { digit: self.digit, house: self.house, cover: self.cover, cells }
    }
}

fn each_lock(survey: &Survey<'_>, houses: &[House], mut visit: impl FnMut(Lock) -> Flow) -> Flow {
    for &house in houses {
        for digit in survey.missing(house).iter() {
            let spots = survey.spots(house)[digit.index()];
            // Any second house that holds all the places holds the first and the last.
            let ends = [spots.trailing_zeros(), spots.ilog2()];
            let [first, last] = ends.map(|end| survey.topology.houses_of(survey.topology.member(house, end as usize)));
            for (cover, other) in first.into_iter().zip(last) {
                if cover != other || cover == house || spots.is_power_of_two() {
                    continue;
                }
                let (inside, covered) = (survey.places_in(house, digit), survey.places_in(cover, digit));
                if inside.is_within(covered) && inside != covered {
                    visit(Lock { digit, house, cover, barred: covered - inside })?;
                }
            }
        }
    }
    GO_ON
}

fn removals(survey: &Survey<'_>, houses: &[House], technique: Technique, finds: &mut Finds) -> Flow {
    each_lock(survey, houses, |lock| {
        let remove = survey.among(lock.barred, DigitSet::only(lock.digit));
        finds.offer(Step::removing(technique, remove, Evidence::Locked(lock.evidence(survey))))
    })
}

/// Locks that leave the digit one place in another house of the same kind.
fn placements(survey: &Survey<'_>, houses: &[House], technique: Technique, finds: &mut Finds) -> Flow {
    each_lock(survey, houses, |lock| {
        let crossed = lock.barred.iter().flat_map(|cell| survey.topology.houses_of(cell));
        for house in crossed.filter(|house| discriminant(house) == discriminant(&lock.house)) {
            let mut left = (survey.places_in(house, lock.digit) - lock.barred).iter();
            if let (Some(cell), None) = (left.next(), left.next()) {
                let evidence = Evidence::DirectLocked(lock.evidence(survey), house);
                finds.offer(Step::placing(technique, Candidate { cell, digit: lock.digit }, evidence))?;
            }
        }
        GO_ON
    })
}

pub(in crate::engine::logic) fn pointing(survey: &Survey<'_>, finds: &mut Finds) -> Flow {
    removals(survey, survey.topology.boxes(), Technique::Pointing, finds)
}

pub(in crate::engine::logic) fn claiming(survey: &Survey<'_>, finds: &mut Finds) -> Flow {
    removals(survey, survey.topology.lines(), Technique::Claiming, finds)
}

pub(in crate::engine::logic) fn direct_pointing(survey: &Survey<'_>, finds: &mut Finds) -> Flow {
    placements(survey, survey.topology.boxes(), Technique::DirectPointing, finds)
}

pub(in crate::engine::logic) fn direct_claiming(survey: &Survey<'_>, finds: &mut Finds) -> Flow {
    placements(survey, survey.topology.lines(), Technique::DirectClaiming, finds)
}
