//! Supposes each candidate in turn, and follows the bridges until one rules it out.

use super::graph::{BridgeGraph, By, Span};
use super::outcome::{common_rivals, rank_of_sets, step};
use crate::engine::logic::finds::{Finds, Flow, GO_ON, Rank};
use crate::engine::logic::survey::Survey;
use crate::engine::logic::technique::chain::rank;
use crate::engine::logic::{Blossom, Bond, Bridge, Evidence, Step, Technique};

/// A chain through more cells than this is no help to anyone.
const MOST_CELLS: usize = 30;

/// A way to a true end.
#[derive(Clone, Copy)]
struct Way {
    /// The way that leads up to this one's last bridge.
    before: Option<usize>,
    from: usize,
    span: Span,
    cells: usize,
}

/// Which chains a search is after.
struct Kind {
    technique: Technique,
    /// Every bridge is a set, and leads to the next by one digit.
    sets_only: bool,
    bridges: std::ops::RangeInclusive<usize>,
    /// By the cells that the chain goes through.
    rank: fn(usize) -> Rank,
}

/// The ways from one supposition, a bridge further at a time. An end is reached again only through fewer cells.
struct Walk<'a> {
    graph: &'a BridgeGraph,
    sets_only: bool,
    ways: Vec<Way>,
    /// For each end, the fewest cells through which it has been shown false, and true.
    fewest: Vec<[usize; 2]>,
}

impl<'a> Walk<'a> {
    /// Takes the first bridges, through at most so many cells.
    fn start(graph: &'a BridgeGraph, supposed: usize, sets_only: bool, most: usize) -> Self {
        let mut walk = Self { graph, sets_only, ways: Vec::new(), fewest: vec![[most + 1; 2]; graph.ends.len()] };
        walk.go_on_from(supposed, None, 0);
        walk
    }

    fn go_on_from(&mut self, end: usize, before: Option<usize>, cells: usize) {
        let ends = &self.graph.ends;
        for &from in ends[end].rivals.iter().filter(|&&from| !self.sets_only || ends[from].digit == ends[end].digit) {
            if cells + 1 >= self.fewest[from][0] {
                continue;
            }
            self.fewest[from][0] = cells + 1;
            for &span in ends[from].spans.iter().filter(|span| !self.sets_only || matches!(span.by, By::Set(_))) {
                if cells + span.cells < self.fewest[span.to][1] {
                    self.fewest[span.to][1] = cells + span.cells;
                    self.ways.push(Way { before, from, span, cells: cells + span.cells });
                }
            }
        }
    }

    fn bridges(&self, survey: &Survey<'_>, last: usize) -> Vec<Bridge> {
        let ways = std::iter::successors(Some(self.ways[last]), |way| Some(self.ways[way.before?]));
        let mut bridges: Vec<_> = ways.map(|way| self.graph.bridge(survey, way.from, way.span)).collect();
        bridges.reverse();
        bridges
    }
}

fn most_cells(rank: impl Fn(usize) -> Rank, finds: &Finds) -> usize {
    (1..=MOST_CELLS).take_while(|&cells| finds.wants(rank(cells))).count()
}

/// Without one, a chain is one of the plain kinds.
fn has_a_group(bridges: &[Bridge]) -> bool {
    let is_wide = |bridge: &Bridge| match &bridge.bond {
        Bond::Set(set) => set.cells.len() > 1,
        Bond::House(_) => bridge.from.cells.len() + bridge.to.cells.len() > 2,
    };
    bridges.iter().any(is_wide)
}

fn search(survey: &Survey<'_>, graph: &BridgeGraph, kind: &Kind, finds: &mut Finds) -> Flow {
    for supposed in 0..graph.candidates.len() {
        survey.unless_cancelled()?;
        let mut walk = Walk::start(graph, supposed, kind.sets_only, most_cells(kind.rank, finds));
        let own = &graph.ends[supposed];
        let refutes = |end: usize| own.rivals.contains(&end) && (!kind.sets_only || graph.ends[end].digit == own.digit);
        let mut latest = 0..walk.ways.len();
        for count in 1..=*kind.bridges.end() {
            let closing =
                latest.clone().filter(|&way| kind.bridges.contains(&count) && refutes(walk.ways[way].span.to));
            if let Some(way) = closing.min_by_key(|&way| walk.ways[way].cells) {
                let (rank, bridges) = ((kind.rank)(walk.ways[way].cells), walk.bridges(survey, way));
                if finds.wants(rank) && has_a_group(&bridges) {
                    finds.offer_ranked(rank, step(survey, kind.technique, bridges))?;
                }
            }
            for at in latest.clone().filter(|_| count < *kind.bridges.end()) {
                let Way { span, cells, .. } = walk.ways[at];
                walk.go_on_from(span.to, Some(at), cells);
            }
            latest = latest.end..walk.ways.len();
        }
    }
    GO_ON
}

pub(in crate::engine::logic) fn als_xy_wings(survey: &Survey<'_>, graph: &BridgeGraph, finds: &mut Finds) -> Flow {
    let rank = |cells| rank_of_sets(Technique::AlsXyWing, cells);
    search(survey, graph, &Kind { technique: Technique::AlsXyWing, sets_only: true, bridges: 3..=3, rank }, finds)
}

pub(in crate::engine::logic) fn als_chains(survey: &Survey<'_>, graph: &BridgeGraph, finds: &mut Finds) -> Flow {
    let rank = |cells| rank_of_sets(Technique::AlsChain, cells);
    search(survey, graph, &Kind { technique: Technique::AlsChain, sets_only: true, bridges: 4..=8, rank }, finds)
}

pub(in crate::engine::logic) fn grouped_chains(survey: &Survey<'_>, graph: &BridgeGraph, finds: &mut Finds) -> Flow {
    // Each cell counts as a link of a plain chain does.
    let rank = |cells| rank(Technique::GroupedChain.base(), 2 * cells + 2);
    search(survey, graph, &Kind { technique: Technique::GroupedChain, sets_only: false, bridges: 2..=12, rank }, finds)
}

pub(in crate::engine::logic) fn death_blossoms(survey: &Survey<'_>, graph: &BridgeGraph, finds: &mut Finds) -> Flow {
    let rank = |cells| rank_of_sets(Technique::DeathBlossom, cells);
    let count = graph.candidates.len();
    for supposed in 0..count {
        survey.unless_cancelled()?;
        let walk = Walk::start(graph, supposed, true, most_cells(rank, finds));
        // For each candidate, the smallest set that the supposition locks against it.
        let mut petals: Vec<Option<Way>> = vec![None; count];
        for way in &walk.ways {
            let end = &graph.ends[way.span.to];
            for &rival in end.rivals.iter().filter(|&&rival| rival < count && graph.ends[rival].digit == end.digit) {
                if petals[rival].is_none_or(|known| way.cells < known.cells) {
                    petals[rival] = Some(*way);
                }
            }
        }
        let mut petals = &petals[..];
        for stem in survey.open.iter() {
            let (own, rest) = petals.split_at(survey.candidates(stem).len());
            petals = rest;
            let cells: Option<usize> = own.iter().map(|way| Some(way.as_ref()?.cells)).sum();
            if let Some(rank) = cells.map(|cells| rank(cells + 1)).filter(|&rank| own.len() > 1 && finds.wants(rank)) {
                let outwards = |way: &Way| graph.bridge(survey, way.span.to, Span { to: way.from, ..way.span });
                let petals: Vec<Bridge> = own.iter().flatten().map(outwards).collect();
                let remove = common_rivals(survey, petals.iter().map(|petal| &petal.to));
                let evidence = Evidence::Blossom(Blossom { stem, petals });
                finds.offer_ranked(rank, Step::removing(Technique::DeathBlossom, remove, evidence))?;
            }
        }
    }
    GO_ON
}
