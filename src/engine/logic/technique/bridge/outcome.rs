//! All that a row of bridges proves, as one step.

use crate::engine::logic::finds::Rank;
use crate::engine::logic::survey::Survey;
use crate::engine::logic::{Bond, Bridge, Cause, Evidence, Inference, Linked, Node, Rating, Step, Subset, Technique};
use crate::engine::{Candidate, CellSet, Digit};

/// Sets with more cells than this between them are harder to follow than a plain chain.
const MOST_PLAIN_CELLS: usize = 8;
const LARGE_SETS: Rating = Rating::from_tenths(73);

/// The rank of a pattern whose almost locked sets have so many cells.
pub(super) fn rank_of_sets(technique: Technique, cells: usize) -> Rank {
    let rating = match cells.checked_sub(MOST_PLAIN_CELLS + 1) {
        None => technique.base(),
        Some(more) => LARGE_SETS.plus(more / 2),
    };
    Rank { rating, length: cells }
}

/// The candidates that are false if the node is true.
fn rivals(survey: &Survey<'_>, node: &Node) -> Vec<Candidate> {
    let cells: CellSet = node.cells.iter().copied().collect();
    let mut rivals = survey.seeing(cells, node.digit);
    if node.cells.len() == 1 {
        rivals.extend(survey.among(cells, survey.size.all_digits().without(node.digit)));
    }
    rivals
}

/// The candidates that are false if any of the nodes is true.
pub(super) fn common_rivals<'a>(survey: &Survey<'_>, nodes: impl IntoIterator<Item = &'a Node>) -> Vec<Candidate> {
    let each = nodes.into_iter().map(|node| rivals(survey, node));
    each.reduce(|all, own| all.into_iter().filter(|rival| own.contains(rival)).collect()).unwrap_or_default()
}

fn places_in(survey: &Survey<'_>, set: &Subset, digit: Digit) -> CellSet {
    CellSet::from_iter(set.cells.iter().copied()) & survey.places(digit)
}

/// What a loop removes: whatever sees both ends of a gap between bridges, or all of a digit that a set is left with.
fn around_loop(survey: &Survey<'_>, bridges: &[Bridge]) -> Vec<Candidate> {
    let mut remove = Vec::new();
    for (bridge, next) in bridges.iter().zip(bridges.iter().cycle().skip(1)) {
        remove.extend(common_rivals(survey, [&bridge.to, &next.from]));
        if let Bond::Set(set) = &bridge.bond {
            let kept = set.digits.without(bridge.from.digit).without(bridge.to.digit);
            remove.extend(kept.iter().flat_map(|digit| survey.seeing(places_in(survey, set, digit), digit)));
        }
    }
    remove
}

/// What the ends remove. If both are sets, one of them holds all of its digits but the one that leads inwards.
fn beyond_ends(survey: &Survey<'_>, first: &Bridge, last: &Bridge) -> Vec<Candidate> {
    let mut remove = common_rivals(survey, [&first.from, &last.to]);
    if let (Bond::Set(a), Bond::Set(b)) = (&first.bond, &last.bond) {
        for digit in (a.digits & b.digits).without(first.to.digit).without(last.from.digit).iter() {
            remove.extend(survey.seeing(places_in(survey, a, digit) | places_in(survey, b, digit), digit));
        }
    }
    remove
}

/// There must be a bridge.
pub(super) fn step(survey: &Survey<'_>, technique: Technique, bridges: Vec<Bridge>) -> Step {
    let (first, last) = (&bridges[0], &bridges[bridges.len() - 1]);
    if let (true, &[cell]) = (first.from == last.to, &last.to.cells[..]) {
        let place = Candidate { cell, digit: last.to.digit };
        return Step::placing(technique, place, Evidence::Linked(Linked { bridges, is_loop: false }));
    }
    let after_last = rivals(survey, &last.to);
    let closes = first.from.candidates().all(|candidate| after_last.contains(&candidate));
    let tidied = |mut remove: Vec<Candidate>| {
        remove.sort_unstable();
        remove.dedup();
        remove
    };
    let open = tidied(beyond_ends(survey, first, last));
    let closed = if closes { tidied(around_loop(survey, &bridges)) } else { Vec::new() };
    // A loop takes more telling, so it must be worth it.
    let is_loop = closed.len() > open.len();
    Step::removing(technique, if is_loop { closed } else { open }, Evidence::Linked(Linked { bridges, is_loop }))
}

/// A chain of the scale removes only what it was sought for. This is the step with all that the chain removes.
pub(in crate::engine::logic) fn widened(survey: &Survey<'_>, mut narrow: Step) -> Step {
    let node = |Candidate { cell, digit }| Node { digit, cells: vec![cell] };
    match &narrow.evidence {
        Evidence::Chain(proof) if narrow.place.is_none() => {
            let bridge = |two: &[Inference]| {
                let (from, to) = (two[0].claim.candidate, two[1].claim.candidate);
                let bond = match (&two[0].cause, &two[1].cause) {
                    (Cause::Clue(..), _) => return None,
                    (_, &Cause::LastPlace(house, _)) => Bond::House(house),
                    _ => {
                        let house = survey.topology.box_of(to.cell);
                        Bond::Set(Subset { house, cells: vec![to.cell], digits: survey.candidates(to.cell) })
                    }
                };
                Some(Bridge { from: node(from), to: node(to), bond })
            };
            let wide =
                proof.chunks_exact(2).map(bridge).collect::<Option<_>>().map(|all| step(survey, narrow.technique, all));
            wide.filter(|wide| wide.remove.len() > narrow.remove.len())
                .map_or(narrow.clone(), |wide| wide.rated(narrow.rating))
        }
        Evidence::Cases(_, branches) if narrow.place.is_none() => {
            let last_placed = |proof: &Vec<Inference>| match proof.last()?.cause {
                Cause::Rival(rival) => Some(node(rival)),
                _ => None,
            };
            let ends: Vec<Node> = branches.iter().map(last_placed).collect::<Option<_>>().unwrap_or_default();
            let sought = narrow.remove[0];
            narrow.remove.extend(common_rivals(survey, &ends).into_iter().filter(|&other| other != sought));
            narrow
        }
        _ => narrow,
    }
}
