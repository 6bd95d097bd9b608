//! The lines in which a chain is told, as data: what each says, and which earlier ones it names as its grounds.
//!
//! That a digit rules out its rivals in a cell, row, column or box goes without a line of its own.

use crate::engine::logic::{Cause, Claim, Inference, Source, Step};
use crate::engine::{Candidate, House, RuleKind};

pub(super) struct Line<'a> {
    pub(super) claim: Claim,
    pub(super) ground: Ground<'a>,
    /// The candidates that it takes to be false.
    pub(super) premises: &'a [Candidate],
    /// The lines that it names, in order.
    pub(super) rests_on: Vec<usize>,
}

#[derive(Clone, Copy)]
pub(super) enum Ground<'a> {
    Supposed,
    /// It is all that is left in its cell, or in this house.
    Last(Option<House>),
    /// Nothing is left in its cell, or for its digit in this house.
    Emptied(Option<House>),
    /// A variant's rule forbids it, with this candidate true.
    Rule(RuleKind, Candidate),
    Lemma(&'a Step),
}

pub(super) struct Script<'a> {
    pub(super) proof: &'a [Inference],
    pub(super) lines: Vec<Line<'a>>,
}

impl<'a> Script<'a> {
    /// `rule_between` gives the variant's rule by which two rivals are rivals, if it takes one.
    pub(super) fn new(proof: &'a [Inference], rule_between: impl Fn(Candidate, Candidate) -> Option<RuleKind>) -> Self {
        let mut script = Self { proof, lines: Vec::new() };
        for &Inference { claim, ref cause } in proof {
            let (ground, premises) = match cause {
                Cause::Supposed => (Ground::Supposed, &[][..]),
                Cause::LastDigit(premises) => (Ground::Last(None), &premises[..]),
                Cause::LastPlace(house, premises) => (Ground::Last(Some(*house)), &premises[..]),
                Cause::Lemma(step, premises) => (Ground::Lemma(step), &premises[..]),
                Cause::Rival(rival) => match rule_between(*rival, claim.candidate) {
                    Some(kind) => (Ground::Rule(kind, *rival), &[][..]),
                    None => continue,
                },
                Cause::Clue(rival, clue) => match &clue.source {
                    Source::Rule(rule) => (Ground::Rule(rule.kind(), *rival), &[][..]),
                    _ => unreachable!("a chain's clues are rules"),
                },
            };
            let by_rule = if let Ground::Rule(_, rival) = ground { script.saying(rival, true) } else { None };
            let rests_on = premises.iter().filter_map(|&gone| script.ruling_out(gone)).chain(by_rule);
            script.lines.push(Line { claim, ground, premises, rests_on: sorted(rests_on) });
        }
        script
    }

    pub(super) fn saying(&self, candidate: Candidate, holds: bool) -> Option<usize> {
        self.lines.iter().position(|line| line.claim == Claim { candidate, holds })
    }

    /// The true candidate that rules this one out, if one does.
    pub(super) fn rival(&self, candidate: Candidate) -> Option<Candidate> {
        self.proof.iter().find_map(|inference| match inference.cause {
            Cause::Rival(rival) | Cause::Clue(rival, _) if inference.claim.candidate == candidate => Some(rival),
            _ => None,
        })
    }

    fn ruling_out(&self, gone: Candidate) -> Option<usize> {
        self.saying(gone, false).or_else(|| self.saying(self.rival(gone)?, true))
    }

    /// A digit that is forced only to clash is better told as a cell or house that has nothing left.
    pub(super) fn ending_empty(mut self, clash: Candidate) -> Self {
        let forced = self.saying(clash, true).filter(|&at| at + 1 == self.lines.len());
        let is_supposed = self.saying(clash, false) == Some(0);
        if let (Some(at), Some(ruling_out), false) = (forced, self.ruling_out(clash), is_supposed)
            && let Ground::Last(house) = self.lines[at].ground
        {
            let line = &mut self.lines[at];
            line.ground = Ground::Emptied(house);
            line.rests_on = sorted(line.rests_on.iter().copied().chain([ruling_out]));
        }
        self
    }

    /// Whether a line just goes on from the one before. After a step within a step, that would be unclear.
    pub(super) fn follows_on(&self, at: usize) -> bool {
        at > 0 && self.lines[at].rests_on == [at - 1] && !matches!(self.lines[at - 1].ground, Ground::Lemma(_))
    }

    /// The lines that later ones must name.
    pub(super) fn named(&self) -> Vec<usize> {
        sorted((0..self.lines.len()).filter(|&at| !self.follows_on(at)).flat_map(|at| self.lines[at].rests_on.clone()))
    }
}

fn sorted(lines: impl Iterator<Item = usize>) -> Vec<usize> {
    std::collections::BTreeSet::from_iter(lines).into_iter().collect()
}
