//! Which digits of a variant's full grid are given.

use std::ops::RangeInclusive;

use super::cages;
use crate::engine::generate::dig::{Dig, DigAmong, Singles};
use crate::engine::generate::pair::Pair;
use crate::engine::generate::quarry::{HARDEST_MASTER, shuffled_cells};
use crate::engine::generate::seed::Dice;
use crate::engine::logic::settle;
use crate::engine::{
    Cancel, Candidate, Cell, CellSet, Grid, Level, Position, Rating, Size, Technique, Variant, Verdict, grade_within,
    solve,
};

/// After so many tries to join a killer's cages, most joins have been tried.
const JOINS: usize = 16;

/// One attempt on one full grid. A killer may come back with larger cages.
pub(super) fn choose(
    variant: Variant,
    solution: &Grid,
    level: Level,
    dice: &mut Dice,
    cancel: &Cancel,
) -> Option<Grid> {
    let size = solution.size();
    let mut pairs: Vec<Pair> = match size {
        // Opposite pairs leave a small 4x4 too few gaps for its rule to matter.
        Size::Four => (0..size.area()).map(|index| Pair([index; 2])).collect(),
        _ => Pair::all(size).collect(),
    };
    dice.shuffle(&mut pairs);
    let aim = Aim { variant, solution, level, gaps: gaps(variant, size, level), cancel };
    let givens = match variant {
        Variant::Killer if level >= Level::Expert => return aim.join_cages(dice),
        Variant::Killer => aim.reveal(&pairs),
        Variant::Diagonal => aim.dig::<5>(&pairs),
        Variant::Jigsaw => aim.dig::<3>(&pairs),
        // Were its few gaps just the marked cells, the rule would never be needed.
        Variant::OddEven if (size, level) == (Size::Four, Level::Easy) => aim.dig::<3>(&pairs),
        Variant::Thermo | Variant::OddEven => {
            // A mark under a given says nothing, so those cells are emptied first.
            let marked: CellSet = solution.rules().list().iter().flat_map(|rule| rule.cells(size)).collect();
            pairs.sort_by_key(|pair| !pair.cells().iter().any(|&index| marked.contains(size.cell(index))));
            aim.dig::<3>(&pairs)
        }
    };
    givens.filter(|givens| aim.gaps.contains(&givens.empty_count()) && aim.needs_its_rule(givens))
}

/// How many cells may be empty. That is what a level means at 4x4, and what keeps an easy puzzle generous.
fn gaps(variant: Variant, size: Size, level: Level) -> RangeInclusive<usize> {
    match (size, level, variant) {
        (Size::Four, Level::Hard, Variant::Killer) => 12..=size.area(),
        (Size::Four, ..) => level.empty_cells_of_4x4(),
        (Size::Six, Level::Easy, Variant::Killer) => 22..=24,
        (Size::Six, Level::Easy, Variant::Jigsaw) => 17..=18,
        (Size::Six, Level::Easy, _) => 19..=20,
        (_, Level::Easy, Variant::Killer) => 50..=55,
        (_, Level::Easy, Variant::Jigsaw) => 44..=45,
        (_, Level::Easy, _) => 48..=49,
        (_, Level::Medium, _) => 0..=size.area(),
        (_, _, Variant::Killer) => size.area()..=size.area(),
        _ => 0..=size.area(),
    }
}

struct Aim<'a> {
    variant: Variant,
    solution: &'a Grid,
    level: Level,
    gaps: RangeInclusive<usize>,
    cancel: &'a Cancel,
}

impl Aim<'_> {
    /// The hardest step allowed. No 4x4 needs notes.
    fn ceiling(&self) -> Rating {
        match (self.solution.size(), self.level) {
            (Size::Four, Level::Hard) => Technique::NakedSingle.base(),
            (Size::Four, _) => *Level::Easy.ratings().end(),
            (_, level) => HARDEST_MASTER.min(*level.ratings().end()),
        }
    }

    /// The level of some givens; `None` if they pass the ceiling or have several solutions.
    fn level_of(&self, givens: &Grid) -> Option<Level> {
        // The techniques would find that out too, but only after all have been tried.
        if self.level >= Level::Hard && matches!(solve(givens, self.cancel), Verdict::Several(..)) {
            return None;
        }
        if self.level < Level::Expert {
            return grade_within(givens, self.ceiling(), self.cancel).map(|grade| grade.level());
        }
        // Only the level matters, and below its own not even that.
        let mut position = Position::new(givens);
        let is_enough = |level: &Level| {
            settle(&mut position, *level.ratings().end(), self.cancel);
            position.is_full()
        };
        let by_patterns = [Level::Hard, Level::Expert]
            .into_iter()
            .filter(|&level| level == Level::Expert || self.level == Level::Expert)
            .find(is_enough);
        let by_chains = || grade_within(givens, self.ceiling(), self.cancel).map(|grade| grade.level());
        by_patterns.or_else(|| (self.level == Level::Master).then(by_chains).flatten())
    }

    /// Whether the singles of a classic puzzle would get stuck.
    fn needs_its_rule(&self, givens: &Grid) -> bool {
        let as_classic = || Dig::down_to(givens, &self.solution.without_rules());
        self.variant == Variant::Jigsaw || !as_classic().is_solved_by(Singles::HiddenAndNaked)
    }

    /// Empties pairs of cells for as long as the puzzle stays within its level.
    fn dig<const HOUSES: usize>(&self, pairs: &[Pair]) -> Option<Grid> {
        let is_small = self.solution.size() == Size::Four;
        let singles =
            if self.ceiling() < Technique::NakedSingle.base() { Singles::Hidden } else { Singles::HiddenAndNaked };
        let has_only_houses = matches!(self.variant, Variant::Diagonal | Variant::Jigsaw);
        let singles_settle_it = has_only_houses && (is_small || self.level <= Level::Medium);
        let (mut dig, mut reached) = (DigAmong::<HOUSES>::new(self.solution), false);
        for pair in pairs {
            let is_too_many = dig.hole_count() + pair.cells().len() > *self.gaps.end();
            if is_too_many || dig.try_remove(pair.cells(), singles) || singles_settle_it || reached {
                continue;
            }
            let mut harder = dig.givens(self.solution);
            pair.cells().iter().for_each(|&index| harder.cells_mut()[index] = None);
            if let Some(level) = self.level_of(&harder) {
                dig.remove(pair.cells());
                reached = level == self.level && level > Level::Easy && !is_small;
            }
            // A few more gaps are not worth a second grading with chains.
            if reached && self.level >= Level::Expert {
                return Some(harder);
            }
        }
        let givens = dig.givens(self.solution);
        let is_at_level = match singles_settle_it {
            true => is_small || self.level == Level::Easy || !dig.is_solved_by(Singles::Hidden),
            false => (reached || is_small || self.level == Level::Easy) && self.level_of(&givens) == Some(self.level),
        };
        is_at_level.then_some(givens)
    }

    /// Joins cages for as long as a killer with no givens stays within its level, until it reaches it.
    fn join_cages(&self, dice: &mut Dice) -> Option<Grid> {
        let bare = |killer: &Grid| Grid::under(killer.rules().clone());
        let mut killer = self.solution.clone();
        let mut reached = self.level_of(&bare(&killer))?;
        for cell in shuffled_cells(killer.size(), dice).into_iter().take(JOINS) {
            if reached < self.level
                && let Some(joined) = cages::joined_at(&killer, cell, dice)
                && let Some(level) = self.level_of(&bare(&joined))
            {
                (killer, reached) = (joined, level);
            }
        }
        (reached == self.level).then(|| bare(&killer))
    }

    /// Starts with no givens, and gives a pair wherever the level's techniques get stuck. Then makes up their number.
    fn reveal(&self, pairs: &[Pair]) -> Option<Grid> {
        let size = self.solution.size();
        let mut givens = Grid::under(self.solution.rules().clone());
        let mut pairs = pairs.iter().map(|pair| pair.0.map(|index| size.cell(index)));
        if *self.gaps.start() < size.area() {
            let mut position = Position::new(&givens);
            loop {
                settle(&mut position, self.ceiling(), self.cancel);
                let empty_in = |cells: &[Cell; 2]| cells.iter().filter(|&&cell| position.digit(cell).is_none()).count();
                let Some(cells) = pairs.clone().filter(|cells| empty_in(cells) > 0).max_by_key(empty_in) else { break };
                for cell in cells {
                    let place = Candidate { cell, digit: self.solution.get(cell)? };
                    givens.set(cell, Some(place.digit));
                    if position.has(place) {
                        position.place(place);
                    }
                }
            }
        }
        while givens.empty_count() > *self.gaps.end() {
            // A cage's last cell is the player's to work out.
            let cells = pairs.find(|cells| cells.iter().all(|&cell| has_empty_mate(cell, &givens)))?;
            cells.into_iter().for_each(|cell| givens.cells_mut()[size.index(cell)] = self.solution.get(cell));
        }
        (self.gaps.contains(&givens.empty_count()) && self.level_of(&givens) == Some(self.level)).then_some(givens)
    }
}

/// Whether another cell of its cage is empty, or there are too few gaps left for every cage to have one.
fn has_empty_mate(cell: Cell, givens: &Grid) -> bool {
    let mut cages = givens.rules().cages();
    let is_empty_mate = |&mate: &Cell| mate != cell && givens.get(mate).is_none();
    givens.empty_count() <= cages.clone().count() + 2
        || cages.any(|cage| cage.cells.contains(&cell) && cage.cells.iter().any(is_empty_mate))
}
