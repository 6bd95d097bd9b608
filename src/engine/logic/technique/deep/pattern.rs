//! The patterns that a chain may use: pointing and claiming, hidden and naked pairs, and X-wings.

use super::board::{Board, State};
use super::numbers::Numbers;
use crate::engine::logic::Split;

/// What a pattern removes, and the groups that make it.
pub(super) struct Pattern {
    pub(super) removes: Numbers,
    pub(super) groups: [usize; 2],
}

/// In the order in which they are tried.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Pair {
    Hidden,
    Naked,
    XWing,
}

impl Pair {
    fn of(a: Split, b: Split) -> Option<Self> {
        match (a, b) {
            (Split::Cell(_), Split::Cell(_)) => Some(Self::Naked),
            (Split::House(a, _), Split::House(b, _)) if a == b => Some(Self::Hidden),
            (Split::House(a, first), Split::House(b, second)) if first == second => {
                (a.is_row() && b.is_row() || a.is_column() && b.is_column()).then_some(Self::XWing)
            }
            _ => None,
        }
    }
}

/// All the instances of the plainest pattern that removes anything.
pub(super) fn plainest(board: &Board, state: &State) -> Vec<Pattern> {
    let locked = board.agreed(state.open, |member| board.rivals[member]);
    let locked: Vec<_> = locked.map(|(group, removes)| Pattern { removes, groups: [group; 2] }).collect();
    if !locked.is_empty() {
        return locked;
    }
    let pairs = pairs(board, state);
    let plainest = pairs.iter().map(|(kind, _)| *kind).min();
    pairs.into_iter().filter(|(kind, _)| Some(*kind) == plainest).map(|(_, pattern)| pattern).collect()
}

/// Two groups of two, each member of which is the rival of one in the other group.
fn pairs(board: &Board, state: &State) -> Vec<(Pair, Pattern)> {
    let twos = (0..board.groups.len()).filter(|&group| state.counts[group].len() == 2);
    let paired = twos.clone().fold(Numbers::EMPTY, |all, group| all | board.groups[group].members) & state.open;
    let mut found = Vec::new();
    for group in twos {
        let mut members = (board.groups[group].members & state.open).iter();
        let (Some(a), Some(b)) = (members.next(), members.next()) else { continue };
        for c in (board.rivals[a] & paired).iter().filter(|&c| c != b) {
            for (other, d) in
                state.partners(board, c).filter(|&(other, d)| group < other && d != a && board.rivals[b].contains(d))
            {
                let in_line =
                    |x: usize, y: usize| board.groups_of[x][2..].iter().any(|own| board.groups_of[y].contains(own));
                let kind = Pair::of(board.groups[group].split, board.groups[other].split);
                let Some(kind) = kind.filter(|&kind| kind != Pair::XWing || in_line(a, c) && in_line(b, d)) else {
                    continue;
                };
                let removes = ((board.rivals[a] & board.rivals[c]) | (board.rivals[b] & board.rivals[d])) & state.open;
                found.extend((!removes.is_empty()).then_some((kind, Pattern { removes, groups: [group, other] })));
            }
        }
    }
    found
}
