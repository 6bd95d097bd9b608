//! Puzzles with an exact number of gaps, at a level or at none in particular.
//!
//! What a seed gives is frozen, like the levels.

use std::ops::RangeInclusive;

use super::dig::{Dig, Singles};
use super::quarry::{dig_out, first_carved, is_well_posed, level_up_to, shuffled_cells, widen};
use super::seed::{Dice, Seed};
use crate::engine::{Cancel, Grid, Level, Puzzle, Size};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Gapped {
    size: Size,
    gaps: usize,
    level: Option<Level>,
}

impl Gapped {
    /// The error is the gaps that can be had instead. The level must be on offer at the size.
    pub(crate) fn new(size: Size, gaps: usize, level: Option<Level>) -> Result<Self, RangeInclusive<usize>> {
        let offered = Self::offered(size, level);
        if offered.contains(&gaps) { Ok(Self { size, gaps, level }) } else { Err(offered) }
    }

    /// At 4x4, all that exist. Elsewhere, those that come up within about a second: beyond them, each further gap
    /// makes puzzles many times rarer.
    pub(crate) fn offered(size: Size, level: Option<Level>) -> RangeInclusive<usize> {
        use Level::*;
        match (size, level) {
            (Size::Four, None) => 0..=12,
            (Size::Four, Some(Easy)) => 0..=*Easy.empty_cells_of_4x4().end(),
            (Size::Four, Some(level)) => level.empty_cells_of_4x4(),
            (Size::Six, None | Some(Easy)) => 0..=28,
            (Size::Six, Some(Medium)) => 12..=27,
            (Size::Six, Some(_)) => 11..=27,
            (Size::Nine, None | Some(Easy)) => 0..=60,
            (Size::Nine, Some(Medium | Hard)) => 12..=59,
            (Size::Nine, Some(Expert)) => 15..=59,
            (Size::Nine, Some(Master)) => 24..=58,
            (Size::Twelve, None | Some(Easy)) => 0..=100,
            (Size::Twelve, Some(Medium | Hard)) => 15..=99,
            (Size::Twelve, Some(_)) => 21..=99,
            (Size::Sixteen, None | Some(Easy)) => 0..=167,
            (Size::Sixteen, Some(Medium)) => 17..=166,
            (Size::Sixteen, Some(Hard)) => 29..=166,
            (Size::Sixteen, Some(_)) => 45..=164,
        }
    }

    pub(crate) fn size(self) -> Size {
        self.size
    }

    pub(crate) fn gaps(self) -> usize {
        self.gaps
    }

    pub(crate) fn level(self) -> Option<Level> {
        self.level
    }

    /// `None` only if cancelled.
    pub(crate) fn puzzle(self, seed: Seed, cancel: &Cancel) -> Option<Puzzle> {
        let label = format!("{} {}", self.gaps, self.level.map_or("gaps", Level::name));
        first_carved(self.size, Dice::labelled(seed, self.size, &label), cancel, |solution, dice| {
            Some(self.carve(solution, dice, cancel)?).filter(|givens| givens.empty_count() == self.gaps)
        })
    }

    /// One attempt on one full grid, which may miss the number of gaps.
    fn carve(self, solution: &Grid, dice: &mut Dice, cancel: &Cancel) -> Option<Grid> {
        // The gaps of a 4x4 settle its level.
        match self.level.filter(|_| self.size != Size::Four) {
            None => {
                let gentle = widen(solution, solution, self.gaps, Singles::HiddenAndNaked, dice);
                Some(dig_out(&gentle, solution, self.gaps, dice, cancel))
            }
            Some(Level::Easy) => Some(widen(solution, solution, self.gaps, Singles::Hidden, dice)),
            Some(level) => {
                let givens = self.dig_to(level, solution, dice, cancel)?;
                self.fill_back(givens, level, solution, dice, cancel)
            }
        }
    }

    /// Digs until both the level and the gaps are reached, never passing the level.
    fn dig_to(self, level: Level, solution: &Grid, dice: &mut Dice, cancel: &Cancel) -> Option<Grid> {
        let easier = if level == Level::Medium { Singles::Hidden } else { Singles::HiddenAndNaked };
        let (mut dig, mut reached) = (Dig::new(solution), false);
        for cell in shuffled_cells(self.size, dice) {
            if reached && dig.hole_count() >= self.gaps {
                break;
            }
            let spot = [self.size.index(cell)];
            if dig.try_remove(&spot, easier) {
                continue;
            }
            let mut harder = dig.givens(solution);
            harder.set(cell, None);
            if is_well_posed(&harder, cancel)
                && let Some(new_level) = level_up_to(level, &harder, cancel)
            {
                dig.remove(&spot);
                reached = new_level == level;
            }
        }
        reached.then(|| dig.givens(solution))
    }

    /// Fills the gaps that are too many, where that keeps the level.
    fn fill_back(
        self,
        mut givens: Grid,
        level: Level,
        solution: &Grid,
        dice: &mut Dice,
        cancel: &Cancel,
    ) -> Option<Grid> {
        let is_at_level = |givens: &Grid| level_up_to(level, givens, cancel) == Some(level);
        for cell in shuffled_cells(self.size, dice) {
            if givens.empty_count() > self.gaps && givens.get(cell).is_none() {
                givens.set(cell, solution.get(cell));
                if !is_at_level(&givens) {
                    givens.set(cell, None);
                }
            }
        }
        Some(givens).filter(is_at_level)
    }
}
