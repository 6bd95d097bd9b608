//! Every way to fill a few cells.

use crate::engine::{Cell, Digit, DigitSet, Topology};

/// More cells have too many ways to try.
pub(super) const MOST_CELLS: usize = 4;

/// Keeps the candidates that some way uses. `next` says what may follow the digits chosen so far.
pub(super) fn try_all(
    cells: &[Cell],
    topology: &Topology,
    left: &mut [DigitSet],
    next: impl Fn(&[Digit]) -> DigitSet,
) -> bool {
    let mut sees = [[false; MOST_CELLS]; MOST_CELLS];
    for (at, &cell) in cells.iter().enumerate() {
        (0..at).for_each(|earlier| sees[at][earlier] = topology.sees(cell, cells[earlier]));
    }
    let chosen = [Digit::from_index(0); MOST_CELLS];
    let mut ways = Ways { left, sees, next, chosen, used: [DigitSet::EMPTY; MOST_CELLS] };
    let any = ways.go_on(0);
    let used = ways.used;
    left.copy_from_slice(&used[..cells.len()]);
    any
}

struct Ways<'a, F> {
    left: &'a [DigitSet],
    sees: [[bool; MOST_CELLS]; MOST_CELLS],
    next: F,
    chosen: [Digit; MOST_CELLS],
    used: [DigitSet; MOST_CELLS],
}

impl<F: Fn(&[Digit]) -> DigitSet> Ways<'_, F> {
    fn go_on(&mut self, at: usize) -> bool {
        let seen: DigitSet =
            (0..at).filter(|&earlier| self.sees[at][earlier]).map(|earlier| self.chosen[earlier]).collect();
        let mut digits = (self.left[at] & (self.next)(&self.chosen[..at])) - seen;
        if at + 1 < self.left.len() {
            for digit in digits.iter() {
                self.chosen[at] = digit;
                if !self.go_on(at + 1) {
                    digits = digits.without(digit);
                }
            }
        }
        self.used[at] = self.used[at] | digits;
        !digits.is_empty()
    }
}
