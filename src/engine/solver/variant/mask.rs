use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub};

/// A set of cells or of groups, by their numbers. Up to 9x9 two words hold them, and beyond that four.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Mask<const W: usize>([u64; W]);

impl<const W: usize> Mask<W> {
    pub(super) const EMPTY: Self = Self([0; W]);
    pub(super) const ROOM: usize = 64 * W;
    const ONLY: &[Self; 256] = &{
        let (mut masks, mut number) = ([Self::EMPTY; 256], 0);
        while number < Self::ROOM {
            masks[number].0[number / 64] = 1 << (number % 64);
            number += 1;
        }
        masks
    };

    #[inline(always)]
    pub(super) fn only(number: u8) -> Self {
        Self::ONLY[usize::from(number)]
    }

    #[inline(always)]
    pub(super) fn insert(&mut self, number: u8) {
        self.insert_if(true, number);
    }

    /// Without a branch, for a choice that cannot be predicted.
    #[inline(always)]
    pub(super) fn insert_if(&mut self, wanted: bool, number: u8) {
        *self |= Self(Self::only(number).0.map(|word| word & u64::from(wanted).wrapping_neg()));
    }

    #[inline(always)]
    pub(super) fn contains(&self, number: u8) -> bool {
        self.0[usize::from(number) / 64 % W] >> (number % 64) & 1 != 0
    }

    #[inline(always)]
    pub(super) fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub(super) fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Two words at a time, here and below, which the processor does without a branch.
    #[inline(always)]
    fn half(self, index: usize) -> u128 {
        u128::from(self.0[2 * index]) | u128::from(self.0[2 * index + 1]) << 64
    }

    /// The highest number, of a set that is not empty.
    #[inline(always)]
    pub(super) fn highest(self) -> u8 {
        let index = (1..W / 2).rfind(|&index| self.half(index) != 0).unwrap_or(0);
        (128 * index as u32 + (127 ^ self.half(index).leading_zeros())) as u8
    }
}

/// The numbers, lowest first.
impl<const W: usize> Iterator for Mask<W> {
    type Item = u8;

    #[inline(always)]
    fn next(&mut self) -> Option<u8> {
        let index = (0..W / 2).find(|&index| self.half(index) != 0)?;
        let half = self.half(index);
        let rest = half & (half - 1);
        (self.0[2 * index], self.0[2 * index + 1]) = (rest as u64, (rest >> 64) as u64);
        Some((128 * index as u32 + half.trailing_zeros()) as u8)
    }
}

impl<const W: usize> Default for Mask<W> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<const W: usize> FromIterator<u8> for Mask<W> {
    fn from_iter<I: IntoIterator<Item = u8>>(numbers: I) -> Self {
        let mut mask = Self::EMPTY;
        numbers.into_iter().for_each(|number| mask.insert(number));
        mask
    }
}

impl<const W: usize> BitAnd for Mask<W> {
    type Output = Self;
    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const W: usize> BitOr for Mask<W> {
    type Output = Self;
    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl<const W: usize> Sub for Mask<W> {
    type Output = Self;
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }
}

impl<const W: usize> BitAndAssign for Mask<W> {
    #[inline(always)]
    fn bitand_assign(&mut self, other: Self) {
        *self = *self & other;
    }
}

impl<const W: usize> BitOrAssign for Mask<W> {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}
