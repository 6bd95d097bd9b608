//! Puzzles that practise one technique, and have an exact number of gaps.
//!
//! What a seed gives is frozen, like the levels.

use super::dig::{Dig, Singles};
use super::fill::full_grid;
use super::quarry::{dig_further, minimal, reveal_one};
use super::seed::{Dice, Seed};
use crate::engine::logic::{Rehearsal, is_enough};
use crate::engine::{Cancel, Grid, Level, Puzzle, Rating, Size, Technique, TechniqueSet, grade_within};

/// How often digits are given away, each time in another order, before a hard puzzle is dropped.
const DESCENTS: usize = 6;

/// A kind of puzzle whose easiest solution uses `technique`, cannot do without it, and uses nothing but what is `known`.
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
        let mut dice = Dice::labelled(seed, self.size, self.technique.name());
        while !cancel.is_cancelled() {
            let solution = full_grid(self.size, &mut dice);
            // A search that was cut short may have passed over the seed's true puzzle.
            if let Some(givens) = self.carve(&solution, &mut dice, cancel).filter(|_| !cancel.is_cancelled()) {
                return Some(Puzzle::proved(givens, solution));
            }
        }
        None
    }

    /// The level of every such puzzle.
    pub(crate) fn level(self) -> Level {
        Level::of(self.size, self.gaps, self.ceiling())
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
        matches!(self.rehearse(givens, cancel), Rehearsal { first_use: Some(_), stuck_at: None })
            && !is_enough(others, givens, cancel)
            && is_enough(self.known, givens, cancel)
    }

    /// The hardest step allowed: the technique in its plainest form, or else a short chain.
    fn ceiling(self) -> Rating {
        match self.technique {
            Technique::HiddenSingle => *Level::Easy.ratings().end(),
            Technique::XyChain | Technique::AlternatingChain => Rating::from_tenths(72),
            technique => technique.base(),
        }
    }

    fn rehearse(self, givens: &Grid, cancel: &Cancel) -> Rehearsal {
        Rehearsal::of(givens, self.known, self.technique, self.ceiling(), cancel)
    }

    /// One attempt on one full grid.
    fn carve(self, solution: &Grid, dice: &mut Dice, cancel: &Cancel) -> Option<Grid> {
        if self.technique <= Technique::HiddenSingle {
            return self.build_on(solution, solution, dice, cancel);
        }
        let hard = self.rehearse(&minimal(solution, dice, cancel), cancel);
        let descents = if hard.stuck_at.is_some() { DESCENTS } else { 1 };
        let start = hard.first_use.or(hard.stuck_at)?;
        (0..descents).find_map(|_| {
            let crux = self.descend(start.clone(), solution, dice, cancel)?;
            self.build_on(&crux, solution, dice, cancel)
        })
    }

    /// Gives digits away wherever the learner is lost, in search of a position that turns on the technique.
    fn descend(self, mut givens: Grid, solution: &Grid, dice: &mut Dice, cancel: &Cancel) -> Option<Grid> {
        loop {
            let lost_in = match self.rehearse(&givens, cancel) {
                Rehearsal { first_use: None, stuck_at: None } => return None,
                Rehearsal { first_use: Some(crux), stuck_at: None } if crux.empty_count() <= self.gaps => {
                    return Some(crux);
                }
                Rehearsal { first_use, stuck_at } => {
                    givens = first_use.or_else(|| stuck_at.clone())?;
                    stuck_at.unwrap_or_else(|| givens.clone())
                }
            };
            reveal_one(&mut givens, &lost_in, solution, dice);
        }
    }

    /// Makes up the number of gaps with cells that hidden singles put back, so that the solution leads to `crux`.
    fn build_on(self, crux: &Grid, solution: &Grid, dice: &mut Dice, cancel: &Cancel) -> Option<Grid> {
        let mut dig = Dig::down_to(crux, solution);
        dig_further(&mut dig, crux, self.gaps, Singles::Hidden, dice);
        Some(dig.givens(solution)).filter(|givens| self.accepts(givens, cancel))
    }
}
