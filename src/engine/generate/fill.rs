use super::seed::Dice;
use crate::engine::solver::{Cover, Need};
use crate::engine::{Grid, Size};

/// A random full grid. Starting afresh at a dead end is quicker than backtracking out of it.
pub(in crate::engine) fn full_grid(size: Size, dice: &mut Dice) -> Grid {
    let empty = Cover::new(&Grid::empty(size));
    loop {
        if let Some(grid) = empty.clone().and_then(|cover| fill(cover, size, dice)) {
            return grid;
        }
    }
}

fn fill(mut cover: Cover, size: Size, dice: &mut Dice) -> Option<Grid> {
    let mut singles = Vec::new();
    for need in size.cells().map(Need::of_cell) {
        let choices = cover.choices(need) as usize;
        if choices > 0 {
            let candidate = cover.candidates(need).nth(dice.below(choices))?;
            cover.assume(candidate, &mut singles).ok()?;
        }
    }
    Some(cover.grid())
}
