use std::fmt;
use std::str::FromStr;

use super::rules::spelling::{self, Misspelt};
use super::rules::{About, Cage, Clash};
use super::{Cell, CellSet, Digit, DigitSet, Rules, Size, Topology};

/// A board of any size, partly or wholly filled. It need not obey the rules.
///
/// As text it is one line, row by row, with `.` for an empty cell (`0` is read as one too).
/// A variant's grid carries its rules, which count when grids are compared. Its line begins `variant(`, and spells them out.
///
/// ```
/// use sudoku_steps::engine::{Cell, Digit, Grid, Size};
///
/// let grid: Grid = ".42.3....1.....4".parse()?;
/// assert_eq!(grid.size(), Size::Four);
/// assert_eq!(Cell::new(0, 1).and_then(|cell| grid.get(cell)), Digit::new(4));
/// # Ok::<(), sudoku_steps::engine::ParseGridError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid {
    rules: Rules,
    cells: Box<[Option<Digit>]>,
}

impl Grid {
    /// A grid with no digits.
    pub fn empty(size: Size) -> Self {
        Self::under(Rules::classic(size))
    }

    /// A grid with these rules and no digits.
    pub(crate) fn under(rules: Rules) -> Self {
        Self { cells: vec![None; rules.size().area()].into(), rules }
    }

    /// The same digits under other rules. Digits that the rules' size has no room for are left out.
    pub(crate) fn with_rules(&self, rules: Rules) -> Self {
        let mut grid = Self::under(rules);
        for cell in self.size().cells() {
            grid.set(cell, self.get(cell));
        }
        grid
    }

    /// The same grid, with what its setter wrote.
    pub(crate) fn described(self, about: &About) -> Self {
        Self { rules: self.rules.described(about), ..self }
    }

    /// Just the digits, as a classic grid.
    pub(crate) fn without_rules(&self) -> Self {
        Self { rules: Rules::classic(self.size()), cells: self.cells.clone() }
    }

    /// Reads a variant's stored line.
    pub(crate) fn from_spelling(line: &str) -> Result<Self, Misspelt> {
        spelling::read(line).map(|(rules, cells)| Self { rules, cells: cells.into() })
    }

    /// A grid from its cells row by row, if they make one.
    pub(crate) fn from_cells(cells: Vec<Option<Digit>>) -> Result<Self, ParseGridError> {
        let size = Size::from_area(cells.len()).ok_or(ParseGridError::Length(cells.len()))?;
        match Digit::new(cells.iter().map(|&digit| value(digit)).fold(0, u8::max)) {
            Some(digit) if !size.has_digit(digit) => Err(ParseGridError::Symbol(digit.to_char())),
            _ => Ok(Self { rules: Rules::classic(size), cells: cells.into() }),
        }
    }

    /// The grid's size.
    pub fn size(&self) -> Size {
        self.rules.size()
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }

    pub(crate) fn topology(&self) -> &Topology {
        self.rules.topology()
    }

    /// The digit in a cell; `None` if the cell is empty or outside the grid.
    pub fn get(&self, cell: Cell) -> Option<Digit> {
        if self.size().contains(cell) { self.cells[self.size().index(cell)] } else { None }
    }

    /// Fills or empties a cell. Returns false, and changes nothing, if the cell or the digit is too large for this grid.
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) -> bool {
        let fits = self.size().contains(cell) && digit.is_none_or(|digit| self.size().has_digit(digit));
        if fits {
            self.cells[self.size().index(cell)] = digit;
        }
        fits
    }

    /// The cells row by row.
    pub(crate) fn cells(&self) -> &[Option<Digit>] {
        &self.cells
    }

    /// The caller keeps every digit within the grid's size.
    pub(super) fn cells_mut(&mut self) -> &mut [Option<Digit>] {
        &mut self.cells
    }

    pub(crate) fn empty_count(&self) -> usize {
        self.cells.iter().filter(|digit| digit.is_none()).count()
    }

    /// Whether the grid is full and obeys the rules.
    pub fn is_solved(&self) -> bool {
        if !self.rules.is_classic() {
            return self.empty_count() == 0 && self.broken_rules().is_empty();
        }
        // A copy for each size lets the compiler unroll every loop.
        match self.size() {
            Size::Four => houses_are_complete(Size::Four, &self.cells),
            Size::Six => houses_are_complete(Size::Six, &self.cells),
            Size::Nine => houses_are_complete(Size::Nine, &self.cells),
            Size::Twelve => houses_are_complete(Size::Twelve, &self.cells),
            Size::Sixteen => houses_are_complete(Size::Sixteen, &self.cells),
        }
    }

    /// The digits that none of a cell's peers holds.
    pub(crate) fn allowed(&self, cell: Cell) -> DigitSet {
        let taken: DigitSet = self.topology().peers(cell).iter().filter_map(|peer| self.get(peer)).collect();
        self.size().all_digits() - taken
    }

    /// The digits that would break no rule in a cell: those allowed, less any that spoil a sum, a line or a dot.
    pub(crate) fn fitting(&self, cell: Cell) -> DigitSet {
        let conditions = self.rules.conditions().filter(|(_, condition)| condition.cells.contains(&cell));
        conditions.fold(self.allowed(cell), |digits, (_, condition)| {
            let fits = |&digit: &Digit| {
                self.rules.can_meet(condition, |at| if at == cell { Some(digit) } else { self.get(at) })
            };
            digits.iter().filter(fits).collect()
        })
    }

    /// The sets of digits that a cage can still hold, given the digits in it and those that its empty cells see.
    pub(crate) fn combinations(&self, cage: &Cage) -> Vec<DigitSet> {
        cage.combinations(self.size(), |cell| self.get(cell).map_or_else(|| self.allowed(cell), DigitSet::only))
    }

    /// Each clash, with the rule that it breaks.
    pub(crate) fn broken_rules(&self) -> Vec<Clash<'_>> {
        self.rules.clashes(|cell| self.get(cell))
    }

    /// The cells whose digits break a rule, in reading order.
    pub(crate) fn clashes(&self) -> Vec<Cell> {
        self.broken_rules().into_iter().flat_map(|clash| clash.cells).collect::<CellSet>().to_vec()
    }
}

/// A cell as a plain number, 0 if empty, so that loops over cells can be vectorised.
fn value(cell: Option<Digit>) -> u8 {
    cell.map_or(0, Digit::get)
}

/// One pass with no early exit: each cell is read once, for all three of its houses.
#[inline(always)]
fn houses_are_complete(size: Size, cells: &[Option<Digit>]) -> bool {
    const BITS: [u32; 256] = {
        let (mut bits, mut index) = ([0; 256], 0);
        while index < 16 {
            bits[index + 1] = 1 << index;
            index += 1;
        }
        bits
    };
    let (side, high, wide) = (size.side(), size.box_height(), size.box_width());
    let mut in_every_house = u32::MAX;
    let mut columns = [0; 16];
    for band in cells[..size.area()].chunks_exact(high * side) {
        let mut boxes = [0; 4];
        for line in 0..high {
            let mut row = 0;
            for (stack, in_box) in boxes[..high].iter_mut().enumerate() {
                let mut shared = 0;
                for column in stack * wide..(stack + 1) * wide {
                    let bit = BITS[usize::from(value(band[line * side + column]))];
                    shared |= bit;
                    columns[column] |= bit;
                }
                row |= shared;
                *in_box |= shared;
            }
            in_every_house &= row;
        }
        in_every_house = boxes[..high].iter().fold(in_every_house, |all, digits| all & digits);
    }
    columns[..side].iter().fold(in_every_house, |all, digits| all & digits) == u32::from(size.all_digits().bits())
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.rules.is_classic() {
            return spelling::write(f, &self.rules, &self.cells);
        }
        let mut line = [0; Size::Sixteen.area()];
        for (symbol, &cell) in line.iter_mut().zip(&self.cells) {
            *symbol = cell.map_or('.', Digit::to_char) as u8;
        }
        f.write_str(str::from_utf8(&line[..self.cells.len()]).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({self})")
    }
}

/// Why a line of text is not a [`Grid`].
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseGridError {
    /// No grid has this many cells.
    #[error("a grid has 16, 36, 81, 144 or 256 cells, not {0}")]
    Length(usize),
    /// This character is neither a digit of the grid's size nor an empty cell.
    #[error("{0:?} is not a digit of this grid")]
    Symbol(char),
    /// A variant's line is damaged, or has a rule that this version lacks. The text says which, in English.
    #[error("{0}")]
    Rules(String),
}

impl FromStr for Grid {
    type Err = ParseGridError;

    fn from_str(line: &str) -> Result<Self, Self::Err> {
        if line.starts_with(spelling::OPENING) {
            return Self::from_spelling(line).map_err(|misspelt| ParseGridError::Rules(misspelt.to_string()));
        }
        let cells: Vec<_> = line.bytes().map(|byte| Digit::from_char(byte.into())).collect();
        // Whether a cell is empty cannot be predicted, so the usual line is checked without a branch.
        let is_read = |byte, cell: Option<Digit>| cell.is_some() | (byte == b'.') | (byte == b'0');
        if !line.bytes().zip(&cells).fold(true, |all, (byte, &cell)| all & is_read(byte, cell))
            && let Some((_, symbol)) = line.char_indices().find(|&(at, _)| !is_read(line.as_bytes()[at], cells[at]))
        {
            return Err(ParseGridError::Symbol(symbol));
        }
        Self::from_cells(cells)
    }
}

impl serde::Serialize for Grid {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> serde::Deserialize<'de> for Grid {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::generate::{Dice, full_grid};
    use crate::engine::solver::textbook::Textbook;
    use crate::engine::{Level, Seed};

    #[test]
    fn validation_agrees_with_the_textbook() {
        for size in Size::ALL {
            let mut dice = Dice::new(Seed::new(1), size, Level::Easy);
            let (full, side) = (full_grid(size, &mut dice), size.side());
            assert!(full.is_solved());
            for _ in 0..2000 {
                // Swapping two rows or two columns can break the boxes alone; swapping two cells, one kind of line.
                let (mut grid, a, b) = (full.clone(), dice.below(size.area()), dice.below(size.area()));
                match dice.below(4) {
                    0 => (0..side).for_each(|i| grid.cells.swap(a % side * side + i, b % side * side + i)),
                    1 => (0..side).for_each(|i| grid.cells.swap(i * side + a % side, i * side + b % side)),
                    2 => grid.cells.swap(a, b),
                    _ => grid.cells[a] = Digit::new(dice.below(side + 1) as u8),
                }
                assert_eq!(grid.is_solved(), Textbook::new(&grid.to_string()).is_solved(), "{grid}");
            }
        }
    }

    #[test]
    fn every_character_is_a_digit_a_gap_or_named_in_the_error() {
        for symbol in ('\0'..='\u{200}').chain(['１', '😀']) {
            let read = format!("{symbol}{}", ".".repeat(255)).parse::<Grid>().map(|grid| grid.to_string().remove(0));
            let expected = match symbol {
                '.' | '0' => Ok('.'),
                '1'..='9' | 'A'..='G' | 'a'..='g' => Ok(symbol.to_ascii_uppercase()),
                _ => Err(ParseGridError::Symbol(symbol)),
            };
            assert_eq!(read, expected);
        }
    }

    #[test]
    fn a_wrong_length_or_a_digit_too_large_is_refused() {
        assert_eq!("123".parse::<Grid>(), Err(ParseGridError::Length(3)));
        assert_eq!("5...............".parse::<Grid>(), Err(ParseGridError::Symbol('5')));
    }
}
