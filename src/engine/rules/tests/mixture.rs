//! Seeded random mixtures of every rule.

use super::plain::Plain;
use crate::engine::generate::{Dice, full_grid};
use crate::engine::rules::*;
use crate::engine::solver::solve_within;
use crate::engine::{Cancel, Cell, CellSet, Digit, Grid, House, Level, Seed, Size, Verdict};

/// Rules as they were made, before the engine has put them in order, and a full grid that obeys all or nearly all.
pub(in crate::engine) struct Mixture {
    pub(super) rules: Vec<Rule>,
    pub(in crate::engine) full: Grid,
    pub(in crate::engine) dice: Dice,
    size: Size,
}

impl Mixture {
    pub(in crate::engine) fn new(size: Size, seed: u64) -> Self {
        let mut dice = Dice::new(Seed::new(seed), size, Level::Easy);
        let mut mixture = Self { rules: Vec::new(), full: full_grid(size, &mut dice), dice, size };
        mixture.add_rules_of_the_whole_grid();
        if mixture.one_in(4) {
            mixture.add_cages();
        }
        if mixture.one_in(5) {
            mixture.add_every_mark();
        }
        for _ in 0..=mixture.dice.below(size.side()) {
            let (kind, may_be_false) = (mixture.dice.below(15), mixture.one_in(20));
            for _ in 0..200 {
                let rule = mixture.propose(kind);
                let is_true = || Plain::new(&mixture.full, &mixture.rules).obeys(&rule);
                if Rules::new(size, [rule.clone()]).is_ok() && (may_be_false || is_true()) {
                    mixture.rules.push(rule);
                    break;
                }
            }
        }
        mixture.full = mixture.full.with_rules(Rules::new(size, mixture.rules.clone()).unwrap());
        mixture
    }

    /// The full grid, less so many digits.
    pub(super) fn with_gaps(&mut self, gaps: usize) -> Grid {
        let (mut grid, mut cells) = (self.full.clone(), Vec::from_iter(self.size.cells()));
        self.dice.shuffle(&mut cells);
        cells[..gaps].iter().for_each(|&cell| assert!(grid.set(cell, None)));
        grid
    }

    fn one_in(&mut self, chances: usize) -> bool {
        self.dice.below(chances) == 0
    }

    pub(super) fn cell(&mut self) -> Cell {
        self.size.cell(self.dice.below(self.size.area()))
    }

    pub(super) fn digit(&mut self) -> Digit {
        Digit::from_index(self.dice.below(self.size.side()))
    }

    fn sum(&self, cells: &[Cell]) -> u16 {
        cells.iter().filter_map(|&cell| self.full.get(cell)).map(|digit| u16::from(digit.get())).sum()
    }

    /// A king's walk, which may cross itself or close.
    fn line(&mut self) -> Vec<Cell> {
        let mut line = vec![self.cell()];
        for _ in 0..=self.dice.below(6) {
            let step = (self.dice.below(3) as isize - 1, self.dice.below(3) as isize - 1);
            line.extend(self.size.step(line[line.len() - 1], step));
        }
        line
    }

    fn add_rules_of_the_whole_grid(&mut self) {
        let choices: [Rule; 7] = [
            self.jigsaw().into(),
            Diagonal::Falling.into(),
            Diagonal::Rising.into(),
            DisjointGroups.into(),
            Chess::Knight.into(),
            Chess::King.into(),
            ExtraRegion { cells: self.size.digits().map(|digit| self.cell_with(digit)).collect() }.into(),
        ];
        for rule in choices {
            if self.one_in(6) {
                let rules = Rules::new(self.size, self.rules.iter().chain([&rule]).cloned()).unwrap();
                let start = self.with_gaps(self.size.area() - 3).with_rules(rules);
                if let Verdict::Unique(full) | Verdict::Several(full, _) = solve_within(&start, 300, &Cancel::new()) {
                    self.full = full;
                    self.rules.push(rule);
                }
            }
        }
    }

    fn cell_with(&mut self, digit: Digit) -> Cell {
        let row = self.dice.below(self.size.side());
        self.size.cells().find(|&cell| cell.row() == row && self.full.get(cell) == Some(digit)).unwrap()
    }

    /// Cells with the same digit change boxes.
    fn jigsaw(&mut self) -> Jigsaw {
        let size = self.size;
        let mut boxes: Vec<House> = size.cells().map(|cell| self.full.topology().box_of(cell)).collect();
        for _ in 0..size.side() {
            let digit = self.digit();
            boxes.swap(size.index(self.cell_with(digit)), size.index(self.cell_with(digit)));
        }
        Jigsaw::labelled(size, |cell| boxes[size.index(cell)])
    }

    /// Cages over most of the grid, so that the rule of 45 has work to do.
    fn add_cages(&mut self) {
        let mut caged = CellSet::EMPTY;
        for first in self.size.cells() {
            let mut cells: Vec<Cell> = Vec::new();
            let mut next = Some(first);
            while let Some(cell) = next.filter(|&cell| !caged.contains(cell))
                && cells.iter().all(|&other| self.full.get(other) != self.full.get(cell))
            {
                cells.push(cell);
                caged.insert(cell);
                next = self.size.step(cell, [(0, 1), (1, 0), (0, -1)][self.dice.below(3)]);
            }
            if !cells.is_empty() && !self.one_in(10) {
                self.rules.push(Cage { sum: Some(self.sum(&cells)), cells }.into());
            }
        }
    }

    fn add_every_mark(&mut self) {
        let (negative, kinds) = match self.dice.below(3) {
            0 => (Negative::Xv, vec![DotKind::X, DotKind::V]),
            1 => (Negative::Ratio, vec![DotKind::Ratio(2)]),
            _ => (Negative::Consecutive, vec![DotKind::Difference(1)]),
        };
        let (size, plain) = (self.size, Plain::new(&self.full, &[]));
        let sides =
            size.cells().flat_map(|a| [(0, 1), (1, 0)].map(|step| size.step(a, step).map(|b| [b, a]))).flatten();
        let dots = sides.flat_map(|cells| kinds.iter().map(move |&kind| Rule::Dot(Dot { cells, kind })));
        self.rules.extend(dots.filter(|dot| plain.obeys(dot)).chain([negative.into()]));
    }

    /// It may be ill formed, or false of the full grid.
    fn propose(&mut self, kind: usize) -> Rule {
        let (cell, line, number, either) = (self.cell(), self.line(), self.digit().get(), self.one_in(2));
        let (size, plain) = (self.size, Plain::new(&self.full, &[]));
        let steps =
            |steps: &[(isize, isize)]| steps.iter().filter_map(|&step| size.step(cell, step)).collect::<Vec<_>>();
        match kind {
            0 => Cage { sum: either.then(|| self.sum(&line)), cells: line }.into(),
            1 => Thermometer { line }.into(),
            2 if either => Arrow { bulb: vec![line[0]], line }.into(),
            2 => Arrow { bulb: steps(&[(0, 1), (0, 0)]), line: [vec![cell], line].concat() }.into(),
            3 => if either { Parity::Odd(cell) } else { Parity::Even(cell) }.into(),
            4 => {
                let kinds = [DotKind::X, DotKind::V, DotKind::Difference(number), DotKind::Ratio(number)];
                Dot { cells: [line[0], line[line.len() - 1]], kind: kinds[self.dice.below(4)] }.into()
            }
            5 => {
                let killer = LittleKiller { first: cell, heading: Heading::ALL[self.dice.below(4)], sum: 0 };
                LittleKiller { sum: self.sum(&plain.diagonal(&killer)), ..killer }.into()
            }
            6 => {
                let line = if either { House::Row(number - 1) } else { House::Column(number - 1) };
                Sandwich { line, sum: plain.filling(line).unwrap() }.into()
            }
            7 => Whisper { line, gap: number }.into(),
            8 => Renban { line }.into(),
            9 => Palindrome { line }.into(),
            10 => Between { line }.into(),
            11 => RegionSum { line }.into(),
            12 => {
                let digits = (0..=self.dice.below(4)).map(|_| self.digit()).collect();
                Quadruple { cells: steps(&[(1, 1), (0, 0), (0, 1), (1, 0)]), digits }.into()
            }
            13 => Clones { cells: steps(&[(0, 1), (0, 0)]), copies: line }.into(),
            _ => if either { Extreme::Maximum(cell) } else { Extreme::Minimum(cell) }.into(),
        }
    }
}
