use std::fmt;
use std::str::FromStr;

use super::{Cell, Digit, DigitSet, Size};

/// A board of any size, partly or wholly filled. It need not obey the rules.
///
/// As text it is one line, row by row, with `.` for an empty cell (`0` is read as one too).
///
/// ```
/// use sudoku_steps::engine::{Cell, Digit, Grid, Size};
///
/// let grid: Grid = ".42.3....1.....4".parse()?;
/// assert_eq!(grid.size(), Size::Four);
/// assert_eq!(Cell::new(0, 1).and_then(|cell| grid.get(cell)), Digit::new(4));
/// # Ok::<(), sudoku_steps::engine::ParseGridError>(())
/// ```
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid {
    size: Size,
    cells: Box<[Option<Digit>]>,
}

impl Grid {
    /// A grid with no digits.
    pub fn empty(size: Size) -> Self {
        Self { size, cells: vec![None; size.area()].into() }
    }

    /// A grid from its cells row by row, if they make one.
    pub(crate) fn from_cells(cells: Vec<Option<Digit>>) -> Result<Self, ParseGridError> {
        let size = Size::from_area(cells.len()).ok_or(ParseGridError::Length(cells.len()))?;
        match cells.iter().max().copied().flatten() {
            Some(digit) if !size.has_digit(digit) => Err(ParseGridError::Symbol(digit.to_char())),
            _ => Ok(Self { size, cells: cells.into() }),
        }
    }

    /// The grid's size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The digit in a cell; `None` if the cell is empty or outside the grid.
    pub fn get(&self, cell: Cell) -> Option<Digit> {
        if self.size.contains(cell) { self.cells[self.size.index(cell)] } else { None }
    }

    /// Fills or empties a cell. Returns false, and changes nothing, if the cell or the digit is too large for this grid.
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) -> bool {
        let fits = self.size.contains(cell) && digit.is_none_or(|digit| self.size.has_digit(digit));
        if fits {
            self.cells[self.size.index(cell)] = digit;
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
        self.size.houses().all(|house| {
            let digits: DigitSet = self.size.cells_of(house).filter_map(|cell| self.get(cell)).collect();
            digits == DigitSet::all(self.size)
        })
    }

    /// The digits that no other cell in this one's row, column or box holds.
    pub(crate) fn allowed(&self, cell: Cell) -> DigitSet {
        let around = self.size.houses_of(cell).into_iter().flat_map(|house| self.size.cells_of(house));
        let taken: DigitSet = around.filter(|&other| other != cell).filter_map(|other| self.get(other)).collect();
        DigitSet::all(self.size) - taken
    }

    /// The cells whose digit stands twice in a house, in reading order.
    pub(crate) fn clashes(&self) -> Vec<Cell> {
        let clashing = |&cell: &Cell| self.get(cell).is_some_and(|digit| !self.allowed(cell).contains(digit));
        self.size.cells().filter(clashing).collect()
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line: String = self.cells.iter().map(|digit| digit.map_or('.', Digit::to_char)).collect();
        f.write_str(&line)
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
}

impl FromStr for Grid {
    type Err = ParseGridError;

    fn from_str(line: &str) -> Result<Self, Self::Err> {
        let cell = |symbol| match symbol {
            '.' | '0' => Ok(None),
            _ => Digit::from_char(symbol).map(Some).ok_or(ParseGridError::Symbol(symbol)),
        };
        Self::from_cells(line.chars().map(cell).collect::<Result<_, _>>()?)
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
