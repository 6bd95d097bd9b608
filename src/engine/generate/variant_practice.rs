//! Puzzles of a variant that practise one thing, and have an exact number of gaps.
//!
//! What a seed gives is frozen, like the levels.

use super::quarry::shuffled_cells;
use super::seed::{Dice, Seed};
use super::variant::ruled_grid;
use crate::engine::logic::as_far_as;
use crate::engine::{Cancel, Cell, CellSet, Grid, Level, Puzzle, Size, Technique, TechniqueSet, Variant};

/// A kind of puzzle that what is `known` solves, and that cannot do without its `focus`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct VariantPractice {
    pub(crate) variant: Variant,
    pub(crate) size: Size,
    pub(crate) gaps: usize,
    pub(crate) focus: Focus,
    pub(crate) known: TechniqueSet,
    /// Whether the player knows that no digit repeats in a cage. Until then, each cage lies in one house.
    pub(crate) knows_no_repeats: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Focus {
    Rule,
    /// The rule, and at the start some cell loses a digit only because its cage has that digit.
    NoRepeats,
    Technique(Technique),
}

impl VariantPractice {
    /// `None` only if cancelled. The caller makes sure that such puzzles exist.
    pub(crate) fn puzzle(self, seed: Seed, cancel: &Cancel) -> Option<Puzzle> {
        let mut dice = Dice::labelled(seed, self.size, self.variant.name());
        while !cancel.is_cancelled() {
            let solution = ruled_grid(self.variant, self.size, self.layout(), &mut dice);
            if let Some(givens) = self.carve(&solution, &mut dice, cancel).filter(|_| !cancel.is_cancelled()) {
                // Sound steps that fill a grid prove that it has one solution.
                return Some(Puzzle::proved(givens, solution));
            }
        }
        None
    }

    /// The level whose cages it has. Small cages say so much that they leave the later techniques nothing to do.
    fn layout(self) -> Level {
        match self.focus {
            Focus::Rule => Level::Easy,
            Focus::NoRepeats => Level::Medium,
            Focus::Technique(Technique::InniesAndOuties) => Level::Expert,
            Focus::Technique(_) => Level::Hard,
        }
    }

    /// One attempt on one full grid.
    fn carve(self, solution: &Grid, dice: &mut Dice, cancel: &Cancel) -> Option<Grid> {
        if !self.knows_no_repeats && has_a_cage_across_houses(solution) {
            return None;
        }
        let mut cells = shuffled_cells(self.size, dice);
        // A mark under a given says nothing, so about half of those cells are given last.
        let marked: CellSet = solution.rules().list().iter().flat_map(|rule| rule.cells(self.size)).collect();
        cells.sort_by_cached_key(|&cell| marked.contains(cell) && dice.below(2) == 0);
        let mut givens = self.sparest(solution, &cells, cancel)?;
        let mut crux = self.without_the_focus(&givens, cancel)?;
        for &cell in &cells {
            if crux.empty_count() > self.gaps
                && crux.get(cell).is_none()
                && let Some(narrower) = self.without_the_focus(&with(&crux, cell, solution), cancel)
            {
                (givens, crux) = (with(&givens, cell, solution), narrower);
            }
        }
        // A digit that the player would find on the way to the crux can be given without spoiling it.
        for &cell in &cells {
            if givens.empty_count() > self.gaps && crux.get(cell).is_some() {
                givens.set(cell, solution.get(cell));
            }
        }
        Some(givens).filter(|givens| self.accepts(givens, cancel))
    }

    /// Gives a digit only where what is known gets stuck. `None` if that leaves too few gaps.
    fn sparest(self, solution: &Grid, cells: &[Cell], cancel: &Cancel) -> Option<Grid> {
        let mut givens = Grid::under(solution.rules().clone());
        let mut reached = as_far_as(self.known, &givens, cancel);
        for &cell in cells {
            if reached.get(cell).is_none() {
                givens = Some(with(&givens, cell, solution)).filter(|givens| givens.empty_count() >= self.gaps)?;
                reached = as_far_as(self.known, &with(&reached, cell, solution), cancel);
            }
        }
        Some(givens)
    }

    /// Where a player who lacks the focus gets stuck, if they do.
    fn without_the_focus(self, givens: &Grid, cancel: &Cancel) -> Option<Grid> {
        use Technique::*;
        let reached = match self.focus {
            // Without its regions a jigsaw has no boxes at all.
            Focus::Rule if self.variant == Variant::Jigsaw => by_lines_alone(givens),
            Focus::Rule | Focus::NoRepeats => {
                as_far_as(TechniqueSet::SINGLES, &givens.without_rules(), cancel).with_rules(givens.rules().clone())
            }
            // Its cases that are only these have nothing to do with the variant.
            Focus::Technique(CommonPeer) => {
                as_far_as(self.known.with(Pointing).with(Claiming) - TechniqueSet::only(CommonPeer), givens, cancel)
            }
            Focus::Technique(technique) => {
                as_far_as((self.known | TechniqueSet::SINGLES) - TechniqueSet::only(technique), givens, cancel)
            }
        };
        Some(reached).filter(|reached| reached.empty_count() > 0)
    }

    fn accepts(self, givens: &Grid, cancel: &Cancel) -> bool {
        givens.empty_count() == self.gaps
            && (self.focus != Focus::NoRepeats || tempts_a_repeat(givens))
            && self.without_the_focus(givens, cancel).is_some()
            && as_far_as(self.known, givens, cancel).empty_count() == 0
    }
}

fn with(grid: &Grid, cell: Cell, solution: &Grid) -> Grid {
    let mut grid = grid.clone();
    grid.set(cell, solution.get(cell));
    grid
}

fn has_a_cage_across_houses(grid: &Grid) -> bool {
    let mut cages = grid.rules().cages();
    cages.any(|cage| grid.topology().around(cage.cells.iter().copied().collect()).next().is_none())
}

fn tempts_a_repeat(givens: &Grid) -> bool {
    let classic = givens.without_rules();
    givens.size().cells().any(|cell| givens.get(cell).is_none() && givens.allowed(cell) != classic.allowed(cell))
}

/// Fills every cell whose row and column leave it one digit, for as long as there is one.
fn by_lines_alone(givens: &Grid) -> Grid {
    let (mut grid, topology) = (givens.clone(), givens.topology());
    let only_digit = |grid: &Grid, cell: Cell| {
        let lines = topology.houses_of(cell).into_iter().filter(|house| !house.is_box());
        let taken = lines.flat_map(|line| topology.cells_of(line)).filter_map(|other| grid.get(other)).collect();
        let left = grid.size().all_digits() - taken;
        Some((cell, left.first())).filter(|_| grid.get(cell).is_none() && left.len() == 1)
    };
    while let Some((cell, digit)) = grid.size().cells().find_map(|cell| only_digit(&grid, cell)) {
        grid.set(cell, digit);
    }
    grid
}
