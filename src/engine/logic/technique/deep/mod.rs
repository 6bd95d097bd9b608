//! Dynamic chains with patterns or other chains in them, for the classic puzzles that nothing else solves.
//!
//! As on Sudoku Explainer's scale, a depth is tried only when those before it remove nothing.

mod board;
mod numbers;
mod pattern;
mod plain;
mod proof;
mod trail;

use board::Board;
use proof::Prover;
use trail::{Argument, Depth, Sweep};

use super::chain::deep_rank;
use crate::engine::Candidate;
use crate::engine::logic::finds::{Finds, Flow, GO_ON, Rank};
use crate::engine::logic::survey::Survey;
use crate::engine::logic::{Split, Step, Technique};

const DEPTHS: [Depth; 7] = [
    Depth::Singles,
    Depth::Patterns,
    Depth::Chains,
    Depth::ForcingChains,
    Depth::Dynamic(&Depth::Singles),
    Depth::Dynamic(&Depth::Patterns),
    Depth::Dynamic(&Depth::Chains),
];

/// A removal that a chain proves. It is far quicker to follow a lead again in a later position than to find one.
#[derive(Clone, Copy)]
pub(in crate::engine::logic) struct Lead {
    pub(in crate::engine::logic) target: Candidate,
    pub(in crate::engine::logic) rank: Rank,
    cases: Option<Split>,
    depth: Depth,
}

impl Lead {
    pub(in crate::engine::logic) fn technique(self) -> Technique {
        self.depth.technique()
    }

    /// `None` if it no longer leads anywhere.
    pub(in crate::engine::logic) fn follow(self, survey: &Survey<'_>) -> Option<Step> {
        let board = Board::new(survey)?;
        let target = board.candidates.binary_search(&self.target).ok()?;
        let cases = match self.cases {
            Some(split) => Some(board.groups.iter().position(|group| group.split == split)?),
            None => None,
        };
        let prover = Prover { board: &board, position: survey.position.clone(), cancel: survey.cancel };
        let step = prover.step(&board.start(), Argument { target, cases }, self.depth);
        step.filter(|_| survey.unless_cancelled().is_continue())
    }
}

/// Every lead of the least depth that has any, the easiest first. There must be no single in the position.
pub(in crate::engine::logic) fn leads(survey: &Survey<'_>) -> Vec<Lead> {
    let Some(board) = Board::new(survey) else { return Vec::new() };
    let at_depth = |&depth: &Depth| {
        let arguments = Sweep::new(&board, &board.start(), depth, survey.cancel).cheapest();
        let lead = |(Argument { target, cases }, burden): (Argument, trail::Burden)| Lead {
            target: board.candidates[target],
            rank: deep_rank(depth.base(), burden.claims),
            cases: cases.map(|group| board.groups[group].split),
            depth,
        };
        arguments.into_iter().map(lead).collect::<Vec<_>>()
    };
    let mut each_depth = DEPTHS.iter().map(at_depth).take_while(|_| survey.unless_cancelled().is_continue());
    let mut leads = each_depth.find(|leads| !leads.is_empty()).unwrap_or_default();
    leads.sort_by_key(|lead| lead.rank);
    leads
}

/// The instances of either technique, where no plain dynamic chain applies.
pub(in crate::engine::logic) fn find(survey: &Survey<'_>, finds: &mut Finds) -> Flow {
    for lead in leads(survey).into_iter().filter(|lead| lead.depth > Depth::Singles) {
        if let Some(step) = finds.wants(lead.rank).then(|| lead.follow(survey)).flatten() {
            finds.offer_ranked(lead.rank, step)?;
        }
    }
    GO_ON
}
