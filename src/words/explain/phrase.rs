//! How sentences name digits, cells and houses.

use super::teller::Teller;
use crate::engine::{Cell, CellSet, Digit, DigitSet, House, Topology};
use crate::words::{Language, Wording, say};

impl Wording {
    /// "2, 5 and 7"
    pub(crate) fn all_of(&self, digits: DigitSet) -> String {
        self.and(digits.iter().map(|digit| self.digit(digit)).collect())
    }

    /// "2, 5 or 7"
    pub(crate) fn one_of(&self, digits: DigitSet) -> String {
        self.or(digits.iter().map(|digit| self.digit(digit)).collect())
    }

    pub(super) fn and(&self, items: Vec<String>) -> String {
        list(items, |first, last| say!(self.language, "hint-list-and", first = first, last = last))
    }

    pub(super) fn or(&self, items: Vec<String>) -> String {
        list(items, |first, last| say!(self.language, "hint-list-or", first = first, last = last))
    }
}

impl Teller<'_> {
    pub(super) fn digit(&self, digit: Digit) -> String {
        self.wording.digit(digit)
    }

    /// "at row 4, column 7"
    pub(super) fn at(&self, cell: Cell) -> String {
        self.at_one_of(&[cell])
    }

    /// "at row 4, column 7 or 8", for cells in one line.
    pub(super) fn at_one_of(&self, cells: &[Cell]) -> String {
        let [row, column] =
            [Cell::row, Cell::column].map(|line| self.wording.or(numbers(cells.iter().copied().map(line))));
        say!(self.language, "hint-at-cell", row = row, column = column)
    }

    /// "at row 4, columns 7 and 8; at row 5, column 1"
    pub(super) fn at_each(&self, cells: &[Cell]) -> String {
        let at_line = |cells: &Vec<Cell>| {
            let [rows, columns] =
                [Cell::row, Cell::column].map(|line| self.wording.and(numbers(cells.iter().copied().map(line))));
            match cells[..] {
                [a, b, ..] if a.row() == b.row() => {
                    say!(self.language, "hint-at-columns", row = rows, columns = columns)
                }
                [_, _, ..] => say!(self.language, "hint-at-rows", rows = rows, column = columns),
                _ => self.at_one_of(cells),
            }
        };
        in_fewest_lines(cells).iter().map(at_line).collect::<Vec<_>>().join("; ")
    }

    /// "at row 4, column 7 or 8 or at row 5, column 1"
    pub(super) fn at_any(&self, cells: &[Cell]) -> String {
        self.wording.or(in_fewest_lines(cells).iter().map(|line| self.at_one_of(line)).collect())
    }

    /// "in rows 2 and 7 and in the centre box", for houses of any kinds.
    pub(super) fn within_each(&self, houses: &[House]) -> String {
        let mut houses = houses.to_vec();
        houses.sort_unstable();
        let are_alike = |a: &House, b: &House| a.is_row() && b.is_row() || a.is_column() && b.is_column();
        self.wording.and(houses.chunk_by(are_alike).map(|alike| self.within_all(alike)).collect())
    }

    /// "in row 3" or "in the top left box"
    pub(super) fn within(&self, house: House) -> String {
        within(house, self.topology, self.language)
    }

    /// "in rows 2 and 7", for houses of one kind.
    pub(super) fn within_all(&self, houses: &[House]) -> String {
        let numbers = self.wording.and(numbers(houses.iter().map(|house| house.index())));
        match houses {
            &[house] => self.within(house),
            [House::Box(_), ..] => say!(self.language, "hint-in-boxes", numbers = numbers),
            [House::Row(_), ..] => say!(self.language, "hint-in-rows", numbers = numbers),
            _ => say!(self.language, "hint-in-columns", numbers = numbers),
        }
    }
}

/// A house as hints name it, and so as a screen reader must.
pub(crate) fn within(house: House, topology: &Topology, language: Language) -> String {
    let (size, number) = (topology.size(), house.index() + 1);
    let (bands, stacks) = (size.box_width(), size.box_height());
    let at = |cell: Cell| say!(language, "hint-at-cell", row = cell.row() + 1, column = cell.column() + 1);
    let first = || topology.cells_of(house).next().map(at).unwrap_or_default();
    match house {
        House::Row(_) => say!(language, "hint-in-row", number = number),
        House::Column(_) => say!(language, "hint-in-column", number = number),
        House::Diagonal(_) => say!(language, "hint-on-diagonal", number = number),
        House::Group(_) => say!(language, "hint-in-group", number = number),
        House::Extra(_) => say!(language, "hint-in-extra-region", cell = first()),
        House::Box(_) if topology.area(house) != Topology::classic(size).area(house) => {
            say!(language, "hint-in-shaped-box", cell = first())
        }
        House::Box(_) if bands > 3 => say!(language, "hint-in-numbered-box", number = number),
        House::Box(_) => {
            // With two boxes in a direction there is no middle one.
            let third = |index: usize, count: usize| index * 2 / (count - 1);
            let place = third(house.index() / stacks, bands) * 3 + third(house.index() % stacks, stacks) + 1;
            say!(language, "hint-in-box", place = place)
        }
    }
}

/// Fluent selects on words.
pub(super) fn truth(holds: bool) -> &'static str {
    if holds { "true" } else { "false" }
}

/// The cells by rows or by columns, whichever makes fewer groups.
fn in_fewest_lines(cells: &[Cell]) -> Vec<Vec<Cell>> {
    let by = |line: fn(Cell) -> usize| -> Vec<Vec<Cell>> {
        let mut cells = CellSet::from_iter(cells.iter().copied()).to_vec();
        cells.sort_by_key(|&cell| line(cell));
        cells.chunk_by(|&a, &b| line(a) == line(b)).map(<[Cell]>::to_vec).collect()
    };
    let (rows, columns) = (by(Cell::row), by(Cell::column));
    if columns.len() < rows.len() { columns } else { rows }
}

/// Indices in order, counted from 1 and without repeats.
fn numbers(indices: impl Iterator<Item = usize>) -> Vec<String> {
    let mut numbers: Vec<_> = indices.map(|index| (index + 1).to_string()).collect();
    numbers.dedup();
    numbers
}

fn list(mut items: Vec<String>, join: impl Fn(String, String) -> String) -> String {
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { join(items.join(", "), last) }
}
