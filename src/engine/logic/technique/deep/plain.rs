//! Plain chains within a supposition: each link rests on just the one before it.
//!
//! Such a chain can be read backwards, so every case of a group rules a candidate out just if it empties that group.

use super::board::{Board, State};
use super::numbers::Numbers;

/// For each candidate, all that chains rule out if it is true.
pub(super) struct Reach(Vec<Numbers>);

impl Reach {
    pub(super) fn new(board: &Board, state: &State) -> Self {
        // For each candidate in a group of two, all that is ruled out if it is false.
        let mut if_false = vec![Numbers::EMPTY; board.candidates.len()];
        let paired: Numbers =
            state.open.iter().filter(|&number| state.partners(board, number).next().is_some()).collect();
        for number in paired.iter() {
            let partners = state.partners(board, number);
            if_false[number] =
                partners.fold(Numbers::EMPTY, |all, (_, partner)| all | board.rivals[partner]) & state.open;
        }
        let mut done = Numbers::EMPTY;
        for number in paired.iter() {
            let (mut reached, mut followed) = (if_false[number], Numbers::from_iter([number]));
            while let Some(next) = ((reached & paired) - followed).iter().next() {
                reached = reached | if_false[next];
                followed.insert(next);
                if done.contains(next) {
                    followed = followed | if_false[next];
                }
            }
            if_false[number] = reached;
            done.insert(number);
        }
        let mut reach = vec![Numbers::EMPTY; board.candidates.len()];
        for number in state.open.iter() {
            let rivals = board.rivals[number] & state.open;
            reach[number] = (rivals & paired).iter().fold(rivals, |all, rival| all | if_false[rival]);
        }
        Self(reach)
    }

    /// The candidates that rule themselves out.
    pub(super) fn self_defeating(&self, state: &State) -> Numbers {
        state.open.iter().filter(|&number| self.0[number].contains(number)).collect()
    }

    /// The candidates that empty a group.
    pub(super) fn emptying(&self, board: &Board, state: &State) -> Numbers {
        board.agreed(state.open, |member| self.0[member]).fold(Numbers::EMPTY, |all, (_, own)| all | own)
    }
}

/// A candidate that becomes true, because the other member of its group is false by an earlier true one.
#[derive(Clone, Copy)]
pub(super) struct Forced {
    pub(super) number: usize,
    pub(super) group: usize,
    pub(super) partner: usize,
    pub(super) before: usize,
}

/// The shortest plain refutation of a candidate.
pub(super) struct Refutation {
    /// Causes first. The supposed candidate is not among them.
    pub(super) forced: Vec<Forced>,
    /// What cannot all be false, each with the true candidate that rules it out: the supposed one, or a whole group.
    pub(super) ends: Vec<(usize, usize)>,
    pub(super) emptied: Option<usize>,
    /// As the scale counts them.
    pub(super) claims: usize,
}

impl Refutation {
    pub(super) fn find(board: &Board, state: &State, supposed: usize) -> Option<Self> {
        // For each false candidate, the true one that rules it out, and the claims that it takes.
        let mut ruled_out: Vec<Option<(usize, usize)>> = vec![None; board.candidates.len()];
        let mut forcing: Vec<Option<Forced>> = vec![None; board.candidates.len()];
        let (mut queue, mut open) = (std::collections::VecDeque::from([(supposed, 1)]), state.open);
        while let Some((before, claims)) = queue.pop_front().filter(|_| open.contains(supposed)) {
            for partner in (board.rivals[before] & open).iter() {
                ruled_out[partner] = Some((before, claims + 1));
                for (group, number) in state.partners(board, partner) {
                    if number != supposed && forcing[number].is_none() {
                        forcing[number] = Some(Forced { number, group, partner, before });
                        queue.push_back((number, claims + 2));
                    }
                }
            }
            open = open - board.rivals[before];
        }
        let ends_in = |emptied: Option<usize>| {
            emptied.map_or(Numbers::from_iter([supposed]), |group| board.groups[group].members & state.open)
        };
        let claims_for = |emptied| ends_in(emptied).iter().map(|end| Some(ruled_out[end]?.1)).sum::<Option<usize>>();
        let emptied_groups =
            (0..board.groups.len()).filter(|&group| state.counts[group].len() > 2 && open.contains(supposed));
        let endings = [None].into_iter().chain(emptied_groups.map(Some));
        let (claims, emptied) = endings.filter_map(|emptied| Some((claims_for(emptied)?, emptied))).min()?;
        let ends: Vec<_> = ends_in(emptied).iter().filter_map(|end| Some((end, ruled_out[end]?.0))).collect();
        let mut forced = Vec::new();
        for &(_, last) in &ends {
            // A link that an earlier branch has taken is not told again.
            let back = std::iter::successors(forcing[last].take(), |link: &Forced| forcing[link.before].take());
            forced.extend(back.collect::<Vec<_>>().into_iter().rev());
        }
        Some(Self { forced, ends, emptied, claims })
    }

    pub(super) fn groups(&self) -> impl Iterator<Item = usize> {
        self.forced.iter().map(|link| link.group).chain(self.emptied)
    }
}
