use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::engine::{Level, Size};

/// Picks a puzzle: the same seed, size and level give the same one on every platform.
///
/// ```
/// use sudoku_steps::engine::Seed;
///
/// assert_eq!(Seed::new(1).nth(0), Seed::new(1));
/// assert_ne!(Seed::new(1).nth(1), Seed::new(2).nth(0));
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Seed(u64);

impl Seed {
    /// The seed with this number.
    pub const fn new(number: u64) -> Self {
        Self(number)
    }

    /// A fresh seed from the operating system's randomness.
    pub fn random() -> Self {
        Self(rand::random())
    }

    /// The seed that everyone shares on a date.
    pub(crate) const fn daily(year: i16, month: i8, day: i8) -> Self {
        Self(scramble(
            u64::from_be_bytes(*b"day:\0\0\0\0")
                | (year as u16 as u64) << 16
                | (month as u8 as u64) << 8
                | day as u8 as u64,
        ))
    }

    /// The seed for one puzzle of a batch, so that the puzzles can be made in any order. The first is this seed itself.
    pub const fn nth(self, index: u64) -> Self {
        Self(self.0 ^ scramble(index))
    }

    /// The next of a sequence of unrelated seeds.
    pub(crate) const fn next(self) -> Self {
        Self(scramble(self.0.wrapping_add(0x9e37_79b9_7f4a_7c15)))
    }
}

/// SplitMix64's finaliser: one-to-one, keeps 0, and sends neighbours far apart.
const fn scramble(mut bits: u64) -> u64 {
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

/// Random choices from a seed. ChaCha's words are fixed by its standard, but `rand` may change how it turns them into
/// ranges and shuffles, so that is done here.
pub(in crate::engine) struct Dice(ChaCha8Rng);

impl Dice {
    /// Size and level are part of the key, or one day's puzzles would all have the same solution.
    pub(in crate::engine) fn new(seed: Seed, size: Size, level: Level) -> Self {
        Self::labelled(seed, size, level.name())
    }

    /// The label, of up to 23 bytes, tells kinds of puzzle apart.
    pub(super) fn labelled(seed: Seed, size: Size, label: &str) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.0.to_le_bytes());
        key[8] = size.side() as u8;
        key[9..][..label.len()].copy_from_slice(label.as_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// For the small bounds of a grid, the bias is under one in ten million.
    pub(in crate::engine) fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    pub(in crate::engine) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
