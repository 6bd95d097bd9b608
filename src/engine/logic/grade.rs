//! How hard a whole puzzle is: its hardest step, when the easiest step is always taken.

use std::ops::RangeInclusive;

use super::sweep::{Reach, place_singles};
use super::technique::single::HIDDEN_IN_LINE;
use super::{Position, Rating, Technique, ladder};
use crate::engine::{Cancel, Grid, Level, Puzzle, Size};

/// What [`grade`] found.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Grade {
    rating: Rating,
    level: Level,
    hardest: Option<Technique>,
}

impl Grade {
    /// The rating of the hardest step; 0.0 for a grid that is already full.
    pub fn rating(self) -> Rating {
        self.rating
    }

    /// The level that the rating falls in. A 4x4 goes by its empty cells instead, since singles solve them all.
    pub fn level(self) -> Level {
        self.level
    }

    /// The technique of the hardest step; `None` for a grid that is already full.
    pub fn hardest(self) -> Option<Technique> {
        self.hardest
    }

    fn new(givens: &Grid, rating: Rating, hardest: Option<Technique>) -> Self {
        Self { rating, level: Level::of(givens.size(), givens.empty_count(), rating), hardest }
    }
}

impl Level {
    pub(crate) fn of(size: Size, gaps: usize, rating: Rating) -> Self {
        match size {
            Size::Four => Self::of_4x4(gaps),
            _ => Self::ALL.into_iter().find(|level| level.ratings().contains(&rating)).unwrap_or(Self::Master),
        }
    }

    /// The ratings of this level's puzzles, at every size but 4x4.
    pub(crate) const fn ratings(self) -> RangeInclusive<Rating> {
        let (lowest, highest) = match self {
            Self::Easy => (0, 15),
            Self::Medium => (16, 25),
            Self::Hard => (26, 40),
            Self::Expert => (41, 64),
            Self::Master => (65, Rating::TRIAL.tenths()),
        };
        Rating::from_tenths(lowest)..=Rating::from_tenths(highest)
    }
}

/// Solves a puzzle as a person would and reports its hardest step. `None` only if it was cancelled.
///
/// The scale is frozen: techniques that later versions learn change no grade below a trial.
///
/// ```
/// use sudoku_steps::engine::{Cancel, Level, Puzzle, Technique, grade};
///
/// let puzzle = Puzzle::new(".42.3....1.....4".parse()?)?;
/// let grade = grade(&puzzle, &Cancel::new()).expect("nobody cancels");
/// assert_eq!(grade.rating().to_string(), "1.2");
/// assert_eq!(grade.hardest(), Some(Technique::HiddenSingle));
/// assert_eq!(grade.level(), Level::Hard);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn grade(puzzle: &Puzzle, cancel: &Cancel) -> Option<Grade> {
    let stuck = || Grade::new(puzzle.givens(), Rating::TRIAL, Some(Technique::Trial));
    grade_within(puzzle.givens(), Rating::TRIAL, cancel).or_else(|| (!cancel.is_cancelled()).then(stuck))
}

/// A kind of single, as a sweep and as the scale know it.
struct Single {
    reach: Reach,
    rating: Rating,
    technique: Technique,
}

const SINGLES: [Single; 4] = [
    Single { reach: Reach::LastCell, rating: Technique::LastCell.base(), technique: Technique::LastCell },
    Single { reach: Reach::HiddenInBox, rating: Technique::HiddenSingle.base(), technique: Technique::HiddenSingle },
    Single { reach: Reach::HiddenInLine, rating: HIDDEN_IN_LINE, technique: Technique::HiddenSingle },
    Single { reach: Reach::Naked, rating: Technique::NakedSingle.base(), technique: Technique::NakedSingle },
];

/// Only singles are easier than this, and sweeps find those faster than the ladder does.
const FIRST_PATTERN: Technique = Technique::DirectPointing;

/// The grade, if steps rated at most `ceiling` fill the grid without a trial; `None` if not, or if cancelled.
///
/// The givens must have a solution. For a variant, or under a ceiling below 4.5, a grade proves that they have no
/// other; from there up the classic techniques take that for granted.
pub(crate) fn grade_within(givens: &Grid, ceiling: Rating, cancel: &Cancel) -> Option<Grade> {
    if !givens.rules().is_classic() {
        return grade_variant(givens, ceiling, cancel);
    }
    let mut position = Position::new(givens);
    let (mut rating, mut hardest) = (Rating::NONE, None);
    for single in SINGLES.iter().filter(|single| single.rating <= ceiling && single.technique < FIRST_PATTERN) {
        if place_singles(&mut position, single.reach) {
            (rating, hardest) = (single.rating, Some(single.technique));
        }
    }
    while !position.is_full() {
        if ceiling < FIRST_PATTERN.base() {
            return None;
        }
        let step = ladder::scale(&position).easiest(&position, FIRST_PATTERN, ceiling, cancel)?;
        if step.rating > rating {
            (rating, hardest) = (step.rating, Some(step.technique));
        }
        position.apply(&step);
        let hardest_so_far = SINGLES.iter().rfind(|single| single.rating <= rating)?;
        place_singles(&mut position, hardest_so_far.reach);
    }
    (!cancel.is_cancelled()).then(|| Grade::new(givens, rating, hardest))
}

fn grade_variant(givens: &Grid, ceiling: Rating, cancel: &Cancel) -> Option<Grade> {
    let mut position = Position::new(givens);
    let (mut rating, mut hardest) = (Rating::NONE, None);
    while !position.is_full() {
        // Once a chain has been needed, settling takes every step that is not one.
        let from = if rating >= Technique::XChain.base() { Technique::XChain } else { Technique::LastCell };
        let step = ladder::scale(&position).easiest(&position, from, ceiling, cancel)?;
        if step.rating > rating {
            (rating, hardest) = (step.rating, Some(step.technique));
        }
        position.apply(&step);
        settle(&mut position, rating, cancel);
    }
    (!cancel.is_cancelled()).then(|| Grade::new(givens, rating, hardest))
}

/// Takes every step of the scale up to a ceiling, chains apart, many at a time and in no particular order.
pub(crate) fn settle(position: &mut Position, ceiling: Rating, cancel: &Cancel) {
    let Some(single) = SINGLES.iter().rfind(|single| single.rating <= ceiling) else { return };
    loop {
        place_singles(position, single.reach);
        let steps =
            if position.is_full() { return } else { ladder::scale(position).harvest(position, ceiling, cancel) };
        if steps.is_empty() || cancel.is_cancelled() {
            return;
        }
        for step in &steps {
            if step.place.is_none_or(|place| position.has(place)) {
                position.apply(step);
            }
        }
    }
}
