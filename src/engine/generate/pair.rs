use crate::engine::Size;

/// The positions of two cells that change places when the grid is turned upside down, or of the centre twice.
#[derive(Clone, Copy)]
pub(super) struct Pair(pub(super) [usize; 2]);

impl Pair {
    pub(super) fn all(size: Size) -> impl Iterator<Item = Self> {
        (0..size.area().div_ceil(2)).map(move |index| Self([index, size.area() - 1 - index]))
    }

    pub(super) fn cells(&self) -> &[usize] {
        &self.0[usize::from(self.0[0] == self.0[1])..]
    }
}
