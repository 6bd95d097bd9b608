use super::Step;
use super::fit::{Term, span, terms};
use crate::engine::rules::{Condition, Demand, can_fill, combinations};
use crate::engine::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, Rules, Size, Topology};

/// A bit mask of digits for each cell. Rows have one width at every size, so that the compiler works on whole rows.
pub(super) type Masks = [[u16; 16]; 16];

/// The digits placed so far, and the candidates that reasoning has left in the other cells.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Position {
    rules: Rules,
    pub(super) digits: [[Option<Digit>; 16]; 16],
    pub(super) masks: Masks,
    pub(super) empty: usize,
    /// The cells that the puzzle came with.
    givens: CellSet,
}

impl Position {
    /// Every empty cell has the candidates that the placed digits allow, and its mark if it is odd or even.
    pub(crate) fn new(grid: &Grid) -> Self {
        let (size, topology) = (grid.size(), grid.topology());
        let rules = grid.rules().clone();
        let (empty, givens) = (grid.empty_count(), CellSet::ALL);
        let mut position = Self { rules, digits: [[None; 16]; 16], masks: [[0; 16]; 16], empty, givens };
        let box_of = |row, column| topology.box_of(Cell::at(row, column)).index() % 16;
        let [mut in_row, mut in_column, mut in_box] = [[0; 16]; 3];
        for (row, digits) in grid.cells().chunks_exact(size.side()).enumerate() {
            position.digits[row][..size.side()].copy_from_slice(digits);
            for (column, digit) in digits.iter().enumerate() {
                let bit = digit.map_or(DigitSet::EMPTY, DigitSet::only).bits();
                in_row[row] |= bit;
                in_column[column] |= bit;
                in_box[box_of(row, column)] |= bit;
            }
        }
        for (row, masks) in position.masks[..size.side()].iter_mut().enumerate() {
            for (column, mask) in masks[..size.side()].iter_mut().enumerate() {
                let open = if position.digits[row][column].is_none() { size.all_digits().bits() } else { 0 };
                *mask = open & !(in_row[row] | in_column[column] | in_box[box_of(row, column)]);
            }
        }
        if !grid.rules().is_classic() {
            position.heed(grid);
        }
        position
    }

    /// Until it is told which they are, a position takes every digit for a given.
    pub(crate) fn with_givens(self, givens: &Grid) -> Self {
        Self { givens: givens.size().cells().filter(|&cell| givens.get(cell).is_some()).collect(), ..self }
    }

    pub(crate) fn is_given(&self, cell: Cell) -> bool {
        self.givens.contains(cell) && self.digit(cell).is_some()
    }

    /// The same position, less some candidates.
    pub(crate) fn without(&self, gone: &[Candidate]) -> Self {
        let mut position = self.clone();
        gone.iter().for_each(|&candidate| position.remove(candidate));
        position
    }

    /// Removes what a variant rules out at a glance.
    fn heed(&mut self, grid: &Grid) {
        for (_, Condition { cells, demand }) in grid.rules().conditions() {
            let allowed = match demand {
                Demand::Among(digits) => *digits,
                Demand::Distinct => {
                    self.size().all_digits() - cells.iter().filter_map(|&cell| grid.get(cell)).collect()
                }
                _ => continue,
            };
            cells.iter().for_each(|cell| self.masks[cell.row()][cell.column()] &= allowed.bits());
        }
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }

    pub(crate) fn size(&self) -> Size {
        self.rules.size()
    }

    pub(crate) fn topology(&self) -> &Topology {
        self.rules.topology()
    }

    pub(crate) fn digit(&self, cell: Cell) -> Option<Digit> {
        self.digits[cell.row()][cell.column()]
    }

    /// None for a filled cell.
    pub(crate) fn candidates(&self, cell: Cell) -> DigitSet {
        DigitSet::from_bits(self.masks[cell.row()][cell.column()])
    }

    /// A filled cell's digit, or an empty cell's candidates.
    pub(crate) fn options(&self, cell: Cell) -> DigitSet {
        self.digit(cell).map_or(self.candidates(cell), DigitSet::only)
    }

    /// Replaces a list with the options of these cells.
    pub(super) fn gather(&self, cells: &[Cell], options: &mut Vec<DigitSet>) {
        options.clear();
        options.extend(cells.iter().map(|&cell| self.options(cell)));
    }

    /// The cells whose candidates differ from those in an earlier position.
    pub(super) fn changed_since(&self, earlier: &Self) -> CellSet {
        let side = self.size().side();
        let rows = (0..side).filter(|&row| self.masks[row] != earlier.masks[row]);
        let cells = rows.flat_map(|row| (0..side).map(move |column| Cell::at(row, column)));
        cells.filter(|&cell| self.candidates(cell) != earlier.candidates(cell)).collect()
    }

    /// The sets of digits with which a cage's empty cells would make its sum.
    pub(crate) fn combinations(&self, cage: &Condition) -> impl Iterator<Item = DigitSet> + use<> {
        let placed: DigitSet = cage.cells.iter().filter_map(|&cell| self.digit(cell)).collect();
        let sum = if let Demand::Total(sum) = cage.demand { sum } else { 0 };
        let all = combinations(self.size(), cage.cells.len(), sum).iter();
        all.filter(move |&&set| (placed - set).is_empty()).map(move |&set| set - placed)
    }

    /// Those that the candidates allow.
    pub(crate) fn fitting_combinations(&self, cage: &Condition) -> Vec<DigitSet> {
        let empty = cage.cells.iter().filter(|&&cell| self.digit(cell).is_none());
        let candidates: Vec<DigitSet> = empty.map(|&cell| self.candidates(cell)).collect();
        self.combinations(cage).filter(|&set| can_fill(&candidates, set)).collect()
    }

    /// The least and the most that these cells, each times its weight, can add up to.
    pub(crate) fn span(&self, cells: impl Iterator<Item = (Cell, i32)>) -> Option<(i32, i32)> {
        let terms: Vec<Term> = cells.map(|(cell, weight)| Term { cell, weight, digits: self.options(cell) }).collect();
        span(&terms, self.topology())
    }

    /// The digits that the least and the most of a sum's other cells leave for one.
    pub(crate) fn bounds(&self, sum: &Condition, cell: Cell) -> DigitSet {
        let within = terms(sum).and_then(|(terms, total)| {
            let (_, weight) = terms.clone().find(|&(own, _)| own == cell)?;
            let (least, most) = self.span(terms.filter(|&(other, _)| other != cell))?;
            let fits = |digit: &Digit| (least..=most).contains(&(total - weight * i32::from(digit.get())));
            Some(self.size().digits().filter(fits).collect())
        });
        within.unwrap_or(self.size().all_digits())
    }

    pub(crate) fn has(&self, candidate: Candidate) -> bool {
        self.candidates(candidate.cell).contains(candidate.digit)
    }

    /// Every cell's candidates, row by row.
    pub(crate) fn all_candidates(&self) -> Vec<DigitSet> {
        self.size().cells().map(|cell| self.candidates(cell)).collect()
    }

    pub(crate) fn grid(&self) -> Grid {
        let mut grid = Grid::under(self.rules.clone());
        for cell in self.size().cells() {
            grid.set(cell, self.digit(cell));
        }
        grid
    }

    pub(crate) fn is_full(&self) -> bool {
        self.empty == 0
    }

    pub(crate) fn apply(&mut self, step: &Step) {
        step.remove.iter().for_each(|&candidate| self.remove(candidate));
        if let Some(candidate) = step.place {
            self.place(candidate);
        }
    }

    /// The cell must be empty.
    pub(crate) fn place(&mut self, Candidate { cell, digit }: Candidate) {
        self.digits[cell.row()][cell.column()] = Some(digit);
        self.masks[cell.row()][cell.column()] = 0;
        self.empty -= 1;
        self.topology().peers(cell).iter().for_each(|cell| self.remove(Candidate { cell, digit }));
    }

    pub(crate) fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        self.masks[cell.row()][cell.column()] &= !DigitSet::only(digit).bits();
    }
}
