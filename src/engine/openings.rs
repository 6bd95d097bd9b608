//! What a setter asks of a grid: which digits each cell can still take, and which givens could go.

use super::{Cancel, Cell, CellSet, DigitSet, Grid, Puzzle, Verdict, solve};

/// For each cell, row by row, the digits that it has in some solution.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Openings(pub(crate) Vec<DigitSet>);

impl Openings {
    /// `None` if a search gave up or was cancelled.
    pub(crate) fn of(grid: &Grid, cancel: &Cancel) -> Option<Self> {
        let (size, mut found) = (grid.size(), Self(vec![DigitSet::EMPTY; grid.size().area()]));
        if !found.add_solutions_of(grid, cancel)? {
            return Some(found);
        }
        for cell in size.cells().filter(|&cell| grid.get(cell).is_none()) {
            for digit in grid.allowed(cell).iter() {
                if !found.0[size.index(cell)].contains(digit) {
                    let mut tried = grid.clone();
                    tried.set(cell, Some(digit));
                    found.add_solutions_of(&tried, cancel)?;
                }
            }
        }
        Some(found)
    }

    /// Tells whether there are several.
    fn add_solutions_of(&mut self, grid: &Grid, cancel: &Cancel) -> Option<bool> {
        let solutions = match solve(grid, cancel) {
            Verdict::Unique(only) => vec![only],
            Verdict::Several(first, second) => vec![first, second],
            Verdict::NoSolution => Vec::new(),
            _ => return None,
        };
        for solution in &solutions {
            self.0.iter_mut().zip(solution.cells().iter().flatten()).for_each(|(own, &digit)| *own = own.with(digit));
        }
        Some(solutions.len() > 1)
    }
}

impl Puzzle {
    /// The givens of which any one could go. `None` if a search gave up or was cancelled.
    pub(crate) fn redundant_givens(&self, cancel: &Cancel) -> Option<CellSet> {
        let mut redundant = CellSet::EMPTY;
        for cell in self.size().cells().filter(|&cell: &Cell| self.givens().get(cell).is_some()) {
            let mut fewer = self.givens().clone();
            fewer.set(cell, None);
            match solve(&fewer, cancel) {
                Verdict::Unique(_) => redundant.insert(cell),
                Verdict::Several(..) => {}
                _ => return None,
            }
        }
        Some(redundant)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cell_that_differs_between_any_two_solutions_is_found() {
        // Two rectangles that swap independently: any two solutions may differ in just one of them.
        let grid: Grid = "..34..12..43..21".parse().unwrap();
        let lengths: Vec<usize> =
            Openings::of(&grid, &Cancel::new()).unwrap().0.iter().map(|digits| digits.len()).collect();
        assert_eq!(lengths, [2, 2, 1, 1].repeat(4));
        let none = Openings::of(&"11..............".parse().unwrap(), &Cancel::new()).unwrap();
        assert!(none.0.iter().all(|digits| digits.is_empty()));
    }

    #[test]
    fn a_given_is_redundant_if_the_puzzle_can_do_without_it() {
        let minimal = Puzzle::new("..1.4......2.3..".parse().unwrap()).unwrap();
        assert_eq!(minimal.redundant_givens(&Cancel::new()), Some(CellSet::EMPTY));
        let mut more = minimal.givens().clone();
        more.set(Cell::at(0, 0), minimal.solution().get(Cell::at(0, 0)));
        assert!(Puzzle::new(more).unwrap().redundant_givens(&Cancel::new()).unwrap().contains(Cell::at(0, 0)));
    }
}
