//! Two sets that cannot both hold a digit: the W-wing, and the XZ rule.

use super::graph::{AlmostLocked, BridgeGraph};
use super::outcome::{rank_of_sets, step};
use crate::engine::logic::finds::{Finds, Flow, GO_ON};
use crate::engine::logic::survey::Survey;
use crate::engine::logic::{Bond, Bridge, Node, Technique};
use crate::engine::{Cell, CellSet, Digit, DigitSet};

pub(in crate::engine::logic) fn w_wings(survey: &Survey<'_>, finds: &mut Finds) -> Flow {
    for a in survey.pairs.iter() {
        let pair = survey.candidates(a);
        let apart = (survey.pairs - survey.topology.peers(a)).iter();
        for b in apart.filter(|&b| a < b && survey.candidates(b) == pair) {
            for (digit, link) in pair.iter().filter_map(|digit| Some((digit, pair.without(digit).first()?))) {
                if !survey.seeing(CellSet::from_iter([a, b]), digit).is_empty()
                    && let Some(middle) = bridge_between(survey, [a, b], link)
                {
                    let tip = |cell| AlmostLocked {
                        house: survey.topology.box_of(cell),
                        cells: CellSet::from_iter([cell]),
                        digits: pair,
                    };
                    let bridges = vec![tip(a).bridge(survey, digit, link), middle, tip(b).bridge(survey, link, digit)];
                    finds.offer(step(survey, Technique::WWing, bridges))?;
                }
            }
        }
    }
    GO_ON
}

/// The house with the fewest places for a digit, each of which sees one of the two cells.
fn bridge_between(survey: &Survey<'_>, cells: [Cell; 2], digit: Digit) -> Option<Bridge> {
    let [near, far] = cells.map(|cell| survey.topology.peers(cell));
    let houses = survey.topology.houses().iter().map(|&house| (house, survey.places_in(house, digit)));
    let parted =
        houses.filter(|(_, places)| places.is_within(near | far) && !places.is_within(near) && !places.is_within(far));
    let (house, places) = parted.min_by_key(|(_, places)| places.len())?;
    let node = |cells: CellSet| Node { digit, cells: cells.to_vec() };
    Some(Bridge { from: node(places & near), to: node(places - near), bond: Bond::House(house) })
}

pub(in crate::engine::logic) fn als_xz(survey: &Survey<'_>, graph: &BridgeGraph, finds: &mut Finds) -> Flow {
    let ends_of = |set: usize| graph.ends_of_sets[set].iter().map(|&end| &graph.ends[end]);
    let telling: Vec<DigitSet> = (0..graph.sets.len()).map(|set| ends_of(set).map(|end| end.digit).collect()).collect();
    // Two single cells would be a naked pair.
    for (at, &large) in graph.sets.iter().enumerate().filter(|(_, set)| set.cells.len() > 1) {
        survey.unless_cancelled()?;
        for (other_at, &small) in graph.sets[..at].iter().enumerate() {
            let shared = telling[at] & telling[other_at];
            if shared.without(shared.first().unwrap_or(Digit::from_index(0))).is_empty() {
                continue;
            }
            let rank = rank_of_sets(Technique::AlsXz, large.cells.len() + small.cells.len());
            if !finds.wants(rank) {
                break;
            }
            let is_shared = |end: &&super::graph::End| shared.contains(end.digit);
            let both = ends_of(at).filter(is_shared).zip(ends_of(other_at).filter(is_shared));
            let mut links = both.clone().filter(|(a, b)| b.cells.is_within(a.sight)).map(|(a, _)| a.digit);
            let Some(link) = links.next() else { continue };
            let removable = both.clone().find(|(a, b)| a.digit != link && !(a.sight & b.sight).is_empty());
            if let Some(digit) = links.next().or(removable.map(|(a, _)| a.digit)) {
                let bridges = vec![small.bridge(survey, digit, link), large.bridge(survey, link, digit)];
                finds.offer_ranked(rank, step(survey, Technique::AlsXz, bridges))?;
            }
        }
    }
    GO_ON
}
