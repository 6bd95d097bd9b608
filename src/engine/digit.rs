use std::fmt;
use std::num::NonZeroU8;
use std::ops::{BitAnd, BitOr, Sub};

/// A value from 1 to 16, written 1-9 then A-G.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(NonZeroU8);

impl Digit {
    /// The digit with this value, if it is from 1 to 16.
    pub const fn new(value: u8) -> Option<Self> {
        match NonZeroU8::new(value) {
            Some(value) if value.get() <= 16 => Some(Self(value)),
            _ => None,
        }
    }

    /// The value, from 1.
    pub const fn get(self) -> u8 {
        self.0.get()
    }

    pub(crate) const fn from_index(index: usize) -> Self {
        Self(NonZeroU8::MIN.saturating_add(index as u8 & 15))
    }

    pub(crate) const fn index(self) -> usize {
        self.get() as usize - 1
    }

    pub(crate) fn from_char(symbol: char) -> Option<Self> {
        // Arithmetic rather than a match or a table, here and below, so that a whole line converts in a few vectors.
        let byte = u8::try_from(symbol).unwrap_or(0);
        let (number, letter) = (byte.wrapping_sub(b'0'), (byte | 0x20).wrapping_sub(b'a'));
        NonZeroU8::new(number * u8::from(number < 10) + letter.wrapping_add(10) * u8::from(letter < 7)).map(Self)
    }

    pub(crate) const fn to_char(self) -> char {
        self.get().wrapping_add(if self.get() < 10 { b'0' } else { b'A' - 10 }) as char
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_char().fmt(f)
    }
}

/// Any of the digits, one bit each from bit 0.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct DigitSet(u16);

impl DigitSet {
    pub(crate) const EMPTY: Self = Self(0);

    pub(crate) const fn only(digit: Digit) -> Self {
        Self(1 << digit.index())
    }

    pub(crate) const fn from_bits(bits: u16) -> Self {
        Self(bits)
    }

    pub(crate) const fn bits(self) -> u16 {
        self.0
    }

    pub(crate) const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(crate) const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) const fn contains(self, digit: Digit) -> bool {
        self.0 & Self::only(digit).0 != 0
    }

    pub(crate) const fn with(self, digit: Digit) -> Self {
        Self(self.0 | Self::only(digit).0)
    }

    pub(crate) const fn without(self, digit: Digit) -> Self {
        Self(self.0 & !Self::only(digit).0)
    }

    pub(crate) const fn toggled(self, digit: Digit) -> Self {
        Self(self.0 ^ Self::only(digit).0)
    }

    pub(crate) const fn first(self) -> Option<Digit> {
        if self.is_empty() { None } else { Some(Digit::from_index(self.0.trailing_zeros() as usize)) }
    }

    /// The digits from `low` to `high`, which may lie beyond any digit.
    pub(crate) fn between(low: i32, high: i32) -> Self {
        let up_to = |value: i32| ((1_u32 << value.clamp(0, 16)) - 1) as u16;
        Self(up_to(high) & !up_to(low - 1))
    }

    /// The value of the lowest digit; 17 if there is none.
    pub(crate) const fn lowest(self) -> i32 {
        self.0.trailing_zeros() as i32 + 1
    }

    /// The value of the highest digit; 0 if there is none.
    pub(crate) const fn highest(self) -> i32 {
        16 - self.0.leading_zeros() as i32
    }

    /// Every digit that is greater than one of these.
    pub(crate) const fn above_lowest(self) -> Self {
        Self(self.0 ^ self.0.wrapping_neg())
    }

    /// Every digit that is less than one of these.
    pub(crate) fn below_highest(self) -> Self {
        Self::between(1, self.highest() - 1)
    }

    pub(crate) fn sum(self) -> u16 {
        self.iter().map(|digit| u16::from(digit.get())).sum()
    }

    pub(crate) fn iter(mut self) -> impl Iterator<Item = Digit> + Clone {
        std::iter::from_fn(move || {
            let digit = self.first()?;
            self.0 &= self.0 - 1;
            Some(digit)
        })
    }
}

impl FromIterator<Digit> for DigitSet {
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> Self {
        digits.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl BitAnd for DigitSet {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for DigitSet {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for DigitSet {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
