//! Checks that a chain's evidence proves its step, by the rules alone and sharing nothing with the search.

use super::*;
use crate::engine::{Cell, Digit, House};

fn are_rivals(position: &Position, a: Candidate, b: Candidate) -> bool {
    if a.cell == b.cell { a.digit != b.digit } else { a.digit == b.digit && position.topology().sees(a.cell, b.cell) }
}

fn in_cell(position: &Position, cell: Cell) -> Vec<Candidate> {
    position.candidates(cell).iter().map(|digit| Candidate { cell, digit }).collect()
}

fn in_house(position: &Position, house: House, digit: Digit) -> Vec<Candidate> {
    let all = position.topology().cells_of(house).map(|cell| Candidate { cell, digit });
    all.filter(|&candidate| position.has(candidate)).collect()
}

/// Each link must follow from earlier ones, and each but the last `ends` must be needed by a later one.
fn assert_follows(position: &Position, proof: &[Inference], ends: usize) {
    let mut needed = Vec::new();
    for (index, Inference { claim, cause }) in proof.iter().enumerate() {
        let own = claim.candidate;
        let denying = |group: Vec<Candidate>, told: &[Candidate]| -> Vec<Claim> {
            assert!(claim.holds && group.contains(&own) && group.iter().filter(|&&other| other != own).eq(told));
            told.iter().map(|&candidate| Claim { candidate, holds: false }).collect()
        };
        assert_eq!(index == 0, *cause == Cause::Supposed);
        let causes = match cause {
            Cause::Supposed => Vec::new(),
            Cause::Rival(rival) => {
                assert!(!claim.holds && are_rivals(position, own, *rival));
                vec![Claim { candidate: *rival, holds: true }]
            }
            Cause::LastDigit(told) => denying(in_cell(position, own.cell), told),
            Cause::LastPlace(house, told) => denying(in_house(position, *house, own.digit), told),
        };
        assert!(causes.iter().all(|cause| proof[..index].iter().any(|earlier| earlier.claim == *cause)), "{proof:?}");
        needed.extend(causes);
    }
    assert!(proof.iter().filter(|link| !needed.contains(&link.claim)).count() <= ends, "{proof:?}");
}

pub(super) fn assert_chain_proves(position: &Position, step: &Step) {
    let result = || Claim { candidate: step.place.unwrap_or_else(|| step.remove[0]), holds: step.place.is_some() };
    let opposite = |claim: Claim| Claim { holds: !claim.holds, ..claim };
    let ends = |proof: &[Inference]| (proof[0].claim, proof[proof.len() - 1].claim);
    match &step.evidence {
        Evidence::Chain(proof) => {
            assert_follows(position, proof, 1);
            let (first, last) = ends(proof);
            assert!(!first.holds && last.holds);
            let both = [first.candidate, last.candidate];
            assert!(step.place.is_none_or(|place| both == [place; 2]));
            assert!(step.remove.iter().all(|&gone| both.iter().all(|&end| are_rivals(position, end, gone))));
        }
        Evidence::Contradiction(proof) => {
            assert_follows(position, proof, 2);
            let (first, last) = ends(proof);
            assert!(opposite(first) == result() && proof.iter().any(|link| link.claim == opposite(last)));
        }
        Evidence::Cases(split, branches) => {
            let holding = |candidate| Claim { candidate, holds: true };
            let cases: Vec<_> = match *split {
                Split::Cell(cell) => in_cell(position, cell).into_iter().map(holding).collect(),
                Split::House(house, digit) => in_house(position, house, digit).into_iter().map(holding).collect(),
                Split::Candidate(candidate) => vec![holding(candidate), opposite(holding(candidate))],
            };
            branches.iter().for_each(|proof| assert_follows(position, proof, 1));
            assert!(branches.iter().map(|proof| ends(proof)).eq(cases.into_iter().map(|case| (case, result()))));
        }
        _ => {}
    }
}
