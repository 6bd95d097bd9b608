//! Makes evidence of an argument, and of each piece of help that it rests on.

use super::board::{Board, State};
use super::numbers::Numbers;
use super::plain::Refutation;
use super::trail::{Argument, Depth, Help, Literal, Round, Support, Trail, Why};
use crate::engine::logic::finds::{Finds, Flow};
use crate::engine::logic::survey::Survey;
use crate::engine::logic::technique::chain::deep_rank;
use crate::engine::logic::technique::{fish, locked, subset};
use crate::engine::logic::{Cause, Claim, Evidence, Inference, Position, Rating, Split, Step, Technique};
use crate::engine::{Cancel, Candidate};

impl Depth {
    pub(super) fn technique(self) -> Technique {
        match self {
            Self::Singles => Technique::DynamicForcingChain,
            Self::Patterns => Technique::DynamicForcingChainPlus,
            _ => Technique::NestedForcingChain,
        }
    }

    /// The rating of the shortest chain.
    pub(super) fn base(self) -> Rating {
        self.technique().base().plus(match self {
            Self::ForcingChains => 5,
            Self::Dynamic(_) => 10,
            _ => 0,
        })
    }
}

/// A proof is told in a position that has lost its premises, and no other candidates.
pub(super) struct Prover<'a> {
    pub(super) board: &'a Board,
    pub(super) position: Position,
    pub(super) cancel: &'a Cancel,
}

impl Prover<'_> {
    /// `None` if the argument does not hold.
    pub(super) fn step(&self, state: &State, argument: Argument, depth: Depth) -> Option<Step> {
        let follow = |supposed| Trail::follow(self.board, state, supposed, depth, self.cancel);
        let trails: Vec<Trail<'_>> = argument.suppositions(self.board, state.open).iter().map(follow).collect();
        let burden = argument.burden(self.board, state.open, trails.iter())?;
        let mut proofs: Vec<_> =
            trails.iter().map(|trail| self.proof(trail, &trail.goals(argument)?)).collect::<Option<_>>()?;
        let evidence = match argument.cases {
            Some(group) => Evidence::Cases(self.board.groups[group].split, proofs),
            None => Evidence::Contradiction(proofs.pop()?),
        };
        let step = Step::removing(depth.technique(), vec![self.board.candidates[argument.target]], evidence);
        Some(step.rated(deep_rank(depth.base(), burden.claims).rating))
    }

    fn proof(&self, trail: &Trail<'_>, goals: &[Literal]) -> Option<Vec<Inference>> {
        let support = goals.iter().map(|&goal| trail.support(goal)).fold(Support::default(), Support::and);
        let is_needed =
            |literal: Literal| if literal.holds { support.held } else { support.denied }.contains(literal.number());
        let inference = |&(literal, why): &(Literal, Why)| {
            let cause = match why {
                Why::Supposed => Cause::Supposed,
                Why::Rival(rival) => Cause::Rival(self.board.candidates[usize::from(rival)]),
                Why::LastOf(group) => self.last_of(group.into(), literal.number()),
                Why::Help(round) => self.lemma(trail, &trail.rounds[usize::from(round)], literal.number())?,
            };
            Some(self.inference(literal.number(), literal.holds, cause))
        };
        trail.claims.iter().filter(|(literal, _)| is_needed(*literal)).map(inference).collect()
    }

    fn inference(&self, number: usize, holds: bool, cause: Cause) -> Inference {
        Inference { claim: Claim { candidate: self.board.candidates[number], holds }, cause }
    }

    fn present(&self, numbers: Numbers) -> Vec<Candidate> {
        numbers.iter().map(|number| self.board.candidates[number]).filter(|&it| self.position.has(it)).collect()
    }

    fn last_of(&self, group: usize, number: usize) -> Cause {
        let group = &self.board.groups[group];
        let others = self.present(group.members - Numbers::from_iter([number]));
        match group.split {
            Split::House(house, _) => Cause::LastPlace(house, others),
            _ => Cause::LastDigit(others),
        }
    }

    fn lemma(&self, trail: &Trail<'_>, round: &Round, target: usize) -> Option<Cause> {
        let premises = self.present(trail.burden_of_help(target)?.premises);
        let inner = Prover { position: self.position.without(&premises), ..*self };
        let step = match round.help {
            Help::Pattern => inner.pattern(self.board.candidates[target]),
            Help::PlainChain => {
                Refutation::find(self.board, &round.state, target).map(|found| inner.plain(&found, target))
            }
            Help::Dynamic(depth) => inner.step(&round.state, trail.inner_argument(round, depth, target)?.0, depth),
        };
        Some(Cause::Lemma(Box::new(step?), premises))
    }

    /// The usual searches find it again, with its usual evidence.
    fn pattern(&self, target: Candidate) -> Option<Step> {
        let searches: [fn(&Survey<'_>, &mut Finds) -> Flow; 5] =
            [locked::pointing, locked::claiming, subset::hidden::<2>, subset::naked::<2>, fish::find::<2>];
        let survey = Survey::new(&self.position, self.cancel);
        searches.into_iter().find_map(|search| {
            let mut finds = Finds::all();
            let _ = search(&survey, &mut finds);
            let step = finds.into_steps().into_iter().find(|step| step.remove.contains(&target))?;
            Some(Step { remove: vec![target], ..step })
        })
    }

    fn plain(&self, refutation: &Refutation, supposed: usize) -> Step {
        let mut proof = vec![self.inference(supposed, true, Cause::Supposed)];
        let mut add = |inference: Inference| {
            if proof.iter().all(|earlier| earlier.claim != inference.claim) {
                proof.push(inference);
            }
        };
        let ruled_out = |number, by: usize| self.inference(number, false, Cause::Rival(self.board.candidates[by]));
        for link in &refutation.forced {
            add(ruled_out(link.partner, link.before));
            add(self.inference(link.number, true, self.last_of(link.group, link.number)));
        }
        refutation.ends.iter().for_each(|&(end, by)| add(ruled_out(end, by)));
        let mut technique = Technique::AlternatingChain;
        if let (Some(group), Some(&(last, _))) = (refutation.emptied, refutation.ends.last()) {
            proof.push(self.inference(last, true, self.last_of(group, last)));
            technique = match self.board.groups[group].split {
                Split::House(..) => Technique::RegionForcingChain,
                _ => Technique::CellForcingChain,
            };
        }
        let step = Step::removing(technique, vec![self.board.candidates[supposed]], Evidence::Contradiction(proof));
        step.rated(deep_rank(technique.base(), refutation.claims).rating)
    }
}
