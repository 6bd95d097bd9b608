//! The choosing that sets, fish, wings and deadly patterns have in common.

use crate::engine::bits;
use crate::engine::logic::finds::{Flow, GO_ON};

/// Visits each choice of `count` masks, none of them empty, that have exactly `width` bits between them.
/// The visitor gets the indices as a mask, and the union.
pub(super) fn each_union(
    masks: &[u16; 16],
    count: usize,
    width: usize,
    mut visit: impl FnMut(u16, u16) -> Flow,
) -> Flow {
    let mut usable = 0;
    for (index, mask) in masks.iter().enumerate() {
        usable |= u16::from((1..=width as u16).contains(&(mask.count_ones() as u16))) << index;
    }
    Unions { masks, width: width as u32, visit: &mut visit }.extend(usable, count, 0, 0)
}

struct Unions<'a, F> {
    masks: &'a [u16; 16],
    width: u32,
    visit: &'a mut F,
}

impl<F: FnMut(u16, u16) -> Flow> Unions<'_, F> {
    fn extend(&mut self, mut usable: u16, wanted: usize, chosen: u16, union: u16) -> Flow {
        for index in bits(usable) {
            usable &= usable - 1;
            let (chosen, union) = (chosen | 1 << index, union | self.masks[index]);
            let width = union.count_ones();
            if wanted == 1 && width == self.width {
                (self.visit)(chosen, union)?;
            } else if wanted > 1 && width <= self.width && usable != 0 {
                self.extend(usable, wanted - 1, chosen, union)?;
            }
        }
        GO_ON
    }
}
