//! What one cell's candidates leave to another that is tied to it, as a table.

use crate::engine::rules::Relation;
use crate::engine::{Digit, DigitSet, Size};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Tie {
    pub(super) relation: Relation,
    /// Whether it leads from the relation's first cell to its second.
    pub(super) forwards: bool,
    /// Whether the two are peers as well.
    pub(super) differ: bool,
}

pub(super) struct Support {
    pub(super) tie: Tie,
    /// For the lower eight candidates, and for the upper.
    by_byte: [[u16; 256]; 2],
}

impl Support {
    pub(super) fn new(size: Size, tie: Tie) -> Self {
        let Tie { relation, forwards, differ } = tie;
        let holds = |from, to| if forwards { relation.holds(from, to) } else { relation.holds(to, from) };
        let partners: [DigitSet; 16] = std::array::from_fn(|index| {
            let from = Digit::from_index(index);
            size.digits().filter(|&to| holds(from, to) && !(differ && from == to)).collect()
        });
        let mut by_byte = [[0; 256]; 2];
        for (table, partners) in by_byte.iter_mut().zip(partners.chunks(8)) {
            for byte in 1..256_usize {
                table[byte] = table[byte & (byte - 1)] | partners[byte.trailing_zeros() as usize].bits();
            }
        }
        Self { tie, by_byte }
    }

    #[inline(always)]
    pub(super) fn of(&self, digits: u16) -> u16 {
        self.by_byte[0][usize::from(digits & 255)] | self.by_byte[1][usize::from(digits >> 8)]
    }
}
