//! Chains without branches: if the first candidate is false the last is true, so whatever both rule out is false.

use super::consequences::{ANYWHERE, CELL, Consequences, HOUSES, Rules};
use super::graph::CandidateGraph;
use super::length::{most_claims, rank};
use crate::engine::logic::finds::{Finds, Flow, GO_ON};
use crate::engine::logic::survey::Survey;
use crate::engine::logic::{Evidence, Rating, Step, Technique};
use crate::engine::{Candidate, CellSet, DigitSet};

pub(in crate::engine::logic) fn on_one_digit(survey: &Survey<'_>, graph: &CandidateGraph, finds: &mut Finds) -> Flow {
    let rules = Rules { across_digits: false, strong: HOUSES, dynamic: false, dead_ends: false };
    search(survey, graph, Technique::XChain, Technique::XChain.base().plus(1), &rules, finds)
}

/// Unless it closes into a loop, the scale rates such a chain as one with both kinds of link.
pub(in crate::engine::logic) fn through_pairs(survey: &Survey<'_>, graph: &CandidateGraph, finds: &mut Finds) -> Flow {
    let rules = Rules { across_digits: false, strong: CELL, dynamic: false, dead_ends: false };
    search(survey, graph, Technique::XyChain, Technique::AlternatingChain.base(), &rules, finds)
}

pub(in crate::engine::logic) fn alternating(survey: &Survey<'_>, graph: &CandidateGraph, finds: &mut Finds) -> Flow {
    let rules = Rules { across_digits: true, strong: ANYWHERE, dynamic: false, dead_ends: false };
    search(survey, graph, Technique::AlternatingChain, Technique::AlternatingChain.base(), &rules, finds)
}

/// A chain whose ends see each other is a loop, rated from the technique's base; any other from `open`.
fn search(
    survey: &Survey<'_>,
    graph: &CandidateGraph,
    technique: Technique,
    open: Rating,
    rules: &Rules,
    finds: &mut Finds,
) -> Flow {
    for start in graph.literals().filter(|&literal| !literal.holds() && graph.is_paired(literal, &rules.strong)) {
        survey.unless_cancelled()?;
        let consequences = Consequences::follow(graph, start, rules, most_claims(technique.base(), finds));
        let first = graph.candidate(start);
        for node in consequences.nodes.iter().filter(|node| node.literal.holds() && node.depth > 2) {
            let (last, claims) = (graph.candidate(node.literal), usize::from(node.depth));
            let remove = if first < last { ruled_out_by_both(survey, first, last) } else { Vec::new() };
            if remove.is_empty() && first != last {
                continue;
            }
            let is_loop = first.digit == last.digit && survey.topology.sees(first.cell, last.cell);
            let rank = match (first == last, is_loop) {
                (true, _) => rank(open, claims),
                (_, true) => rank(technique.base(), claims),
                // The scale counts the removed candidate at both ends.
                _ => rank(open, claims + 2),
            };
            if finds.wants(rank) {
                let evidence = Evidence::Chain(consequences.proof(&[node.literal]));
                let place = (first == last).then_some(first);
                finds.offer_ranked(rank, Step { technique, rating: rank.rating, place, remove, evidence })?;
            }
        }
    }
    GO_ON
}

fn ruled_out_by_both(survey: &Survey<'_>, a: Candidate, b: Candidate) -> Vec<Candidate> {
    let peers = survey.topology.peers(a.cell);
    if a.digit == b.digit {
        survey.among(peers & survey.topology.peers(b.cell) & survey.places(a.digit), DigitSet::only(a.digit))
    } else if a.cell == b.cell {
        survey.among(CellSet::from_iter([a.cell]), survey.size.all_digits().without(a.digit).without(b.digit))
    } else if peers.contains(b.cell) {
        let swapped = [Candidate { cell: a.cell, digit: b.digit }, Candidate { cell: b.cell, digit: a.digit }];
        swapped.into_iter().filter(|&candidate| survey.position.has(candidate)).collect()
    } else {
        Vec::new()
    }
}
