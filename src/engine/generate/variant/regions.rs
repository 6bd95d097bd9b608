//! A jigsaw's regions: the boxes, after their neighbours have swapped cells for a while.

use super::shape::{Shape, opposite};
use crate::engine::generate::seed::Dice;
use crate::engine::rules::Jigsaw;
use crate::engine::{Cell, Size, Topology};

/// The regions of a 9x9 look the same upside down. Smaller grids have too few such layouts.
pub(super) fn draw(size: Size, dice: &mut Dice) -> Jigsaw {
    let classic = Topology::classic(size);
    let mut regions: Vec<Shape> = classic.boxes().iter().map(|&house| classic.cells_of(house).collect()).collect();
    let is_box = |region: &&Shape| region.extent() == (size.box_height(), size.box_width());
    while regions.iter().filter(is_box).count() > 1 {
        for _ in 0..3 * size.area() {
            if let Some(swapped) = swap(&regions, size, dice) {
                regions = swapped;
            }
        }
    }
    Jigsaw { regions: regions.iter().map(|region| region.cells().collect()).collect() }
}

fn swap(regions: &[Shape], size: Size, dice: &mut Dice) -> Option<Vec<Shape>> {
    let (first, second) = (regions[dice.below(regions.len())], regions[dice.below(regions.len())]);
    let mut pick = |cells: Shape| cells.cells().nth(dice.below(cells.len()));
    let (a, b) = (pick((first & second.grown()) - second)?, pick(second & first.grown())?);
    let mut regions = regions.to_vec();
    exchange(&mut regions, a, b);
    if size == Size::Nine {
        let (c, d) = (opposite(a, size), opposite(b, size));
        if [c, d].iter().any(|cell| [a, b].contains(cell)) {
            return None;
        }
        exchange(&mut regions, c, d);
    }
    regions.iter().all(|&region| is_shapely(region, size)).then_some(regions)
}

fn exchange(regions: &mut [Shape], a: Cell, b: Cell) {
    let both = Shape::from_iter([a, b]);
    for region in regions.iter_mut().filter(|region| (**region & both).len() == 1) {
        *region = (*region - both) | (both - *region);
    }
}

/// In one piece, not just a row or a column, and on a 9x9 with a body rather than all arms.
fn is_shapely(region: Shape, size: Size) -> bool {
    let is_line = || region.extent().0 == 1 || region.extent().1 == 1;
    region.is_connected() && if size == Size::Nine { region.perimeter() <= 18 } else { !is_line() }
}
