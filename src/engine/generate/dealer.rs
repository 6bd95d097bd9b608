//! Puzzles for several players, so that no two get the same.

use std::collections::HashSet;

use super::Seed;
use crate::engine::{Grid, Puzzle};

/// So many repeats in a row, and a kind is taken to have no more puzzles.
pub(super) const MOST_REPEATS: usize = 10_000;

/// Hands out a seed's puzzles, each once for as long as there are new ones.
pub(crate) struct Dealer {
    seed: Seed,
    drawn: u64,
    dealt: HashSet<Grid>,
}

impl Dealer {
    pub(crate) fn new(seed: Seed) -> Self {
        Self::after([], seed)
    }

    /// One that passes over puzzles which are in someone's hands already.
    pub(crate) fn after(dealt: impl IntoIterator<Item = Grid>, seed: Seed) -> Self {
        Self { seed, drawn: 0, dealt: dealt.into_iter().collect() }
    }

    pub(crate) fn hand<E>(&mut self, count: usize, make: impl Fn(Seed) -> Result<Puzzle, E>) -> Result<Vec<Puzzle>, E> {
        let (mut hand, mut repeats) = (Vec::new(), 0);
        while hand.len() < count {
            let puzzle = make(self.seed.nth(self.drawn))?;
            self.drawn += 1;
            if repeats == MOST_REPEATS {
                self.dealt.clear();
            }
            let is_new = self.dealt.insert(puzzle.givens().clone());
            repeats = if is_new { 0 } else { repeats + 1 };
            hand.extend(is_new.then_some(puzzle));
        }
        Ok(hand)
    }
}
