//! A random full grid for houses of any shape.

use crate::engine::generate::seed::Dice;
use crate::engine::{Cell, Digit, DigitSet, Grid, Rules, Size, Topology};

/// Some regions cannot be filled at all, and starting afresh is quicker than proving it.
const MOST_DEAD_ENDS: usize = 60;

/// Each cell's candidates, by its slot. A filled cell has none.
type Candidates = [DigitSet; Size::Nine.side() * 16];

pub(super) fn under(rules: Rules, dice: &mut Dice) -> Option<Grid> {
    let (size, topology) = (rules.size(), rules.topology());
    let mut search = Search { topology, dice, grid: Grid::under(rules.clone()), dead_ends: 0 };
    let mut empty: Vec<Cell> = size.cells().collect();
    // The cells of further houses have the least choice, so they choose first.
    empty.sort_by_key(|&cell| !topology.extra_houses().iter().any(|&house| topology.area(house).contains(cell)));
    search.fill(&[size.all_digits(); _], &mut empty).then_some(search.grid)
}

struct Search<'a> {
    topology: &'a Topology,
    dice: &'a mut Dice,
    grid: Grid,
    dead_ends: usize,
}

impl Search<'_> {
    fn fill(&mut self, candidates: &Candidates, empty: &mut [Cell]) -> bool {
        let Some((at, mut digits)) = self.tightest(candidates, empty) else { return true };
        empty.swap(0, at);
        let cell = empty[0];
        while self.dead_ends < MOST_DEAD_ENDS
            && let Some(digit) = digits.iter().nth(self.dice.below(digits.len()))
        {
            digits = digits.without(digit);
            self.grid.set(cell, Some(digit));
            if self.fill(&self.placing(cell, digit, *candidates), &mut empty[1..]) {
                return true;
            }
        }
        self.dead_ends += usize::from(candidates[cell.slot()].len() != 1);
        false
    }

    fn placing(&self, cell: Cell, digit: Digit, mut candidates: Candidates) -> Candidates {
        candidates[cell.slot()] = DigitSet::EMPTY;
        self.topology
            .peers(cell)
            .iter()
            .for_each(|peer| candidates[peer.slot()] = candidates[peer.slot()].without(digit));
        candidates
    }

    /// The place among the empty cells of the one with the least choice, and its choices.
    fn tightest(&self, candidates: &Candidates, empty: &[Cell]) -> Option<(usize, DigitSet)> {
        let mut best = (0, candidates[empty.first()?.slot()]);
        let mut fewest = best.1.len();
        for (at, digits) in empty.iter().map(|cell| candidates[cell.slot()]).enumerate() {
            if fewest <= 1 {
                return Some(best);
            } else if digits.len() < fewest {
                (best, fewest) = ((at, digits), digits.len());
            }
        }
        for &house in self.topology.houses().iter().filter(|_| fewest > 1) {
            let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
            for digits in self.topology.cells_of(house).map(|cell| candidates[cell.slot()]) {
                (once, twice) = (once | digits, twice | (once & digits));
            }
            if let Some(digit) = (once - twice).first() {
                let is_place =
                    |cell: &Cell| self.topology.area(house).contains(*cell) && candidates[cell.slot()].contains(digit);
                return Some((empty.iter().position(is_place)?, DigitSet::only(digit)));
            }
        }
        Some(best)
    }
}
