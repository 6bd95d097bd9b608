//! What houses of other shapes, and peers outside any house, give.

use crate::engine::logic::area::Area;
use crate::engine::logic::finds::{Finds, Flow, GO_ON};
use crate::engine::logic::survey::Survey;
use crate::engine::logic::{Evidence, Leftovers, Rating, Step, Technique};
use crate::engine::{CellSet, DigitSet, House, Rule};

/// More cells than this on either side are too many to compare.
const MOST_LEFTOVERS: usize = 6;

/// A cell that sees all of a digit's places in a house cannot hold it.
pub(in crate::engine::logic) fn common_peers(survey: &Survey<'_>, finds: &mut Finds) -> Flow {
    for &house in survey.topology.houses() {
        for digit in survey.missing(house).iter() {
            let places = survey.places_in(house, digit);
            if !(survey.topology.seeing(places) & survey.places(digit)).is_empty() {
                let (remove, evidence) = (survey.seeing(places, digit), Evidence::CommonPeer(house, digit));
                finds.offer(Step::removing(Technique::CommonPeer, remove, evidence))?;
            }
        }
    }
    GO_ON
}

/// Some lines hold the same digits as as many regions, so what sticks out of the one matches what sticks out of the other.
pub(in crate::engine::logic) fn leftovers(survey: &Survey<'_>, finds: &mut Finds) -> Flow {
    let (topology, side) = (survey.topology, survey.size.side());
    if !matches!(survey.position.rules().list().first(), Some(Rule::Jigsaw(_))) {
        return GO_ON;
    }
    let digits = |cells: CellSet| cells.iter().fold(DigitSet::EMPTY, |all, cell| all | survey.position.options(cell));
    for band in (1..=side / 2).flat_map(|count| Area::bands(topology, count)) {
        let is_mostly_inside = |&&region: &&House| (topology.area(region) & band.cells).len() * 2 > side;
        let regions = topology.boxes().iter().filter(is_mostly_inside);
        let covered = regions.clone().fold(CellSet::EMPTY, |all, &region| all | topology.area(region));
        let (inside, outside) = (band.cells - covered, covered - band.cells);
        if regions.clone().count() != band.count() || inside.len() > MOST_LEFTOVERS {
            continue;
        }
        let rating = if inside.len() <= 2 { Technique::Leftovers.base() } else { Rating::from_tenths(41) };
        for (these, those) in [(inside, outside), (outside, inside)] {
            let remove = survey.among(these, survey.size.all_digits() - digits(those));
            if !remove.is_empty() {
                let (lines, regions) = (band.houses(topology), regions.clone().copied().collect());
                let leftovers = Leftovers { lines, regions, inside: inside.to_vec(), outside: outside.to_vec() };
                finds.offer(
                    Step::removing(Technique::Leftovers, remove, Evidence::Leftovers(leftovers)).rated(rating),
                )?;
            }
        }
    }
    GO_ON
}
