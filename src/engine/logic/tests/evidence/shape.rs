//! The choices that the evidence of a pattern of several parts points to, if it describes them truly.

use super::pattern::{cells_in, digits_in, in_cells, naked, require};
use super::rules::{Choice, Rules};
use crate::engine::logic::{Bond, Bridge, Claim, Colouring, Evidence, Fish, Linked, Node, SueDeCoq, Upshot};
use crate::engine::{Candidate, Cell, Digit, DigitSet};

pub(super) fn choices(rules: Rules<'_>, evidence: &Evidence, claim: Claim) -> Option<Vec<Choice>> {
    match evidence {
        Evidence::Finned(fish, fins) => finned(rules, fish, fins, claim.candidate.cell),
        Evidence::Colouring(colouring) => coloured(rules, colouring),
        Evidence::SueDeCoq(pattern) => sue_de_coq(rules, pattern),
        Evidence::Linked(chain) => linked(rules, chain, claim.candidate.digit),
        Evidence::Blossom(blossom) => {
            let stem = rules.in_cell(blossom.stem)?;
            let locks =
                |(&own, petal): (&Candidate, &Bridge)| petal.from.candidates().all(|it| rules.are_rivals(own, it));
            require(stem.len() == blossom.petals.len() && stem.iter().zip(&blossom.petals).all(locks))?;
            [Some(stem)].into_iter().chain(blossom.petals.iter().map(|petal| ends_of(rules, petal))).collect()
        }
        _ => None,
    }
}

fn finned(rules: Rules<'_>, fish: &Fish, fins: &[Cell], target: Cell) -> Option<Vec<Choice>> {
    let choices: Vec<_> = fish.bases.iter().map(|&base| rules.in_house(base, fish.digit)).collect::<Option<_>>()?;
    let count = |cell, houses: &[_]| houses.iter().filter(|&&house| rules.lies_in(cell, house)).count();
    let is_fin = |&cell: &Cell| count(cell, &fish.covers) == 0 || count(cell, &fish.bases) > 1;
    require(
        fish.bases.len() == fish.covers.len()
            && cells_in(&choices.concat()).into_iter().filter(is_fin).eq(fins.to_vec()),
    )?;
    require(
        fins.iter().all(|&fin| rules.sees(fin, target)) && count(target, &fish.covers) > count(target, &fish.bases),
    )?;
    Some(choices)
}

fn coloured(rules: Rules<'_>, Colouring { digit, clusters, upshot }: &Colouring) -> Option<Vec<Choice>> {
    let mut choices = Vec::new();
    for cluster in clusters {
        let team_of = |cell: &Cell| cluster.teams.iter().position(|team| team.contains(cell));
        for link in &cluster.links {
            let places = rules.in_house(link.house, *digit)?;
            require(places.len() == 2 && [&link.from, &link.to].iter().all(|end| cells_in(&places).contains(&end[0])))?;
            require(team_of(&link.from[0])? != team_of(&link.to[0])?)?;
            choices.push(places);
        }
        require(cluster.teams.concat().len() == cluster.links.len() + 1)?;
    }
    let first_team = |cluster: usize| clusters.get(cluster).map(|cluster| &cluster.teams[0]);
    let sees_team = |these: &[Cell], those: &[Cell]| these.iter().any(|&a| those.iter().any(|&b| rules.sees(a, b)));
    require(match *upshot {
        Upshot::Trap => clusters.len() == 1,
        Upshot::Wrap([a, b]) => first_team(0)?.contains(&a) && first_team(0)?.contains(&b) && rules.sees(a, b),
        Upshot::Clash([a, b]) => first_team(0)?.contains(&a) && first_team(1)?.contains(&b) && rules.sees(a, b),
        Upshot::Cornered => clusters.get(1)?.teams.iter().all(|team| sees_team(&clusters[0].teams[0], team)),
    })?;
    Some(choices)
}

fn sue_de_coq(rules: Rules<'_>, SueDeCoq { crossing, line, in_box }: &SueDeCoq) -> Option<Vec<Choice>> {
    let shared = digits_in(&in_cells(rules, crossing)?.concat());
    for (set, other) in [(line, in_box), (in_box, line)] {
        require(set.cells.iter().chain(crossing).all(|&cell| rules.lies_in(cell, set.house)))?;
        let [own, theirs] = [set, other].map(|set| in_cells(rules, &set.cells).map(|all| digits_in(&all.concat())));
        require(set.digits == own? | (shared - theirs?))?;
    }
    in_cells(rules, &[&line.cells[..], &in_box.cells, crossing].concat())
}

/// Both ends of a bridge, if its bond does need one of them.
fn ends_of(rules: Rules<'_>, Bridge { from, to, bond }: &Bridge) -> Option<Choice> {
    let mut ends: Choice = from.candidates().chain(to.candidates()).collect();
    let mut needed = match bond {
        Bond::House(house) => rules.in_house(*house, from.digit)?,
        Bond::Set(set) => {
            require(from.digit != to.digit && set.digits.contains(from.digit) && set.digits.contains(to.digit))?;
            let all = naked(rules, set, 1, DigitSet::EMPTY)?.concat().into_iter();
            all.filter(|own| [from.digit, to.digit].contains(&own.digit)).collect()
        }
    };
    ends.sort_unstable();
    needed.sort_unstable();
    (ends == needed).then_some(ends)
}

fn linked(rules: Rules<'_>, Linked { bridges, is_loop }: &Linked, digit: Digit) -> Option<Vec<Choice>> {
    let rules_out = |a: &Node, b: &Node| a.candidates().all(|a| b.candidates().all(|b| rules.are_rivals(a, b)));
    require(bridges.windows(2).all(|two| rules_out(&two[0].to, &two[1].from)))?;
    require(!is_loop || rules_out(&bridges.last()?.to, &bridges.first()?.from))?;
    let mut choices = Vec::new();
    for bridge in bridges {
        choices.push(ends_of(rules, bridge)?);
        // A set can no more lack the removed digit and an end than it can lack both ends.
        if let Bond::Set(set) = &bridge.bond
            && set.digits.contains(digit)
        {
            let places: Choice =
                in_cells(rules, &set.cells)?.concat().into_iter().filter(|it| it.digit == digit).collect();
            let ends = [&bridge.from, &bridge.to].into_iter().filter(|end| end.digit != digit);
            choices.extend(ends.map(|end| end.candidates().chain(places.clone()).collect::<Choice>()));
        }
    }
    Some(choices)
}
