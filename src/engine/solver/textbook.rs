//! The solver and the validator of a first programming course: the tests' oracle and the benchmark's baseline.
//!
//! They share no code with the engine, so that they cannot share a fault with it.

/// A grid as numbers, with 0 for an empty cell.
pub(crate) struct Textbook {
    cells: Vec<u8>,
    side: usize,
    high: usize,
    wide: usize,
}

impl Textbook {
    /// Reads a grid's one line of text.
    pub(crate) fn new(line: &str) -> Self {
        let cells: Vec<u8> = line.chars().map(|symbol| symbol.to_digit(17).unwrap_or(0) as u8).collect();
        let side = cells.len().isqrt();
        let high = side.isqrt();
        Self { cells, side, high, wide: side / high }
    }

    /// Counts the solutions up to `limit`, trying each digit in turn in the first empty cell.
    pub(crate) fn count(&mut self, limit: u64) -> u64 {
        if self.obeys_the_rules() { self.count_from(0, limit) } else { 0 }
    }

    fn count_from(&mut self, start: usize, limit: u64) -> u64 {
        let Some(at) = (start..self.cells.len()).find(|&at| self.cells[at] == 0) else { return 1 };
        let mut found = 0;
        for digit in 1..=self.side as u8 {
            if found < limit && self.fits(at / self.side, at % self.side, digit) {
                self.cells[at] = digit;
                found += self.count_from(at + 1, limit - found);
                self.cells[at] = 0;
            }
        }
        found
    }

    fn fits(&self, row: usize, column: usize, digit: u8) -> bool {
        let (top, left) = (row - row % self.high, column - column % self.wide);
        (0..self.side).all(|i| self.at(row, i) != digit && self.at(i, column) != digit)
            && self.in_box(top, left).all(|other| other != digit)
    }

    pub(crate) fn is_solved(&self) -> bool {
        !self.cells.contains(&0) && self.obeys_the_rules()
    }

    fn obeys_the_rules(&self) -> bool {
        let side = self.side;
        (0..side).all(|n| {
            all_differ((0..side).map(|i| self.at(n, i)))
                && all_differ((0..side).map(|i| self.at(i, n)))
                && all_differ(self.in_box(n - n % self.high, n % self.high * self.wide))
        })
    }

    fn in_box(&self, top: usize, left: usize) -> impl Iterator<Item = u8> {
        (top..top + self.high).flat_map(move |row| (left..left + self.wide).map(move |column| self.at(row, column)))
    }

    fn at(&self, row: usize, column: usize) -> u8 {
        self.cells[row * self.side + column]
    }
}

fn all_differ(mut house: impl Iterator<Item = u8>) -> bool {
    let mut seen = [false; 17];
    house.all(|digit| digit == 0 || !std::mem::replace(&mut seen[usize::from(digit)], true))
}
