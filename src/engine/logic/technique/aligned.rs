//! Aligned pair exclusion: a candidate that goes with no candidate of a second cell.

use crate::engine::logic::finds::{Finds, Flow, GO_ON};
use crate::engine::logic::survey::Survey;
use crate::engine::logic::{AlignedPair, Evidence, Step, Technique};
use crate::engine::{Candidate, Cell, CellSet, DigitSet};

pub(in crate::engine::logic) fn find(survey: &Survey<'_>, finds: &mut Finds) -> Flow {
    for cell in survey.open.iter() {
        for digit in survey.candidates(cell).iter() {
            // The candidate would leave each of these cells one digit.
            let forced = survey.topology.peers(cell) & survey.pairs & survey.places(digit);
            if forced.len() < 2 {
                continue;
            }
            let candidate = Candidate { cell, digit };
            let near = forced.iter().fold(CellSet::EMPTY, |near, witness| near | survey.topology.peers(witness));
            let taken = forced.iter().fold(DigitSet::EMPTY, |taken, witness| taken | survey.candidates(witness));
            // A partner with a digit that no forced cell can take is never emptied.
            let spared = survey.size.all_digits() - taken;
            let partners = spared.iter().fold(near & survey.open, |partners, other| partners - survey.places(other));
            for partner in partners.iter().filter(|&partner| partner != cell) {
                if let Some(witnesses) = witnesses(survey, candidate, forced, partner) {
                    let evidence = Evidence::AlignedPair(AlignedPair { partner, witnesses });
                    finds.offer(Step::removing(Technique::AlignedPairExclusion, vec![candidate], evidence))?;
                }
            }
        }
    }
    GO_ON
}

/// Those of the cells forced by a candidate that between them leave the partner nothing, if they do.
fn witnesses(survey: &Survey<'_>, candidate: Candidate, forced: CellSet, partner: Cell) -> Option<Vec<Cell>> {
    let peers = survey.topology.peers(partner);
    let mut left = survey.candidates(partner);
    if peers.contains(candidate.cell) {
        left = left.without(candidate.digit);
    }
    let mut witnesses = CellSet::EMPTY;
    for witness in (forced & peers).iter() {
        let taken = survey.candidates(witness).without(candidate.digit) & left;
        if taken != DigitSet::EMPTY {
            left = left - taken;
            witnesses.insert(witness);
        }
    }
    (left.is_empty() && !witnesses.is_empty()).then(|| witnesses.to_vec())
}
