//! Hidden and avoidable rectangles. Like unique rectangles, they are sound only on a puzzle with one solution.

use crate::engine::logic::finds::{Finds, Flow, GO_ON};
use crate::engine::logic::survey::Survey;
use crate::engine::logic::{Deadly, Escape, Evidence, Ring, Step, Technique};
use crate::engine::{Candidate, Cell, CellSet, DigitSet};

/// The corners in order, if they lie in just two boxes.
fn corners(survey: &Survey<'_>, first: Cell, opposite: Cell) -> Option<[Cell; 4]> {
    let (across, down) = (Cell::at(first.row(), opposite.column()), Cell::at(opposite.row(), first.column()));
    let shares_box = |other| survey.topology.box_of(first) == survey.topology.box_of(other);
    let is_rectangle = first.row() != opposite.row() && first.column() != opposite.column();
    (is_rectangle && shares_box(across) != shares_box(down)).then_some([first, across, opposite, down])
}

fn extras(survey: &Survey<'_>, corners: [Cell; 4], pair: DigitSet) -> Vec<Candidate> {
    survey.among(CellSet::from_iter(corners), survey.size.all_digits() - pair)
}

fn evidence(survey: &Survey<'_>, corners: [Cell; 4], pair: DigitSet, escape: Escape) -> Evidence {
    let ring = Some(Ring { cells: corners.into(), pair });
    Evidence::Deadly(Deadly { ring, extras: extras(survey, corners, pair), escape })
}

pub(in crate::engine::logic) fn hidden(survey: &Survey<'_>, finds: &mut Finds) -> Flow {
    for first in survey.pairs.iter() {
        let pair = survey.candidates(first);
        for (digit, other) in pair.iter().filter_map(|digit| Some((digit, pair.without(digit).first()?))) {
            for corners in survey.places(other).iter().filter_map(|opposite| corners(survey, first, opposite)) {
                let [_, across, cell, down] = corners;
                let [_, row, column] = survey.topology.houses_of(cell);
                let elsewhere =
                    (survey.places_in(row, digit) | survey.places_in(column, digit)) - CellSet::from_iter([cell]);
                if elsewhere == CellSet::from_iter([across, down]) {
                    let evidence = evidence(survey, corners, pair, Escape::Corner(cell, digit));
                    let remove = vec![Candidate { cell, digit: other }];
                    finds.offer(Step::removing(Technique::HiddenRectangle, remove, evidence))?;
                }
            }
        }
    }
    GO_ON
}

pub(in crate::engine::logic) fn avoidable(survey: &Survey<'_>, finds: &mut Finds) -> Flow {
    let position = survey.position;
    let entered = survey.size.cells().filter(|&cell| !position.is_given(cell));
    for (first, digit) in entered.filter_map(|cell| Some((cell, position.digit(cell)?))) {
        for corners in survey.places(digit).iter().filter_map(|opposite| corners(survey, first, opposite)) {
            let [_, across, opposite, down] = corners;
            let Some(other) = position.digit(across).or(position.digit(down)) else { continue };
            if [across, down].iter().any(|&cell| position.is_given(cell) || !position.options(cell).contains(other)) {
                continue;
            }
            let pair = DigitSet::only(digit).with(other);
            let (escape, remove) =
                match ((CellSet::from_iter(corners) & survey.open).len(), &extras(survey, corners, pair)[..]) {
                    (1, [_, ..]) => (Escape::OneCell(opposite), vec![Candidate { cell: opposite, digit }]),
                    // This one is met from both of its filled corners; one is enough.
                    (_, [a, b]) if a.digit == b.digit && digit < other => {
                        (Escape::OneDigit(a.digit), survey.seeing(CellSet::from_iter([a.cell, b.cell]), a.digit))
                    }
                    _ => continue,
                };
            finds.offer(Step::removing(
                Technique::AvoidableRectangle,
                remove,
                evidence(survey, corners, pair, escape),
            ))?;
        }
    }
    GO_ON
}
