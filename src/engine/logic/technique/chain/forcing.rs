//! Chains that branch: a supposition that ends in a contradiction, or cases that all end alike.

use super::consequences::{ANYWHERE, HOUSES, Rules, Trace};
use super::graph::Literal;
use super::{most_claims, rank, unless_cancelled};
use crate::engine::logic::ladder::{Finds, Flow, GO_ON};
use crate::engine::logic::survey::Survey;
use crate::engine::logic::{Claim, Evidence, Split, Step, Technique};

pub(in crate::engine::logic) fn nishio(survey: &Survey<'_>, finds: &mut Finds) -> Flow {
    let rules = Rules { across_digits: false, strong: HOUSES, dynamic: true, dead_ends: true };
    for start in survey.web().literals() {
        suppose(survey, start, Technique::Nishio, &rules, finds)?;
    }
    GO_ON
}

pub(in crate::engine::logic) fn forcing(survey: &Survey<'_>, finds: &mut Finds) -> Flow {
    let (web, rules) = (survey.web(), Rules { across_digits: true, strong: ANYWHERE, dynamic: false, dead_ends: true });
    let mut traces = Vec::with_capacity(web.len() / 2);
    for start in web.literals().filter(|literal| literal.holds()) {
        traces.push(suppose(survey, start, Technique::CellForcingChain, &rules, finds)?);
    }
    // Two cases make a chain without branches.
    for (index, group) in web.groups.iter().enumerate().filter(|&(index, _)| web.denials(index).len() > 2) {
        let technique = match group.split {
            Split::Cell(_) => Technique::CellForcingChain,
            _ => Technique::RegionForcingChain,
        };
        let cases: Vec<_> = web.denials(index).iter().map(|member| &traces[member.index() / 2]).collect();
        agreements(survey, technique, group.split, &cases, finds)?;
    }
    GO_ON
}

pub(in crate::engine::logic) fn dynamic(survey: &Survey<'_>, finds: &mut Finds) -> Flow {
    let (web, rules) = (survey.web(), Rules { across_digits: true, strong: ANYWHERE, dynamic: true, dead_ends: true });
    let technique = Technique::DynamicForcingChain;
    let mut traces = Vec::with_capacity(web.len());
    for start in web.literals() {
        traces.push(suppose(survey, start, technique, &rules, finds)?);
    }
    for (index, group) in web.groups.iter().enumerate() {
        let cases: Vec<_> = web.denials(index).iter().map(|member| &traces[member.opposite().index()]).collect();
        agreements(survey, technique, group.split, &cases, finds)?;
    }
    for literal in web.literals().filter(|literal| literal.holds()) {
        let cases = [&traces[literal.index()], &traces[literal.opposite().index()]];
        agreements(survey, technique, Split::Candidate(web.candidate(literal)), &cases, finds)?;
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
    survey: &'a Survey<'_>,
    start: Literal,
    technique: Technique,
    rules: &Rules,
    finds: &mut Finds,
) -> std::ops::ControlFlow<(), Trace<'a>> {
    unless_cancelled(survey)?;
    let trace = Trace::follow(survey.web(), start, rules, most_claims(technique.base(), finds));
    if let Some(clash) = trace.clash {
        let goals = [clash, clash.opposite()];
        let claims = goals.iter().filter_map(|&goal| trace.node(goal)).map(|node| trace.weight(node)).sum();
        let rank = rank(technique.base(), claims);
        if finds.wants(rank) {
            let evidence = Evidence::Contradiction(trace.proof(&goals));
            finds.offer_ranked(rank, concluding(technique, survey.web().claim(start.opposite()), evidence))?;
        }
    }
    std::ops::ControlFlow::Continue(trace)
}

/// Offers the claims that every case reaches.
fn agreements(
    survey: &Survey<'_>,
    technique: Technique,
    split: Split,
    cases: &[&Trace<'_>],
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
            finds.offer_ranked(rank, concluding(technique, survey.web().claim(goal), evidence))?;
        }
    }
    GO_ON
}
