use super::board::Vector;

/// A vector of 32-bit lanes, four for each board that it holds. Arithmetic wraps.
pub(super) trait Lanes: Copy {
    /// One or two.
    const BOARDS: usize;

    /// A type that holds one board ignores the second.
    fn load(first: &Vector, second: &Vector) -> Self;
    fn store(self) -> [Vector; 2];
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn without(self, other: Self) -> Self;
    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    fn up<const BITS: i32>(self) -> Self;
    fn down<const BITS: i32>(self) -> Self;
    /// Each band's lane replaced by the next band's, and by the one after.
    fn next_bands(self) -> [Self; 2];
    /// A bit for each board whose lanes are all zero.
    fn zero_boards(self) -> u32;

    /// The same values. Marks the end of a stage of work, for a type that has to steer the compiler.
    #[inline(always)]
    fn stage<const N: usize>(vectors: [Self; N]) -> [Self; N] {
        vectors
    }

    #[inline(always)]
    fn splat(word: u32) -> Self {
        Self::load(&[word; 4], &[word; 4])
    }
}

/// Plain Rust, which the compiler turns into the vectors that every processor of the target has.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub(super) struct Portable(Vector);

impl Portable {
    #[inline(always)]
    fn zip(self, Self(b): Self, join: impl Fn(u32, u32) -> u32) -> Self {
        let Self(a) = self;
        Self([join(a[0], b[0]), join(a[1], b[1]), join(a[2], b[2]), join(a[3], b[3])])
    }
}

impl Lanes for Portable {
    const BOARDS: usize = 1;

    #[inline(always)]
    fn load(first: &Vector, _: &Vector) -> Self {
        Self(*first)
    }

    #[inline(always)]
    fn store(self) -> [Vector; 2] {
        [self.0; 2]
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self.zip(other, u32::wrapping_add)
    }

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self.zip(other, u32::wrapping_sub)
    }

    #[inline(always)]
    fn up<const BITS: i32>(self) -> Self {
        self.zip(self, |a, _| a << BITS)
    }

    #[inline(always)]
    fn down<const BITS: i32>(self) -> Self {
        self.zip(self, |a, _| a >> BITS)
    }

    #[inline(always)]
    fn next_bands(self) -> [Self; 2] {
        let [a, b, c, spare] = self.0;
        [Self([b, c, a, spare]), Self([c, a, b, spare])]
    }

    #[inline(always)]
    fn zero_boards(self) -> u32 {
        u32::from(self.0 == [0; 4])
    }

    /// The vectoriser works back only a few steps from values that are stored, and leaves the rest scalar.
    #[inline(always)]
    fn stage<const N: usize>(vectors: [Self; N]) -> [Self; N] {
        std::hint::black_box(vectors)
    }
}
