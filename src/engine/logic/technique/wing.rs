//! Wings: a few cells with few candidates, one of which must hold a certain digit.

use super::unions::each_union;
use crate::engine::logic::finds::{Finds, Flow, GO_ON};
use crate::engine::logic::survey::Survey;
use crate::engine::logic::{Evidence, Rating, SetWing, Step, Subset, Technique, Wing};
use crate::engine::{Cell, CellSet, DigitSet, House};

/// XY-wings and XYZ-wings, whose pivot has two and three candidates.
pub(in crate::engine::logic) fn small<const PIVOT: usize>(survey: &Survey<'_>, finds: &mut Finds) -> Flow {
    let technique = [Technique::XyWing, Technique::XyzWing][PIVOT - 2];
    for pivot in survey.open.iter().filter(|&cell| survey.candidates(cell).len() == PIVOT) {
        let own = survey.candidates(pivot);
        let near = (survey.topology.peers(pivot) & survey.pairs).iter();
        let mut tips = near.filter(|&tip| (survey.candidates(tip) & own).len() == PIVOT - 1);
        while let Some(first) = tips.next() {
            for second in tips.clone() {
                let (a, b) = (survey.candidates(first), survey.candidates(second));
                let Some(digit) = (a & b).first() else { continue };
                if a != b && a | b == own.with(digit) && own.contains(digit) == (PIVOT == 3) {
                    let holders = CellSet::from_iter([pivot, first, second]) & survey.places(digit);
                    let evidence = Evidence::Wing(Wing { digit, pivot, tips: [first, second] });
                    finds.offer(Step::removing(technique, survey.seeing(holders, digit), evidence))?;
                }
            }
        }
    }
    GO_ON
}

/// Cells of one house with one candidate more than there are cells.
#[derive(Clone, Copy)]
struct AlmostLocked {
    house: House,
    cells: CellSet,
    digits: DigitSet,
}

/// WXYZ-wings and VWXYZ-wings, of four and five cells.
pub(in crate::engine::logic) fn large<const CELLS: usize>(survey: &Survey<'_>, finds: &mut Finds) -> Flow {
    let technique = [Technique::WxyzWing, Technique::VwxyzWing][CELLS - 4];
    for &house in survey.topology.houses() {
        // A tip sees every place for one of its digits in the set, so it has at least one in sight.
        let is_near = |&tip: &Cell| {
            let sight = survey.topology.peers(tip);
            survey.candidates(tip).iter().any(|digit| !(survey.places_in(house, digit) & sight).is_empty())
        };
        let tips: Vec<_> = (survey.pairs - survey.topology.area(house)).iter().filter(is_near).collect();
        each_union(&survey.contents(house), CELLS - 1, CELLS, |spots, digits| {
            let digits = DigitSet::from_bits(digits);
            let mut tips = tips.iter().filter(|&&tip| (survey.candidates(tip) - digits).is_empty()).peekable();
            if tips.peek().is_none() {
                return GO_ON;
            }
            let set = AlmostLocked { house, cells: survey.topology.pick(house, spots), digits };
            tips.try_for_each(|&tip| with_tip(survey, technique, set, tip, finds))
        })?;
    }
    GO_ON
}

fn with_tip(survey: &Survey<'_>, technique: Technique, set: AlmostLocked, tip: Cell, finds: &mut Finds) -> Flow {
    let own = survey.candidates(tip);
    let links: DigitSet =
        own.iter().filter(|&digit| (set.cells & survey.places(digit)).is_within(survey.topology.peers(tip))).collect();
    let Some(link) = links.first() else { return GO_ON };
    let Some(digit) = own.without(link).first() else { return GO_ON };
    let closed = links == own;
    let all = set.cells | CellSet::from_iter([tip]);
    let used = if closed { set.digits } else { DigitSet::only(digit) };
    let remove: Vec<_> = used.iter().flat_map(|digit| survey.seeing(all & survey.places(digit), digit)).collect();
    if remove.is_empty() {
        return GO_ON;
    }
    let rating = rate(survey, technique, set);
    let set = Subset { house: set.house, cells: set.cells.to_vec(), digits: set.digits };
    let evidence = Evidence::SetWing(SetWing { set, tip, link, digit, closed });
    finds.offer(Step::removing(technique, remove, evidence).rated(rating))
}

/// The scale holds a wing hardest to see when its fullest cell has three candidates.
fn rate(survey: &Survey<'_>, technique: Technique, set: AlmostLocked) -> Rating {
    let fullest = set.cells.iter().map(|cell| survey.candidates(cell).len()).max().unwrap_or(0);
    technique.base().plus((set.digits.len() - 3).saturating_sub(fullest.abs_diff(3)))
}
