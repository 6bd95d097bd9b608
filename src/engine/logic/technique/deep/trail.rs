//! Follows a supposition, with help whenever singles run out, and weighs what it finds.
//!
//! Help first says only what it removes, which is quick. Why is worked out for the few removals that a result rests on.

use std::cell::OnceCell;

use super::board::{Board, State};
use super::numbers::Numbers;
use super::pattern;
use super::plain::{Reach, Refutation};
use crate::engine::Cancel;

/// What a chain may use besides singles. Each has all that those before it have.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Depth {
    Singles,
    Patterns,
    Chains,
    ForcingChains,
    /// Dynamic chains, of a depth of their own.
    Dynamic(&'static Depth),
}

/// A candidate, by number, taken to be true or false.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Literal {
    pub(super) number: u16,
    pub(super) holds: bool,
}

impl Literal {
    pub(super) const fn new(number: usize, holds: bool) -> Self {
        Self { number: number as u16, holds }
    }

    pub(super) const fn number(self) -> usize {
        self.number as usize
    }

    const fn index(self) -> usize {
        self.number() * 2 + self.holds as usize
    }
}

#[derive(Clone, Copy)]
pub(super) enum Why {
    Supposed,
    Rival(u16),
    LastOf(u16),
    /// By the help in this round.
    Help(u16),
}

#[derive(Clone, Copy)]
pub(super) enum Help {
    Pattern,
    PlainChain,
    Dynamic(Depth),
}

pub(super) struct Round {
    pub(super) state: State,
    pub(super) help: Help,
    /// For dynamic help, the cheapest way to each removal.
    arguments: OnceCell<Vec<(Argument, Burden)>>,
}

/// What a proof takes.
#[derive(Clone, Copy, Default)]
pub(super) struct Burden {
    /// As the scale counts them.
    pub(super) claims: usize,
    /// The candidates that were false before it began, and that it needs to be.
    pub(super) premises: Numbers,
}

/// Why a candidate is false: supposing it ends in a clash, or every case of a group rules it out.
#[derive(Clone, Copy)]
pub(super) struct Argument {
    pub(super) target: usize,
    pub(super) cases: Option<usize>,
}

/// All that a claim rests on, itself included.
#[derive(Clone, Copy, Default)]
pub(super) struct Support {
    pub(super) held: Numbers,
    pub(super) denied: Numbers,
    pub(super) outside: Numbers,
}

impl Support {
    pub(super) fn and(self, other: Self) -> Self {
        Self { held: self.held | other.held, denied: self.denied | other.denied, outside: self.outside | other.outside }
    }
}

/// What is worked out for a claim only when a result rests on it.
#[derive(Clone, Default)]
struct Weighed {
    support: OnceCell<Box<Support>>,
    help: OnceCell<Box<Burden>>,
}

pub(super) struct Trail<'a> {
    pub(super) board: &'a Board,
    cancel: &'a Cancel,
    /// What was open before the supposition.
    base: Numbers,
    pub(super) claims: Vec<(Literal, Why)>,
    pub(super) rounds: Vec<Round>,
    held: Numbers,
    denied: Numbers,
    /// The candidate that is both true and false. The trail ends there.
    pub(super) clash: Option<usize>,
    /// Each literal's place among the claims, and what is known of each claim.
    index: OnceCell<(Vec<u16>, Vec<Weighed>)>,
}

impl<'a> Trail<'a> {
    pub(super) fn follow(board: &'a Board, from: &State, supposed: usize, depth: Depth, cancel: &'a Cancel) -> Self {
        let (held, denied, claims) = (Numbers::EMPTY, Numbers::EMPTY, Vec::with_capacity(128));
        let mut trail = Self {
            board,
            cancel,
            base: from.open,
            claims,
            rounds: Vec::new(),
            held,
            denied,
            clash: None,
            index: OnceCell::new(),
        };
        let (mut counts, mut next) = (from.counts.clone(), 0);
        trail.hold(supposed, Why::Supposed);
        while trail.clash.is_none() {
            let Some(&(literal, _)) = trail.claims.get(next) else {
                let state = State { open: trail.base - trail.held - trail.denied, counts };
                let Some((help, removes)) = trail.help(&state, depth) else { break };
                trail.deny(removes, Why::Help(trail.rounds.len() as u16));
                counts = state.counts.clone();
                trail.rounds.push(Round { state, help, arguments: OnceCell::new() });
                continue;
            };
            next += 1;
            for group in board.groups_of(literal.number()).into_iter().filter(|_| !literal.holds) {
                counts[group] = counts[group].without(literal.number());
                if let Some(last) =
                    counts[group].last().filter(|&last| trail.clash.is_none() && !trail.held.contains(last))
                {
                    trail.hold(last, Why::LastOf(group as u16));
                }
            }
        }
        trail
    }

    /// A true candidate rules out its rivals at once, so the only clash is with one that is false already.
    fn hold(&mut self, number: usize, why: Why) {
        self.claims.push((Literal::new(number, true), why));
        self.held.insert(number);
        if self.denied.contains(number) {
            self.clash = Some(number);
        } else {
            self.deny((self.board.rivals[number] & self.base) - self.denied, Why::Rival(number as u16));
        }
    }

    fn deny(&mut self, numbers: Numbers, why: Why) {
        self.claims.extend(numbers.iter().map(|number| (Literal::new(number, false), why)));
        self.denied = self.denied | numbers;
    }

    /// The plainest help that removes anything.
    fn help(&self, state: &State, depth: Depth) -> Option<(Help, Numbers)> {
        if depth == Depth::Singles || self.cancel.is_cancelled() {
            return None;
        }
        let some = |help, removes: Numbers| (!removes.is_empty()).then_some((help, removes));
        let patterns =
            pattern::plainest(self.board, state).iter().fold(Numbers::EMPTY, |all, found| all | found.removes);
        some(Help::Pattern, patterns).or_else(|| match depth {
            Depth::Singles | Depth::Patterns => None,
            Depth::Chains | Depth::ForcingChains => {
                let reach = Reach::new(self.board, state);
                let forcing = || some(Help::PlainChain, reach.emptying(self.board, state));
                some(Help::PlainChain, reach.self_defeating(state))
                    .or_else(|| (depth == Depth::ForcingChains).then(forcing).flatten())
            }
            Depth::Dynamic(&inner) => {
                let sweep = Sweep::new(self.board, state, inner, self.cancel);
                some(Help::Dynamic(inner), sweep.arguments().map(|argument| argument.target).collect())
            }
        })
    }

    fn look_up(&self, literal: Literal) -> (Why, &Weighed) {
        let (places, weighed) = self.index.get_or_init(|| {
            let mut places = vec![0; 2 * self.board.candidates.len()];
            self.claims.iter().enumerate().for_each(|(at, (literal, _))| places[literal.index()] = at as u16);
            (places, vec![Weighed::default(); self.claims.len()])
        });
        let place = usize::from(places[literal.index()]);
        (self.claims[place].1, &weighed[place])
    }

    /// The cheapest way for a round's dynamic help to remove a candidate.
    pub(super) fn inner_argument(&self, round: &Round, depth: Depth, target: usize) -> Option<(Argument, Burden)> {
        let all = round.arguments.get_or_init(|| Sweep::new(self.board, &round.state, depth, self.cancel).cheapest());
        all.iter().copied().find(|(argument, _)| argument.target == target)
    }

    /// What it takes to show that help removes a candidate. `None` for any other cause.
    pub(super) fn burden_of_help(&self, target: usize) -> Option<&Burden> {
        let (Why::Help(round), weighed) = self.look_up(Literal::new(target, false)) else { return None };
        let (board, round) = (self.board, &self.rounds[usize::from(round)]);
        let resting_on = |claims, groups: &mut dyn Iterator<Item = usize>| {
            let members = groups.fold(Numbers::EMPTY, |all, group| all | board.groups[group].members);
            Burden { claims, premises: members - round.state.open }
        };
        let burden = || match round.help {
            Help::Pattern => {
                let found =
                    pattern::plainest(board, &round.state).into_iter().find(|it| it.removes.contains(target))?;
                Some(resting_on(0, &mut found.groups.into_iter()))
            }
            Help::PlainChain => {
                Refutation::find(board, &round.state, target).map(|it| resting_on(it.claims, &mut it.groups()))
            }
            Help::Dynamic(depth) => self.inner_argument(round, depth, target).map(|(_, burden)| burden),
        };
        // Only a cancelled search finds none, and its results are dropped.
        Some(weighed.help.get_or_init(|| Box::new(burden().unwrap_or_default())))
    }

    pub(super) fn support(&self, literal: Literal) -> Support {
        let (why, weighed) = self.look_up(literal);
        **weighed.support.get_or_init(|| {
            let own = Numbers::from_iter([literal.number()]);
            let (mut support, needed) = match why {
                Why::Supposed => (Support::default(), Numbers::EMPTY),
                Why::Rival(rival) => (self.support(Literal { number: rival, holds: true }), Numbers::EMPTY),
                Why::LastOf(group) => (Support::default(), self.board.groups[usize::from(group)].members - own),
                Why::Help(_) => {
                    (Support::default(), self.burden_of_help(literal.number()).map_or(Numbers::EMPTY, |it| it.premises))
                }
            };
            if literal.holds { &mut support.held } else { &mut support.denied }.insert(literal.number());
            support.outside = support.outside | (needed - self.base);
            Box::new(
                (needed & self.base)
                    .iter()
                    .fold(support, |all, cause| all.and(self.support(Literal::new(cause, false)))),
            )
        })
    }

    /// The scale counts the claims behind each goal apart, and each inner chain once.
    fn burden(&self, goals: &[Literal]) -> Burden {
        let supports = goals.iter().map(|&goal| self.support(goal));
        let own: usize = supports.clone().map(|support| support.held.len() + support.denied.len()).sum();
        let all = supports.fold(Support::default(), Support::and);
        let inner: usize = all.denied.iter().filter_map(|number| Some(self.burden_of_help(number)?.claims)).sum();
        Burden { claims: own + inner, premises: all.outside }
    }

    /// The claims that an argument needs of this trail. `None` if it has not got them.
    pub(super) fn goals(&self, argument: Argument) -> Option<Vec<Literal>> {
        match argument.cases {
            None => self.clash.map(|clash| vec![Literal::new(clash, false), Literal::new(clash, true)]),
            Some(_) => self.denied.contains(argument.target).then(|| vec![Literal::new(argument.target, false)]),
        }
    }
}

impl Argument {
    /// The candidates that it supposes.
    pub(super) fn suppositions(self, board: &Board, open: Numbers) -> Numbers {
        self.cases.map_or(Numbers::from_iter([self.target]), |group| board.groups[group].members & open)
    }

    /// `None` if the trails of its suppositions do not bear it out.
    pub(super) fn burden<'a>(
        self,
        board: &Board,
        open: Numbers,
        trails: impl Iterator<Item = &'a Trail<'a>>,
    ) -> Option<Burden> {
        let mut all = Burden {
            claims: 0,
            premises: self.cases.map_or(Numbers::EMPTY, |group| board.groups[group].members - open),
        };
        for trail in trails {
            let own = trail.burden(&trail.goals(self)?);
            all = Burden { claims: all.claims + own.claims, premises: all.premises | own.premises };
        }
        Some(all)
    }
}

/// The trail of every open candidate.
pub(super) struct Sweep<'a> {
    board: &'a Board,
    open: Numbers,
    trails: Vec<Option<Trail<'a>>>,
}

impl<'a> Sweep<'a> {
    pub(super) fn new(board: &'a Board, state: &State, depth: Depth, cancel: &'a Cancel) -> Self {
        let follow = |number| state.open.contains(number).then(|| Trail::follow(board, state, number, depth, cancel));
        Self { board, open: state.open, trails: (0..board.candidates.len()).map(follow).collect() }
    }

    pub(super) fn arguments(&self) -> impl Iterator<Item = Argument> {
        let clashing =
            self.open.iter().filter(|&number| self.trails[number].as_ref().is_some_and(|it| it.clash.is_some()));
        let agreed =
            self.board.agreed(self.open, |member| self.trails[member].as_ref().map_or(Numbers::EMPTY, |it| it.denied));
        let by_cases = agreed
            .flat_map(|(group, targets)| targets.iter().map(move |target| Argument { target, cases: Some(group) }));
        clashing.map(|target| Argument { target, cases: None }).chain(by_cases)
    }

    /// For each candidate that can be removed, the argument with the fewest claims.
    pub(super) fn cheapest(&self) -> Vec<(Argument, Burden)> {
        let mut best: Vec<Option<(Argument, Burden)>> = vec![None; self.trails.len()];
        for argument in self.arguments() {
            let trails =
                argument.suppositions(self.board, self.open).iter().filter_map(|number| self.trails[number].as_ref());
            if let Some(burden) = argument.burden(self.board, self.open, trails)
                && best[argument.target].is_none_or(|(_, known)| burden.claims < known.claims)
            {
                best[argument.target] = Some((argument, burden));
            }
        }
        best.into_iter().flatten().collect()
    }
}
