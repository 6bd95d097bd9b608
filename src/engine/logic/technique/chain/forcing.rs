//! Chains that branch: a supposition that ends in a contradiction, or cases that all end alike.

use std::ops::ControlFlow;

use super::consequences::{ANYWHERE, Consequences, HOUSES, Rules};
use super::graph::{CandidateGraph, Literal};
use super::length::{most_claims, rank};
use crate::engine::logic::finds::{Finds, Flow, GO_ON};
use crate::engine::logic::survey::Survey;
use crate::engine::logic::{Claim, Evidence, Split, Step, Technique};

pub(in crate::engine::logic) fn nishio(survey: &Survey<'_>, graph: &CandidateGraph, finds: &mut Finds) -> Flow {
    let rules = Rules { across_digits: false, strong: HOUSES, dynamic: true, dead_ends: true };
    for start in graph.literals() {
        suppose(survey, graph, start, Technique::Nishio, &rules, finds)?;
    }
    GO_ON
}

pub(in crate::engine::logic) fn forcing(survey: &Survey<'_>, graph: &CandidateGraph, finds: &mut Finds) -> Flow {
    let rules = Rules { across_digits: true, strong: ANYWHERE, dynamic: false, dead_ends: true };
    let mut followed = Vec::with_capacity(graph.len() / 2);
    for start in graph.literals().filter(|literal| literal.holds()) {
        followed.push(suppose(survey, graph, start, Technique::CellForcingChain, &rules, finds)?);
    }
    // Two cases make a chain without branches.
    for (index, group) in graph.groups.iter().enumerate().filter(|&(index, _)| graph.denials(index).len() > 2) {
        let technique = match group.split {
            Split::Cell(_) => Technique::CellForcingChain,
            _ => Technique::RegionForcingChain,
        };
        let cases: Vec<_> = graph.denials(index).iter().map(|member| &followed[member.number()]).collect();
        agreements(graph, technique, group.split, &cases, finds)?;
    }
    GO_ON
}

pub(in crate::engine::logic) fn dynamic(survey: &Survey<'_>, graph: &CandidateGraph, finds: &mut Finds) -> Flow {
    let rules = Rules { across_digits: true, strong: ANYWHERE, dynamic: true, dead_ends: true };
    let technique = Technique::DynamicForcingChain;
    let mut followed = Vec::with_capacity(graph.len());
    for start in graph.literals() {
        followed.push(suppose(survey, graph, start, technique, &rules, finds)?);
    }
    for (index, group) in graph.groups.iter().enumerate() {
        let cases: Vec<_> = graph.denials(index).iter().map(|member| &followed[member.opposite().index()]).collect();
        agreements(graph, technique, group.split, &cases, finds)?;
    }
    for literal in graph.literals().filter(|literal| literal.holds()) {
        let cases = [&followed[literal.index()], &followed[literal.opposite().index()]];
        agreements(graph, technique, Split::Candidate(graph.candidate(literal)), &cases, finds)?;
    }
    GO_ON
}

fn concluding(technique: Technique, claim: Claim, evidence: Evidence) -> Step {
    match claim.holds {
        true => Step::placing(technique, claim.candidate, evidence),
        false => Step::removing(technique, vec![claim.candidate], evidence),
    }
}

/// Follows a supposition, and offers its opposite if it ends in a contradiction.
fn suppose<'a>(
    survey: &Survey<'_>,
    graph: &'a CandidateGraph,
    start: Literal,
    technique: Technique,
    rules: &Rules,
    finds: &mut Finds,
) -> ControlFlow<(), Consequences<'a>> {
    survey.unless_cancelled()?;
    let consequences = Consequences::follow(graph, start, rules, most_claims(technique.base(), finds));
    if let Some(clash) = consequences.clash {
        let goals = [clash, clash.opposite()];
        let claims =
            goals.iter().filter_map(|&goal| consequences.node(goal)).map(|node| consequences.weight(node)).sum();
        let rank = rank(technique.base(), claims);
        if finds.wants(rank) {
            let evidence = Evidence::Contradiction(consequences.proof(&goals));
            finds.offer_ranked(rank, concluding(technique, graph.claim(start.opposite()), evidence))?;
        }
    }
    ControlFlow::Continue(consequences)
}

/// Offers the claims that every case reaches.
fn agreements(
    graph: &CandidateGraph,
    technique: Technique,
    split: Split,
    cases: &[&Consequences<'_>],
    finds: &mut Finds,
) -> Flow {
    let Some(smallest) = cases.iter().min_by_key(|case| case.nodes.len()) else { return GO_ON };
    let most = most_claims(technique.base(), finds);
    for goal in smallest.nodes.iter().map(|node| node.literal) {
        let depths: Option<usize> = cases.iter().map(|case| Some(usize::from(case.node(goal)?.depth))).sum();
        if depths.is_none_or(|at_least| at_least > most) {
            continue;
        }
        let claims = cases.iter().filter_map(|case| Some(case.weight(case.node(goal)?))).sum();
        let rank = rank(technique.base(), claims);
        if finds.wants(rank) {
            let evidence = Evidence::Cases(split, cases.iter().map(|case| case.proof(&[goal])).collect());
            finds.offer_ranked(rank, concluding(technique, graph.claim(goal), evidence))?;
        }
    }
    GO_ON
}
