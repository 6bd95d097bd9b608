//! Each rule as its players state it, and a solver that only tries digits. They share no code with the engine's own.

use crate::engine::rules::*;
use crate::engine::{Cell, Grid, House};

/// Digits as numbers, with 0 for an empty cell.
pub(super) struct Plain<'a> {
    rules: &'a [Rule],
    side: usize,
    digits: Vec<Vec<usize>>,
    boxes: Vec<Vec<Cell>>,
}

impl<'a> Plain<'a> {
    pub(super) fn new(grid: &Grid, rules: &'a [Rule]) -> Self {
        let side = grid.size().side();
        let (high, wide) = (side.isqrt(), side / side.isqrt());
        let mut digits = vec![vec![0; side]; side];
        let mut boxes = vec![Vec::new(); side];
        for cell in grid.size().cells() {
            digits[cell.row()][cell.column()] = grid.get(cell).map_or(0, |digit| digit.get().into());
            boxes[cell.row() / high * high + cell.column() / wide].push(cell);
        }
        if let Some(Rule::Jigsaw(jigsaw)) = rules.iter().find(|rule| matches!(rule, Rule::Jigsaw(_))) {
            boxes = jigsaw.regions.clone();
            boxes.iter_mut().for_each(|region| region.sort());
        }
        Self { rules, side, digits, boxes }
    }

    /// Counts the solutions up to `limit`, trying each digit in turn in the first empty cell.
    pub(super) fn count(&mut self, limit: u64) -> u64 {
        if !self.is_sound() {
            return 0;
        }
        let Some(cell) = self.cells().find(|&cell| self.at(cell) == 0) else { return 1 };
        let (row, column) = (cell.row(), cell.column());
        let mut found = 0;
        for digit in 1..=self.side {
            let is_seen = (0..self.side).any(|n| self.digits[row][n] == digit || self.digits[n][column] == digit);
            if found < limit && !is_seen {
                self.digits[row][column] = digit;
                found += self.count(limit - found);
                self.digits[row][column] = 0;
            }
        }
        found
    }

    /// Whether no rule is broken yet. Most are judged only when their cells are full.
    pub(super) fn is_sound(&self) -> bool {
        let along = || 0..self.side;
        self.boxes.iter().all(|cells| self.differ(cells.iter().copied()))
            && along().all(|row| self.differ(along().map(|column| Cell::at(row, column))))
            && along().all(|column| self.differ(along().map(|row| Cell::at(row, column))))
            && self.rules.iter().all(|rule| self.obeys(rule))
    }

    pub(super) fn obeys(&self, rule: &Rule) -> bool {
        let along = 0..self.side;
        match rule {
            Rule::Jigsaw(_) => true,
            Rule::Diagonal(Diagonal::Falling) => self.differ(along.map(|n| Cell::at(n, n))),
            Rule::Diagonal(Diagonal::Rising) => self.differ(along.map(|n| Cell::at(self.side - 1 - n, n))),
            Rule::ExtraRegion(region) => self.differ(region.cells.iter().copied()),
            Rule::DisjointGroups(_) => along.into_iter().all(|n| self.differ(self.boxes.iter().map(|cells| cells[n]))),
            Rule::Chess(piece) => self.cells().all(|from| {
                let squared = if *piece == Chess::Knight { 5 } else { 2 };
                self.away(from, squared).all(|to| self.differ([from, to].into_iter()))
            }),
            Rule::Cage(Cage { cells, sum }) => {
                self.differ(cells.iter().copied()) && self.once_full(cells, |d| sum.is_none_or(|sum| total(d) == sum))
            }
            Rule::Thermometer(Thermometer { line }) => self.each_step(line, |a, b| a < b),
            Rule::Arrow(Arrow { bulb, line }) => {
                let mut bulb = bulb.clone();
                bulb.sort();
                let number = bulb.iter().fold(0, |number, &cell| 10 * number + self.at(cell));
                self.once_full(&bulb, |_| self.once_full(&line[1..], |d| usize::from(total(d)) == number))
            }
            Rule::Parity(Parity::Odd(cell)) => self.once_full(&[*cell], |d| d[0] % 2 == 1),
            Rule::Parity(Parity::Even(cell)) => self.once_full(&[*cell], |d| d[0] % 2 == 0),
            Rule::Dot(Dot { cells, kind }) => self.each_step(cells, |a, b| match *kind {
                DotKind::Difference(gap) => a + usize::from(gap) == b || b + usize::from(gap) == a,
                DotKind::Ratio(times) => a * usize::from(times) == b || b * usize::from(times) == a,
                DotKind::X => a + b == 10,
                DotKind::V => a + b == 5,
            }),
            Rule::Negative(negative) => self.cells().all(|a| self.away(a, 1).all(|b| self.is_spared(*negative, a, b))),
            Rule::LittleKiller(killer) => self.once_full(&self.diagonal(killer), |d| total(d) == killer.sum),
            Rule::Sandwich(Sandwich { line, sum }) => self.filling(*line).is_none_or(|filling| filling == *sum),
            Rule::Whisper(Whisper { line, gap }) => self.each_step(line, |a, b| a.abs_diff(b) >= usize::from(*gap)),
            Rule::Renban(Renban { line }) => {
                let cells: Vec<Cell> = self.cells().filter(|cell| line.contains(cell)).collect();
                let spread = |d: &[usize]| d.iter().max().unwrap() - d.iter().min().unwrap();
                self.differ(cells.iter().copied()) && self.once_full(&cells, |d| spread(d) + 1 == d.len())
            }
            Rule::Palindrome(Palindrome { line }) => self.once_full(line, |d| d.iter().eq(d.iter().rev())),
            Rule::Between(Between { line }) => self.once_full(line, |d| {
                let (a, b) = (d[0], d[d.len() - 1]);
                d[1..d.len() - 1].iter().all(|&inner| a.min(b) < inner && inner < a.max(b))
            }),
            Rule::RegionSum(RegionSum { line }) => self.once_full(line, |_| self.runs_are_equal(line)),
            Rule::Quadruple(Quadruple { cells, digits }) => self.once_full(cells, |d| {
                let listed = |wanted| digits.iter().filter(|digit| usize::from(digit.get()) == wanted).count();
                (1..=self.side).all(|digit| d.iter().filter(|&&held| held == digit).count() >= listed(digit))
            }),
            Rule::Clones(Clones { cells, copies }) => {
                cells.iter().zip(copies).all(|(&a, &b)| self.each_step(&[a, b], |a, b| a == b))
            }
            Rule::Extreme(Extreme::Maximum(cell)) => self.away(*cell, 1).all(|side| {
                self.rules.contains(&Extreme::Maximum(side).into()) || self.each_step(&[*cell, side], |a, b| a > b)
            }),
            Rule::Extreme(Extreme::Minimum(cell)) => self.away(*cell, 1).all(|side| {
                self.rules.contains(&Extreme::Minimum(side).into()) || self.each_step(&[*cell, side], |a, b| a < b)
            }),
        }
    }

    fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let side = self.side;
        (0..side * side).map(move |index| Cell::at(index / side, index % side))
    }

    pub(super) fn at(&self, cell: Cell) -> usize {
        self.digits[cell.row()][cell.column()]
    }

    /// The cells whose distance has this square: 1 for a side, 2 for a corner, 5 for a knight's move.
    fn away(&self, from: Cell, squared: usize) -> impl Iterator<Item = Cell> {
        let near = |at: usize| at.saturating_sub(2)..self.side.min(at + 3);
        let around = near(from.row()).flat_map(move |row| near(from.column()).map(move |column| Cell::at(row, column)));
        around.filter(move |to| {
            to.row().abs_diff(from.row()).pow(2) + to.column().abs_diff(from.column()).pow(2) == squared
        })
    }

    fn differ(&self, mut cells: impl Iterator<Item = Cell>) -> bool {
        let mut seen = [false; 17];
        cells.all(|cell| self.at(cell) == 0 || !std::mem::replace(&mut seen[self.at(cell)], true))
    }

    fn once_full(&self, cells: &[Cell], holds: impl Fn(&[usize]) -> bool) -> bool {
        cells.iter().any(|&cell| self.at(cell) == 0) || holds(&Vec::from_iter(cells.iter().map(|&cell| self.at(cell))))
    }

    fn each_step(&self, line: &[Cell], holds: impl Fn(usize, usize) -> bool) -> bool {
        line.windows(2).all(|step| self.once_full(step, |d| holds(d[0], d[1])))
    }

    fn is_spared(&self, negative: Negative, a: Cell, b: Cell) -> bool {
        let is_excuse = |dot: &Dot| matches!(dot.kind, DotKind::X | DotKind::V) == (negative == Negative::Xv);
        let is_here = |dot: &Dot| dot.cells.contains(&a) && dot.cells.contains(&b);
        self.each_step(&[a, b], |a, b| match negative {
            Negative::Xv => a + b != 5 && a + b != 10,
            Negative::Ratio => a != 2 * b,
            Negative::Consecutive => a != b + 1,
        }) || self.rules.iter().any(|rule| matches!(rule, Rule::Dot(dot) if is_here(dot) && is_excuse(dot)))
    }

    pub(super) fn diagonal(&self, &LittleKiller { first, heading, .. }: &LittleKiller) -> Vec<Cell> {
        let is_on_it = |cell: &Cell| match heading {
            Heading::DownRight | Heading::UpLeft => cell.row() + first.column() == first.row() + cell.column(),
            Heading::DownLeft | Heading::UpRight => cell.row() + cell.column() == first.row() + first.column(),
        };
        self.cells().filter(is_on_it).collect()
    }

    /// The sum between the crusts of a full line.
    pub(super) fn filling(&self, line: House) -> Option<u16> {
        let digit = |n: usize| if line.is_row() { self.digits[line.index()][n] } else { self.digits[n][line.index()] };
        let digits: Vec<usize> = (0..self.side).map(digit).collect();
        let between = digits.split(|&digit| digit == 1 || digit == self.side).nth(1);
        between.filter(|_| !digits.contains(&0)).map(total)
    }

    fn runs_are_equal(&self, line: &[Cell]) -> bool {
        let box_of = |cell: &Cell| self.boxes.iter().position(|cells| cells.contains(cell));
        let mut line = line.to_vec();
        if line.first() == line.last() {
            line.pop();
            let border = line.iter().position(|cell| box_of(cell) != box_of(&line[0])).unwrap_or(0);
            line.rotate_left(border);
        }
        let runs = line.chunk_by(|a, b| box_of(a) == box_of(b));
        let sums: Vec<usize> = runs.map(|run| run.iter().map(|&cell| self.at(cell)).sum()).collect();
        sums.iter().all(|&sum| sum == sums[0])
    }
}

fn total(digits: &[usize]) -> u16 {
    digits.iter().sum::<usize>() as u16
}
