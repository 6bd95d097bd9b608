//! Checks that a step follows from its position and its evidence, by the rules alone.
//!
//! Nothing here is shared with the searches, not even the topology (a variant's conditions come from its rules), and nothing looks at the solution.

mod chain;
mod pattern;
mod rules;
mod shape;
mod tampering;
mod variant;

use crate::engine::Candidate;
use crate::engine::logic::{Claim, Evidence, Position, Step};
use rules::Rules;

pub(super) fn proves(position: &Position, step: &Step) -> bool {
    let rules = Rules(position);
    let follows = |claim: Claim| match &step.evidence {
        Evidence::Chain(proof) => chain::joins_ends(rules, proof, claim, proves),
        Evidence::Contradiction(proof) => chain::contradicts(rules, proof, claim, proves),
        Evidence::Cases(split, branches) => chain::agrees(rules, *split, branches, claim, proves),
        evidence => variant::follows(rules, evidence, claim).unwrap_or_else(|| {
            let choices = pattern::choices(rules, evidence, claim).or_else(|| shape::choices(rules, evidence, claim));
            choices.is_some_and(|choices| rules.force(&choices, claim))
        }),
    };
    claims(step.place, &step.remove).all(follows)
}

fn claims(place: Option<Candidate>, remove: &[Candidate]) -> impl Iterator<Item = Claim> {
    let placed = place.map(|candidate| Claim { candidate, holds: true });
    placed.into_iter().chain(remove.iter().map(|&candidate| Claim { candidate, holds: false }))
}
