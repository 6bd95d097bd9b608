//! Sue de Coq: where a line crosses a box, cells with digits to spare get help from further cells of each.

use crate::engine::logic::finds::{Finds, Flow, GO_ON, Rank};
use crate::engine::logic::survey::Survey;
use crate::engine::logic::{Evidence, Step, Subset, SueDeCoq, Technique};
use crate::engine::{CellSet, DigitSet, House};

const MOST_CELLS: usize = 4;

/// Some cells, and all their candidates.
#[derive(Clone, Copy)]
struct Part {
    cells: CellSet,
    digits: DigitSet,
}

/// Every choice of a few of these cells.
fn parts(survey: &Survey<'_>, cells: CellSet) -> Vec<Part> {
    let mut parts = vec![Part { cells: CellSet::EMPTY, digits: DigitSet::EMPTY }];
    for cell in (cells & survey.open).iter() {
        for at in 0..parts.len() {
            let Part { mut cells, digits } = parts[at];
            cells.insert(cell);
            parts.extend((cells.len() <= MOST_CELLS).then(|| Part { cells, digits: digits | survey.candidates(cell) }));
        }
    }
    parts
}

/// The parts of a house that must take some of the crossing's digits, each with how many.
fn helpers(all: &[Part], crossing: Part) -> Vec<(Part, usize)> {
    let apart = all.iter().filter(|part| (part.cells & crossing.cells).is_empty());
    let share = |part: &Part| part.cells.len().saturating_sub((part.digits - crossing.digits).len());
    apart.map(|part| (*part, share(part))).filter(|&(_, share)| share > 0).collect()
}

pub(in crate::engine::logic) fn find(survey: &Survey<'_>, finds: &mut Finds) -> Flow {
    let topology = survey.topology;
    let of_boxes: Vec<_> = topology.boxes().iter().map(|&house| parts(survey, topology.area(house))).collect();
    for &line in topology.lines() {
        let of_line = parts(survey, topology.area(line));
        for (&in_box, of_box) in topology.boxes().iter().zip(&of_boxes) {
            let is_crossing = |part: &&Part| {
                part.cells.is_within(topology.area(in_box))
                    && (2..=part.digits.len().saturating_sub(2)).contains(&part.cells.len())
            };
            for &crossing in of_line.iter().filter(is_crossing) {
                let (spare, box_helpers) = (crossing.digits.len() - crossing.cells.len(), helpers(of_box, crossing));
                for (along, share) in helpers(&of_line, crossing) {
                    for &(around, _) in box_helpers.iter().filter(|(_, other)| share + other == spare) {
                        if (along.digits & around.digits & crossing.digits).is_empty()
                            && (along.cells & around.cells).is_empty()
                        {
                            offer(survey, crossing, [(line, along), (in_box, around)], finds)?;
                        }
                    }
                }
            }
        }
    }
    GO_ON
}

fn offer(survey: &Survey<'_>, crossing: Part, [along, around]: [(House, Part); 2], finds: &mut Finds) -> Flow {
    let all = crossing.cells | along.1.cells | around.1.cells;
    let used_up = |(house, own): (House, Part), other: Part| Subset {
        house,
        cells: own.cells.to_vec(),
        digits: own.digits | (crossing.digits - other.digits),
    };
    let (line, in_box) = (used_up(along, around.1), used_up(around, along.1));
    let mut remove =
        [&line, &in_box].map(|set| survey.among(survey.topology.area(set.house) - all, set.digits)).concat();
    remove.sort_unstable();
    remove.dedup();
    let evidence = Evidence::SueDeCoq(SueDeCoq { crossing: crossing.cells.to_vec(), line, in_box });
    let rank = Rank { rating: Technique::SueDeCoq.base(), length: all.len() };
    finds.offer_ranked(rank, Step::removing(Technique::SueDeCoq, remove, evidence))
}
