use crate::engine::{Cell, DigitSet, Grid, Size};
use crate::format::variants::f_puzzles;
use crate::game::Standing;

/// A way to write a position.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum PositionForm {
    /// A line of HoDoKu's library.
    HoDoKu,
    /// The framed grid of candidates that the forums use.
    Grid,
    /// Nine characters for each cell.
    Sukaku,
    /// A link to f-puzzles, which SudokuPad reads too.
    Link,
}

impl PositionForm {
    pub(crate) const ALL: [Self; 4] = [Self::HoDoKu, Self::Grid, Self::Sukaku, Self::Link];

    pub(crate) fn holds(self, givens: &Grid) -> bool {
        match self {
            Self::Link => true,
            Self::Grid => givens.rules().is_classic(),
            Self::HoDoKu | Self::Sukaku => givens.rules().is_classic() && givens.size() == Size::Nine,
        }
    }

    /// The standing has the givens among its digits. A cell without notes has all that the digits allow.
    pub(crate) fn write(self, givens: &Grid, standing: &Standing) -> String {
        let (size, mut digits) = (givens.size(), givens.clone());
        standing.cells(size).for_each(|(cell, own)| _ = digits.set(cell, own.digit));
        let options = |cell| match (digits.get(cell), standing.cells[size.index(cell)].notes) {
            (Some(digit), _) => DigitSet::only(digit),
            (None, DigitSet::EMPTY) => digits.allowed(cell),
            (None, notes) => notes,
        };
        match self {
            Self::HoDoKu => hodoku(givens, &digits, options),
            Self::Grid => grid(size, options),
            Self::Sukaku => {
                let symbols = |own: DigitSet| {
                    size.digits().map(move |digit| if own.contains(digit) { digit.to_char() } else { '.' })
                };
                size.cells().map(options).flat_map(symbols).collect()
            }
            Self::Link => f_puzzles::link::write_standing(givens, standing),
        }
    }
}

fn hodoku(givens: &Grid, digits: &Grid, options: impl Fn(Cell) -> DigitSet) -> String {
    let (mut cells, mut deleted) = (String::new(), Vec::new());
    for cell in givens.size().cells() {
        match (givens.get(cell), digits.get(cell)) {
            (Some(given), _) => cells.push(given.to_char()),
            (None, Some(entry)) => cells.extend(['+', entry.to_char()]),
            (None, None) => {
                cells.push('.');
                let code = |digit| format!("{digit}{}{}", cell.row() + 1, cell.column() + 1);
                deleted.extend((digits.allowed(cell) - options(cell)).iter().map(code));
            }
        }
    }
    format!(":0000:x:{cells}:{}::", deleted.join(" "))
}

fn grid(size: Size, options: impl Fn(Cell) -> DigitSet) -> String {
    let (side, wide) = (size.side(), size.box_width());
    let width = |column| (0..side).map(|row| options(Cell::at(row, column)).len()).max().unwrap_or(1);
    let by_stack = |part: &dyn Fn(usize) -> String, gap: &str, edge: char| {
        let stacks =
            (0..side).step_by(wide).map(|first| Vec::from_iter((first..first + wide).map(part)).join(&gap.repeat(2)));
        stacks.fold(String::from(edge), |line, stack| format!("{line}{gap}{stack}{gap}{edge}")) + "\n"
    };
    let rule = by_stack(&|column| "-".repeat(width(column)), "-", '+');
    let mut text = rule.clone();
    for row in 0..side {
        let spelled =
            |column| -> String { options(Cell::at(row, column)).iter().map(|digit| digit.to_char()).collect() };
        text += &by_stack(&|column| format!("{:1$}", spelled(column), width(column)), " ", '|');
        if (row + 1) % size.box_height() == 0 {
            text += &rule;
        }
    }
    text
}
