//! Puzzles that practise one technique, and have an exact number of gaps.
//!
//! What a seed gives is frozen, like the levels.

use super::dig::Singles;
use super::quarry::{dig_out, first_carved, shuffled_cells, widen};
use super::seed::{Dice, Seed};
use crate::engine::logic::{Rehearsal, is_enough, singles_are_enough};
use crate::engine::{
    Cancel, Candidate, Grid, Level, Position, Puzzle, Rating, Size, Technique, TechniqueSet, grade_within,
};

/// A kind of puzzle whose easiest solution uses `technique` and nothing but what is `known`. If the scale has the
/// technique, the puzzle cannot do without it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Practice {
    pub(crate) size: Size,
    pub(crate) gaps: usize,
    pub(crate) technique: Technique,
    pub(crate) known: TechniqueSet,
}

impl Practice {
    /// `None` only if cancelled. The caller makes sure that such puzzles exist.
    pub(crate) fn puzzle(self, seed: Seed, cancel: &Cancel) -> Option<Puzzle> {
        let dice = Dice::labelled(seed, self.size, self.technique.name());
        first_carved(self.size, dice, cancel, |solution, dice| self.carve(solution, dice, cancel))
    }

    /// The level of every such puzzle. `None` if the scale lacks the technique, and so gets round it in many ways.
    pub(crate) fn level(self) -> Option<Level> {
        self.technique.is_on_the_scale().then(|| Level::of(self.size, self.gaps, self.ceiling()))
    }

    /// Whether givens that have one solution are of this kind.
    pub(crate) fn accepts(self, givens: &Grid, cancel: &Cancel) -> bool {
        if givens.empty_count() != self.gaps {
            return false;
        }
        if self.technique <= Technique::HiddenSingle {
            let grade = grade_within(givens, self.ceiling(), cancel);
            return grade.is_some_and(|grade| grade.hardest() == Some(self.technique));
        }
        let others = self.known - TechniqueSet::only(self.technique);
        let is_needed = || !is_enough(others, givens, cancel) && is_enough(self.known, givens, cancel);
        // A harder form of an earlier technique can nearly always stand in for one that the scale lacks.
        self.is_met_by(&self.rehearse(Position::new(givens).with_givens(givens), cancel))
            && (!self.technique.is_on_the_scale() || is_needed())
    }

    fn is_met_by(self, rehearsal: &Rehearsal) -> bool {
        rehearsal.first_use.is_some() && rehearsal.stuck_at.is_none() && (rehearsal.used - self.known).is_empty()
    }

    /// The hardest step allowed: the technique in its plainest form, or else a short chain.
    fn ceiling(self) -> Rating {
        match self.technique {
            Technique::HiddenSingle => *Level::Easy.ratings().end(),
            Technique::AlternatingChain => Rating::from_tenths(72),
            Technique::FrankenFish | Technique::MutantFish => Rating::from_tenths(64),
            Technique::GroupedChain => Rating::from_tenths(75),
            technique => technique.base(),
        }
    }

    fn rehearse(self, position: Position, cancel: &Cancel) -> Rehearsal {
        match self.technique.is_on_the_scale() {
            true => Rehearsal::of(position, self.technique, self.ceiling(), cancel),
            false => Rehearsal::among(self.known, position, self.technique, self.ceiling(), cancel),
        }
    }

    /// One attempt on one full grid.
    fn carve(self, solution: &Grid, dice: &mut Dice, cancel: &Cancel) -> Option<Grid> {
        if self.technique <= Technique::HiddenSingle {
            return self.build_on(solution, solution, dice, cancel);
        }
        self.narrow_down(&dig_out(solution, solution, self.size.area(), dice, cancel), solution, dice, cancel)
    }

    /// Gives away one digit of a hard puzzle after another, as long as each leaves it turning on the technique or on
    /// something harder. Few puzzles need a given technique as they come, but many can be brought to.
    fn narrow_down(self, hard: &Grid, solution: &Grid, dice: &mut Dice, cancel: &Cancel) -> Option<Grid> {
        let rehearse_if_hard = |position: Position| {
            let is_too_easy = self.technique != Technique::NakedSingle && singles_are_enough(position.clone());
            (!is_too_easy).then(|| self.rehearse(position, cancel))
        };
        let mut best = rehearse_if_hard(Position::new(hard).with_givens(hard))?;
        let cells = shuffled_cells(self.size, dice).into_iter();
        let mut reveals = cells.filter_map(|cell| Some(Candidate { cell, digit: solution.get(cell)? }));
        loop {
            let crux = best.first_use.as_ref().or(best.stuck_at.as_ref())?;
            if self.is_met_by(&best)
                && let Some(givens) = self.build_on(&crux.grid(), solution, dice, cancel)
            {
                return Some(givens);
            }
            let try_with = |reveal| {
                let mut position = crux.clone();
                position.place(reveal);
                rehearse_if_hard(position)
            };
            let is_as_good =
                |tried: &Rehearsal| tried.first_use.is_some() || (best.first_use.is_none() && tried.stuck_at.is_some());
            best = reveals.by_ref().filter(|&reveal| crux.has(reveal)).filter_map(try_with).find(is_as_good)?;
        }
    }

    /// Makes up the number of gaps with cells that hidden singles put back, so that the solution leads to `crux`.
    fn build_on(self, crux: &Grid, solution: &Grid, dice: &mut Dice, cancel: &Cancel) -> Option<Grid> {
        Some(widen(crux, solution, self.gaps, Singles::Hidden, dice)).filter(|givens| self.accepts(givens, cancel))
    }
}
