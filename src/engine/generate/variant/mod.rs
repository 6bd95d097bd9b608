//! Makes variants: draws rules that a random full grid obeys, then chooses givens by the variants' scale.
//!
//! What a seed gives is frozen, like the levels.

mod cages;
mod fill;
mod givens;
mod marks;
mod regions;
mod shape;
#[cfg(test)]
mod tests;

use super::GenerateError;
use super::fill::full_grid;
use super::seed::{Dice, Seed};
use crate::engine::rules::Diagonal;
use crate::engine::{Cancel, Grid, Level, Puzzle, Rule, Rules, Size, Variant};

impl Variant {
    /// The levels at which it can be generated at a size, easiest first. None above 9x9.
    pub(crate) fn levels(self, size: Size) -> &'static [Level] {
        if size <= Size::Nine { Level::offered(size) } else { &[] }
    }
}

/// Makes a puzzle of a variant that has one solution, grades at `level` and needs its rule.
pub(crate) fn generate_variant(
    variant: Variant,
    size: Size,
    level: Level,
    seed: Seed,
    cancel: &Cancel,
) -> Result<Puzzle, GenerateError> {
    if !variant.levels(size).contains(&level) {
        return Err(GenerateError::NotOffered { size, level });
    }
    let mut dice = Dice::labelled(seed, size, &format!("{} {}", variant.name(), level.name()));
    while !cancel.is_cancelled() {
        let solution = ruled_grid(variant, size, level, &mut dice);
        // A search that was cut short may have passed over the seed's true puzzle.
        if let Some(givens) = givens::choose(variant, &solution, level, &mut dice, cancel)
            && !cancel.is_cancelled()
        {
            let solution = solution.with_rules(givens.rules().clone());
            return Ok(Puzzle::proved(givens, solution));
        }
    }
    Err(GenerateError::Cancelled)
}

/// A random full grid with a variant's rules, drawn to suit a level. The size is 9x9 at most.
pub(super) fn ruled_grid(variant: Variant, size: Size, level: Level, dice: &mut Dice) -> Grid {
    loop {
        let grid = match variant {
            Variant::Diagonal => filled(size, vec![Diagonal::Falling.into(), Diagonal::Rising.into()], dice),
            Variant::Jigsaw => filled(size, vec![regions::draw(size, dice).into()], dice),
            Variant::Killer => drawn_on(full_grid(size, dice), |full| cages::draw(full, level, dice)),
            Variant::Thermo => drawn_on(full_grid(size, dice), |full| marks::thermometers(full, dice)),
            Variant::OddEven => drawn_on(full_grid(size, dice), |full| marks::parities(full, dice)),
        };
        if let Some(grid) = grid {
            return grid;
        }
    }
}

fn filled(size: Size, houses: Vec<Rule>, dice: &mut Dice) -> Option<Grid> {
    fill::under(Rules::new(size, houses).ok()?, dice)
}

fn drawn_on(full: Grid, draw: impl FnOnce(&Grid) -> Option<Vec<Rule>>) -> Option<Grid> {
    Some(full.with_rules(Rules::new(full.size(), draw(&full)?).ok()?))
}
