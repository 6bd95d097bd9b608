//! Chains, link by link.

use super::rules::{Choice, Rules};
use super::variant::{can_meet_with, is_true};
use crate::engine::logic::{Cause, Claim, Inference, Position, Split, Step};

/// The check of a step within a chain.
type Proves = fn(&Position, &Step) -> bool;

fn opposite(claim: Claim) -> Claim {
    Claim { holds: !claim.holds, ..claim }
}

/// The claims that an inference rests on, if it does follow from them.
fn premises(rules: Rules<'_>, &Inference { claim, ref cause }: &Inference, proves: Proves) -> Option<Vec<Claim>> {
    let own = claim.candidate;
    let last_of = |choice: Choice, told: &Choice| {
        let is_last = claim.holds && choice.contains(&own) && choice.iter().filter(|&&other| other != own).eq(told);
        is_last.then(|| told.iter().map(|&candidate| Claim { candidate, holds: false }).collect())
    };
    match cause {
        Cause::Supposed => None,
        &Cause::Rival(candidate) => {
            (!claim.holds && rules.are_rivals(own, candidate)).then(|| vec![Claim { candidate, holds: true }])
        }
        Cause::Clue(candidate, clue) => {
            let premise = Claim { candidate: *candidate, holds: true };
            let follows = is_true(rules, clue) && !can_meet_with(rules, clue, &[premise, opposite(claim)]);
            (!claim.holds && follows).then(|| vec![premise])
        }
        Cause::Lemma(step, told) => {
            let follows = !claim.holds && step.remove == [own] && proves(&rules.0.without(told), step);
            follows.then(|| told.iter().map(|&candidate| Claim { candidate, holds: false }).collect())
        }
        Cause::LastDigit(told) => last_of(rules.in_cell(own.cell)?, told),
        Cause::LastPlace(house, told) => last_of(rules.in_house(*house, own.digit)?, told),
    }
}

/// The supposition and the last claim, if each link follows from earlier ones and at most `loose` lead nowhere.
fn ends(rules: Rules<'_>, proof: &[Inference], loose: usize, proves: Proves) -> Option<(Claim, Claim)> {
    let mut needed = Vec::new();
    for (index, inference) in proof.iter().enumerate().skip(1) {
        for premise in premises(rules, inference, proves)? {
            needed.push(proof[..index].iter().find(|earlier| earlier.claim == premise)?.claim);
        }
    }
    let (first, last) = (proof.first()?, proof.last()?);
    let is_tight = proof.iter().filter(|link| !needed.contains(&link.claim)).count() <= loose;
    (first.cause == Cause::Supposed && is_tight).then_some((first.claim, last.claim))
}

pub(super) fn joins_ends(rules: Rules<'_>, proof: &[Inference], result: Claim, proves: Proves) -> bool {
    let Some((first, last)) = ends(rules, proof, 1, proves) else { return false };
    !first.holds && last.holds && rules.force(&[vec![first.candidate, last.candidate]], result)
}

pub(super) fn contradicts(rules: Rules<'_>, proof: &[Inference], result: Claim, proves: Proves) -> bool {
    let Some((first, last)) = ends(rules, proof, 2, proves) else { return false };
    opposite(first) == result && proof.iter().any(|link| link.claim == opposite(last))
}

pub(super) fn agrees(
    rules: Rules<'_>,
    split: Split,
    branches: &[Vec<Inference>],
    result: Claim,
    proves: Proves,
) -> bool {
    let holding = |candidate| Claim { candidate, holds: true };
    let each_holding = |choice: Choice| choice.into_iter().map(holding).collect();
    let cases = match split {
        Split::Cell(cell) => rules.in_cell(cell).map(each_holding),
        Split::House(house, digit) => rules.in_house(house, digit).map(each_holding),
        Split::Candidate(candidate) => Some(vec![holding(candidate), opposite(holding(candidate))]),
    };
    let start_of = |proof: &Vec<Inference>| {
        let (first, last) = ends(rules, proof, 1, proves)?;
        let likewise = matches!(proof.last()?.cause, Cause::Rival(rival) if rules.are_rivals(rival, result.candidate));
        (last == result || likewise && !result.holds).then_some(first)
    };
    cases.is_some_and(|cases| branches.iter().map(start_of).eq(cases.into_iter().map(Some)))
}
