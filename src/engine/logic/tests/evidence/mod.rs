//! Checks that a step follows from its position and its evidence, by the rules alone.
//!
//! Nothing here is shared with the searches, not even the topology, and nothing looks at the solution.

mod chain;
mod pattern;
mod rules;
mod tampering;

use crate::engine::logic::{Claim, Evidence, Position, Step};
use rules::Rules;

pub(super) fn proves(position: &Position, step: &Step) -> bool {
    let rules = Rules(position);
    let follows = |claim: Claim| match &step.evidence {
        Evidence::Chain(proof) => chain::joins_ends(rules, proof, claim),
        Evidence::Contradiction(proof) => chain::contradicts(rules, proof, claim),
        Evidence::Cases(split, branches) => chain::agrees(rules, *split, branches, claim),
        evidence => pattern::choices(rules, evidence, claim).is_some_and(|choices| rules.force(&choices, claim)),
    };
    let placed = step.place.iter().map(|&candidate| Claim { candidate, holds: true });
    let removed = step.remove.iter().map(|&candidate| Claim { candidate, holds: false });
    placed.chain(removed).all(follows)
}
