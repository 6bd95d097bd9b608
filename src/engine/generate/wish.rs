//! Puzzles made to a setter's wishes: a technique, a range of ratings, a symmetry, no spare given.
//!
//! Few puzzles fit as they come. One that is too hard is given one more digit after another, for as long as it stays
//! too hard, and many pass through the wish on the way down.

use super::dig::{Dig, Singles};
use super::fill::full_grid;
use super::quarry::{HARDEST_MASTER, is_well_posed, shuffled_cells};
use super::seed::{Dice, Seed};
use super::symmetry::Symmetry;
use crate::engine::logic::{singles_are_enough, steps_within};
use crate::engine::{Cancel, CellSet, Grid, Level, Position, Puzzle, Rating, Size, Technique, grade, grade_within};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Wish {
    pub(crate) size: Size,
    pub(crate) level: Option<Level>,
    /// The tutor's solution uses it, and nothing rated higher.
    pub(crate) technique: Option<Technique>,
    /// The lowest and the highest grade.
    pub(crate) ratings: Option<(Rating, Rating)>,
    pub(crate) symmetry: Symmetry,
    /// Without any one given it would have several solutions.
    pub(crate) minimal: bool,
}

/// Why a wish is not worth a search.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Hopeless {
    /// It is for variants, or it is the trial.
    NotClassic(Technique),
    /// Where it applies at this size, so does an easier one.
    NeverNeeded(Technique),
    /// No step of a puzzle of this size, level and technique has such a rating.
    NoSuchRating,
}

enum Fit {
    TooEasy,
    Right,
    /// With the cells that are still empty where the steps run out, and whether the technique came up before that.
    TooHard(CellSet, bool),
}

impl Technique {
    /// The rating of its hardest instance, or of the longest chain worth waiting for.
    fn highest(self) -> Rating {
        use Technique::*;
        let more = match self {
            HiddenSingle | Skyscraper | ThreeStrongLinks | FourStrongLinks => 3,
            TwoStringKite | TurbotFish | VwxyzWing | FrankenFish => 2,
            WxyzWing | MutantFish => 1,
            UniqueRectangle | UniqueLoop | Bug => 5,
            DynamicForcingChain | DynamicForcingChainPlus | NestedForcingChain => 14,
            chain if chain.is_chain() => 9,
            _ => 0,
        };
        Rating::from_tenths(self.base().tenths() + more)
    }
}

impl Wish {
    /// Any 9x9, with the usual symmetry.
    pub(crate) const ANY: Self = Self {
        size: Size::Nine,
        level: None,
        technique: None,
        ratings: None,
        symmetry: Symmetry::Rotational,
        minimal: false,
    };

    /// The grades that the level and the ratings allow.
    fn grades(self) -> (Rating, Rating) {
        let (mut lowest, mut highest) = self.ratings.unwrap_or((Rating::NONE, Rating::HIGHEST));
        if let Some(level) = self.level.filter(|_| self.size > Size::Four) {
            (lowest, highest) = (lowest.max(*level.ratings().start()), highest.min(*level.ratings().end()));
        }
        if self.ratings.is_none() && self.technique.is_none() {
            highest = highest.min(HARDEST_MASTER);
        }
        (lowest, highest)
    }

    pub(crate) fn check(self) -> Result<Self, Hopeless> {
        let (lowest, highest) = self.grades();
        let is_needed = |technique| match self.size {
            Size::Four => technique <= Technique::HiddenSingle,
            // In a band of three boxes, direct pointing from the third places the same digit.
            Size::Nine => technique != Technique::DirectClaiming,
            _ => true,
        };
        let can_be_hardest = |&technique: &Technique| {
            let is_in_range =
                technique.base() <= highest && (lowest <= technique.highest() || !technique.is_on_the_scale());
            is_in_range && technique.applies(true) && is_needed(technique)
        };
        let mut wanted = Technique::ALL
            .iter()
            .copied()
            .filter(|&technique| self.technique.map_or(technique.is_on_the_scale(), |it| it == technique));
        match self.technique {
            Some(technique) if !technique.applies(true) => Err(Hopeless::NotClassic(technique)),
            Some(technique) if !is_needed(technique) => Err(Hopeless::NeverNeeded(technique)),
            _ if lowest > highest || !wanted.any(|technique| can_be_hardest(&technique)) => Err(Hopeless::NoSuchRating),
            _ => Ok(self),
        }
    }

    /// Searches until it is cancelled, since nobody knows of every wish whether a puzzle fits it.
    pub(crate) fn puzzle(self, seed: Seed, cancel: &Cancel) -> Option<Puzzle> {
        let mut dice = Dice::labelled(seed, self.size, "wish");
        while !cancel.is_cancelled() {
            let solution = full_grid(self.size, &mut dice);
            let orbits = self.orbits(&mut dice);
            let found = self.ease(self.dig_out(&solution, &orbits, cancel), &solution, &orbits, cancel);
            // A search that was cut short may have passed over the seed's true puzzle.
            if let Some(givens) = found.filter(|_| !cancel.is_cancelled()) {
                return Some(Puzzle::proved(givens, solution));
            }
        }
        None
    }

    fn orbits(self, dice: &mut Dice) -> Vec<CellSet> {
        let cells = shuffled_cells(self.size, dice).into_iter();
        let orbits = cells.map(|cell| (cell, self.symmetry.orbit(cell, self.size)));
        orbits.filter(|(cell, orbit)| orbit.iter().next() == Some(*cell)).map(|(_, orbit)| orbit).collect()
    }

    fn dig_out(self, solution: &Grid, orbits: &[CellSet], cancel: &Cancel) -> Grid {
        let mut dig = Dig::new(solution);
        for orbit in orbits {
            let cells: Vec<usize> = orbit.iter().map(|cell| self.size.index(cell)).collect();
            if !dig.try_remove(&cells, Singles::HiddenAndNaked) {
                let mut harder = dig.givens(solution);
                orbit.iter().for_each(|cell| _ = harder.set(cell, None));
                // A minimal puzzle may not keep a given just because it is slow to do without.
                if if self.minimal { Puzzle::prove(harder, cancel).is_ok() } else { is_well_posed(&harder, cancel) } {
                    dig.remove(&cells);
                }
            }
        }
        dig.givens(solution)
    }

    /// Adds givens until the puzzle fits, if it ever does.
    fn ease(self, mut givens: Grid, solution: &Grid, orbits: &[CellSet], cancel: &Cancel) -> Option<Grid> {
        let (mut empty, mut was_used) = match self.fit(&givens, solution, cancel) {
            Fit::Right => return Some(givens).filter(|givens| self.is_minimal_enough(givens, solution, cancel)),
            Fit::TooHard(empty, was_used) if !self.minimal => (empty, was_used),
            _ => return None,
        };
        for &orbit in orbits {
            if (orbit & empty).is_empty() {
                continue;
            }
            let mut easier = givens.clone();
            orbit.iter().for_each(|cell| _ = easier.set(cell, solution.get(cell)));
            match self.fit(&easier, solution, cancel) {
                Fit::Right => return Some(easier),
                Fit::TooHard(left, is_used) if is_used || !was_used => {
                    (givens, empty, was_used) = (easier, left, is_used)
                }
                _ => {}
            }
        }
        None
    }

    /// Digging leaves no spare orbit, but one given of an orbit may be spare.
    fn is_minimal_enough(self, givens: &Grid, solution: &Grid, cancel: &Cancel) -> bool {
        let puzzle = Puzzle::proved(givens.clone(), solution.clone());
        !self.minimal
            || self.symmetry == Symmetry::None
            || puzzle.redundant_givens(cancel).is_some_and(CellSet::is_empty)
    }

    fn fit(self, givens: &Grid, solution: &Grid, cancel: &Cancel) -> Fit {
        let (lowest, highest) = self.grades();
        let empty_in = |grid: &Grid| self.size.cells().filter(|&cell| grid.get(cell).is_none()).collect();
        let least = self.technique.map_or(lowest, |technique| technique.base().max(lowest));
        if least > Technique::DirectHiddenTriple.base() && singles_are_enough(Position::new(givens)) {
            return Fit::TooEasy;
        }
        if let Some(technique) = self.technique {
            let mut end = Position::new(givens).with_givens(givens);
            let (mut own, mut hardest) = (None, Rating::NONE);
            let ceiling = technique.highest().min(Rating::TRIAL);
            for (_, step) in steps_within(end.clone(), ceiling, cancel) {
                end.apply(&step);
                hardest = hardest.max(step.rating);
                own = own.max(Some(step.rating).filter(|_| step.technique == technique));
            }
            // Beyond the ladders only a grade can tell.
            let is_deep = technique >= Technique::DynamicForcingChainPlus;
            match (end.is_full(), own) {
                (false, _) if is_deep => {}
                (false, _) => return Fit::TooHard(empty_in(&end.grid()), own.is_some()),
                (true, Some(own)) if own == hardest => {}
                (true, _) if hardest > technique.base() && !is_deep => {
                    return Fit::TooHard(empty_in(givens), own.is_some());
                }
                (true, _) => return Fit::TooEasy,
            }
        }
        let graded = match highest < Rating::TRIAL {
            true => grade_within(givens, highest, cancel),
            false => grade(&Puzzle::proved(givens.clone(), solution.clone()), cancel),
        };
        let Some(graded) = graded.filter(|graded| graded.rating() <= highest) else {
            return Fit::TooHard(empty_in(givens), false);
        };
        let agrees = |technique: Technique| !technique.is_on_the_scale() || graded.hardest() == Some(technique);
        match self.level {
            _ if graded.rating() < lowest || !self.technique.is_none_or(agrees) => Fit::TooEasy,
            Some(level) if graded.level() > level => Fit::TooHard(empty_in(givens), false),
            Some(level) if graded.level() < level => Fit::TooEasy,
            _ => Fit::Right,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::steps;

    const ANY: Wish = Wish { symmetry: Symmetry::None, ..Wish::ANY };

    fn granted(wish: Wish) -> Puzzle {
        let puzzle = wish.check().unwrap().puzzle(Seed::new(1), &Cancel::new()).unwrap();
        assert_eq!(Puzzle::new(puzzle.givens().clone()).as_ref(), Ok(&puzzle));
        puzzle
    }

    #[test]
    fn the_technique_is_used_and_nothing_is_rated_higher() {
        use Technique::*;
        for technique in [LastCell, HiddenSingle, NakedSingle, Claiming, XWing, WWing, UniqueRectangle, AlsXz] {
            let path: Vec<_> = steps(&granted(Wish { technique: Some(technique), ..ANY }), &Cancel::new())
                .map(|(_, step)| step)
                .collect();
            let own = path.iter().filter(|step| step.technique == technique).map(|step| step.rating).max();
            assert_eq!(own, path.iter().map(|step| step.rating).max(), "{technique:?}");
        }
    }

    #[test]
    fn each_symmetry_holds_within_a_range_of_ratings() {
        let (lowest, highest) = (Rating::from_tenths(42), Rating::from_tenths(45));
        for symmetry in Symmetry::ALL {
            let puzzle = granted(Wish { symmetry, ratings: Some((lowest, highest)), ..ANY });
            assert!((lowest..=highest).contains(&grade(&puzzle, &Cancel::new()).unwrap().rating()));
            let is_given = |cell| puzzle.givens().get(cell).is_some();
            assert!(Size::Nine.cells().all(|cell| symmetry.orbit(cell, Size::Nine).iter().all(|other| is_given(
                other
            ) == is_given(
                cell
            ))));
        }
        let orbit = |symmetry: Symmetry| symmetry.orbit(crate::engine::Cell::at(0, 1), Size::Nine).len();
        assert_eq!(Symmetry::ALL.map(orbit), [1, 2, 4, 2, 2, 2, 2, 8]);
    }

    #[test]
    fn a_minimal_puzzle_needs_every_given() {
        for symmetry in [Symmetry::None, Symmetry::Rotational] {
            let givens = granted(Wish { symmetry, minimal: true, ..ANY }).givens().clone();
            for cell in Size::Nine.cells().filter(|&cell| givens.get(cell).is_some()) {
                let mut fewer = givens.clone();
                fewer.set(cell, None);
                assert!(Puzzle::new(fewer).is_err(), "{givens} {cell:?}");
            }
        }
    }

    #[test]
    fn a_hopeless_wish_is_refused_at_once() {
        let between = |lowest, highest| Some((Rating::from_tenths(lowest), Rating::from_tenths(highest)));
        let using = |technique| Wish { technique: Some(technique), ..ANY };
        assert_eq!(using(Technique::RuleOf45).check(), Err(Hopeless::NotClassic(Technique::RuleOf45)));
        assert_eq!(
            Wish { size: Size::Four, ..using(Technique::XWing) }.check(),
            Err(Hopeless::NeverNeeded(Technique::XWing))
        );
        for wish in [
            Wish { ratings: between(21, 22), ..ANY },
            Wish { ratings: between(50, 60), ..using(Technique::XWing) },
            Wish { ratings: between(50, 60), level: Some(Level::Easy), ..ANY },
        ] {
            assert_eq!(wish.check(), Err(Hopeless::NoSuchRating));
        }
    }
}
