//! How hard a whole puzzle is: its hardest step, when the easiest step is always taken.

use std::ops::RangeInclusive;

use super::survey::Survey;
use super::sweep::{Reach, place_singles};
use super::technique::deep;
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
            Self::Master => (65, Rating::HIGHEST.tenths()),
        };
        Rating::from_tenths(lowest)..=Rating::from_tenths(highest)
    }
}

/// Solves a puzzle as a person would and reports its hardest step. `None` only if it was cancelled.
///
/// The scale is frozen: techniques that later versions learn change no grade below a trial. The hardest puzzles
/// known take seconds.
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
    let givens = puzzle.givens();
    let climb = Climb::of(givens, Rating::TRIAL, cancel).deepened(cancel);
    let trial = Grade::new(givens, Rating::TRIAL, Some(Technique::Trial));
    (!cancel.is_cancelled()).then(|| climb.grade(givens).unwrap_or(trial))
}

/// The level that [`grade`] would give, without waiting for the rating of a master puzzle.
pub(crate) fn level_of(puzzle: &Puzzle, cancel: &Cancel) -> Option<Level> {
    let grade = grade_within(puzzle.givens(), *Level::Expert.ratings().end(), cancel);
    let beyond = Level::of(puzzle.size(), puzzle.givens().empty_count(), Rating::TRIAL);
    (!cancel.is_cancelled()).then(|| grade.map_or(beyond, Grade::level))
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
    Climb::of(givens, ceiling, cancel).grade(givens).filter(|_| !cancel.is_cancelled())
}

/// How far the scale gets, and the hardest step on the way.
struct Climb {
    position: Position,
    rating: Rating,
    hardest: Option<Technique>,
}

impl Climb {
    fn of(givens: &Grid, ceiling: Rating, cancel: &Cancel) -> Self {
        let mut climb = Self { position: Position::new(givens), rating: Rating::NONE, hardest: None };
        match givens.rules().is_classic() {
            true => climb.classic(ceiling, cancel),
            false => climb.variant(ceiling, cancel),
        }
        climb
    }

    fn grade(&self, givens: &Grid) -> Option<Grade> {
        self.position.is_full().then(|| Grade::new(givens, self.rating, self.hardest))
    }

    fn note(&mut self, rating: Rating, technique: Technique) {
        if rating > self.rating {
            (self.rating, self.hardest) = (rating, Some(technique));
        }
    }

    /// Takes the easiest step from a technique on, if there is one.
    fn step(&mut self, from: Technique, ceiling: Rating, cancel: &Cancel) -> bool {
        let is_worth_a_look = !self.position.is_full() && from.base() <= ceiling;
        let easiest = || ladder::scale(&self.position).easiest(&self.position, from, ceiling, cancel);
        let Some(step) = is_worth_a_look.then(easiest).flatten() else { return false };
        self.note(step.rating, step.technique);
        self.position.apply(&step);
        true
    }

    fn classic(&mut self, ceiling: Rating, cancel: &Cancel) {
        for single in SINGLES.iter().filter(|single| single.rating <= ceiling && single.technique < FIRST_PATTERN) {
            if place_singles(&mut self.position, single.reach) {
                self.note(single.rating, single.technique);
            }
        }
        while self.step(FIRST_PATTERN, ceiling, cancel) {
            if let Some(hardest_so_far) = SINGLES.iter().rfind(|single| single.rating <= self.rating) {
                place_singles(&mut self.position, hardest_so_far.reach);
            }
        }
    }

    fn variant(&mut self, ceiling: Rating, cancel: &Cancel) {
        // Once a chain has been needed, settling takes every step that is not one.
        let from = |rating| if rating >= Technique::XChain.base() { Technique::XChain } else { Technique::LastCell };
        while self.step(from(self.rating), ceiling, cancel) {
            settle(&mut self.position, self.rating, cancel);
        }
    }

    /// Goes on with deep chains. All that are no harder than the hardest so far are taken at once.
    fn deepened(mut self, cancel: &Cancel) -> Self {
        while !self.position.is_full() {
            let leads = deep::leads(&Survey::new(&self.position, cancel));
            let Some(easiest) = leads.first() else { break };
            self.note(easiest.rank.rating, easiest.technique());
            for lead in leads.iter().filter(|lead| lead.rank.rating <= self.rating) {
                self.position.remove(lead.target);
            }
            settle(&mut self.position, *Level::Expert.ratings().end(), cancel);
        }
        self
    }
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
