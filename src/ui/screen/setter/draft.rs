//! A rule that is being drawn: the cells picked and the figures typed, and what they make of a grid's rules.

use std::mem::discriminant;

use crate::engine::rules::{
    Arrow, Between, Cage, Clones, Dot, DotKind, ExtraRegion, Extreme, Heading, IllFormed, Jigsaw, LittleKiller,
    Palindrome, Parity, Quadruple, RegionSum, Renban, Sandwich, Thermometer, Whisper,
};
use crate::engine::{Cell, CellSet, Digit, House, Rule, RuleKind, Rules, Size};

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Draft {
    pub(super) kind: RuleKind,
    /// In the order that they were picked.
    pub(super) cells: Vec<Cell>,
    /// The figures of its number, or a quadruple's digits.
    pub(super) typed: Vec<u8>,
}

/// What the number of a rule stands for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Number {
    Sum,
    Difference,
    Times,
    Bulb,
    Digits,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Refusal {
    /// Its cells or its number are not yet what its kind needs.
    Unfinished,
    IllFormed(IllFormed),
}

impl Draft {
    pub(super) fn new(kind: RuleKind) -> Self {
        Self { kind, cells: Vec::new(), typed: Vec::new() }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.cells.is_empty() && self.typed.is_empty()
    }

    pub(super) fn is_line(&self) -> bool {
        use RuleKind::{Arrow, Between, Palindrome, RegionSum, Renban, Thermometer, Whisper};
        matches!(self.kind, Thermometer | Arrow | Whisper | Renban | Palindrome | Between | RegionSum)
    }

    pub(super) fn number(&self) -> Option<Number> {
        Some(match self.kind {
            RuleKind::Cage | RuleKind::Xv | RuleKind::LittleKiller | RuleKind::Sandwich => Number::Sum,
            RuleKind::Difference | RuleKind::Whisper => Number::Difference,
            RuleKind::Ratio => Number::Times,
            RuleKind::Arrow => Number::Bulb,
            RuleKind::Quadruple => Number::Digits,
            _ => return None,
        })
    }

    /// The number typed, or else the usual one.
    pub(super) fn value(&self, size: Size) -> Option<u16> {
        let usual = match self.kind {
            RuleKind::Difference | RuleKind::Arrow => Some(1),
            RuleKind::Ratio => Some(2),
            RuleKind::Whisper => Some(Whisper::usual_gap(size).into()),
            _ => None,
        };
        self.typed.iter().map(|&figure| u16::from(figure)).reduce(|number, figure| number * 10 + figure).or(usual)
    }

    pub(super) fn write(&mut self, figure: u8, size: Size) {
        let (figures, longest) = match self.number() {
            Some(Number::Digits) => (1..=size.side(), 4),
            Some(_) => (0..=9, 3),
            None => return,
        };
        if figures.contains(&figure.into()) && self.typed.len() < longest {
            self.typed.push(figure);
        }
    }

    /// A second press lets a cell go. A line may cross itself, so it lets go only of its last cell, and it takes in
    /// the cells on a straight way to the one pressed.
    pub(super) fn pick(&mut self, cell: Cell, size: Size) {
        match self.cells.last() {
            Some(&last) if last == cell => drop(self.cells.pop()),
            Some(&last) if self.is_line() => self.cells.extend(way(last, cell, size)),
            _ if self.cells.contains(&cell) => self.cells.retain(|&other| other != cell),
            _ => self.cells.push(cell),
        }
    }

    /// These rules with the draft among them. It takes the place of its like on the same cells.
    pub(super) fn added_to(&self, rules: &Rules) -> Result<Rules, Refusal> {
        let size = rules.size();
        let new = self.rules(rules).filter(|new| !new.is_empty()).ok_or(Refusal::Unfinished)?;
        let place = |rule: &Rule| (discriminant(rule), CellSet::from_iter(rule.cells(size)));
        let places: Vec<_> = new.iter().map(place).collect();
        let kept = rules.list().iter().filter(|old| !places.contains(&place(old))).cloned();
        Rules::new(size, kept.chain(new)).map_err(Refusal::IllFormed)
    }

    fn rules(&self, others: &Rules) -> Option<Vec<Rule>> {
        let (size, cells, line) = (others.size(), self.cells.clone(), self.cells.clone());
        let (value, first) = (self.value(size), *cells.first()?);
        let small = value.map(|value| u8::try_from(value).unwrap_or(u8::MAX));
        let dot = |kind| Some(Rule::from(Dot { cells: self.cells.clone().try_into().ok()?, kind }));
        let on_each = |mark: fn(Cell) -> Rule| Some(self.cells.iter().copied().map(mark).collect());
        let rule = match self.kind {
            RuleKind::Odd => return on_each(|cell| Parity::Odd(cell).into()),
            RuleKind::Even => return on_each(|cell| Parity::Even(cell).into()),
            RuleKind::Maximum => return on_each(|cell| Extreme::Maximum(cell).into()),
            RuleKind::Minimum => return on_each(|cell| Extreme::Minimum(cell).into()),
            RuleKind::Jigsaw => with_box(&cells, others)?.into(),
            RuleKind::ExtraRegion => ExtraRegion { cells }.into(),
            RuleKind::Cage => Cage { cells, sum: value }.into(),
            RuleKind::Thermometer => Thermometer { line }.into(),
            RuleKind::Whisper => Whisper { line, gap: small? }.into(),
            RuleKind::Renban => Renban { line }.into(),
            RuleKind::Palindrome => Palindrome { line }.into(),
            RuleKind::Between => Between { line }.into(),
            RuleKind::RegionSum => RegionSum { line }.into(),
            RuleKind::Arrow => {
                let length = usize::from(value?);
                Arrow { bulb: cells.get(..length)?.to_vec(), line: cells[length.checked_sub(1)?..].to_vec() }.into()
            }
            RuleKind::Difference => dot(DotKind::Difference(small?))?,
            RuleKind::Ratio => dot(DotKind::Ratio(small?))?,
            RuleKind::Xv if value == Some(10) => dot(DotKind::X)?,
            RuleKind::Xv if value == Some(5) => dot(DotKind::V)?,
            RuleKind::LittleKiller => LittleKiller { first, heading: heading(&cells, size)?, sum: value? }.into(),
            RuleKind::Sandwich => Sandwich { line: row_or_column(&cells, others)?, sum: value? }.into(),
            RuleKind::Quadruple if !self.typed.is_empty() => {
                Quadruple { cells, digits: self.typed.iter().copied().filter_map(Digit::new).collect() }.into()
            }
            RuleKind::Clone if cells.len().is_multiple_of(2) => {
                let (cells, copies) = cells.split_at(cells.len() / 2);
                Clones { cells: cells.to_vec(), copies: copies.to_vec() }.into()
            }
            _ => return None,
        };
        Some(vec![rule])
    }
}

/// The rules without the last of this kind on a cell. `None` if there is none there.
pub(super) fn without(rules: &Rules, kind: RuleKind, cell: Cell) -> Option<Rules> {
    let mut list = rules.list().to_vec();
    list.remove(list.iter().rposition(|rule| rule.kind() == kind && rule.cells(rules.size()).contains(&cell))?);
    Rules::new(rules.size(), list).ok()
}

/// The cells after `from` up to `to`, if a queen could go there. Otherwise just `to`.
fn way(from: Cell, to: Cell, size: Size) -> Vec<Cell> {
    let (down, right) = (to.row() as isize - from.row() as isize, to.column() as isize - from.column() as isize);
    if down != 0 && right != 0 && down.abs() != right.abs() {
        return vec![to];
    }
    let steps = 1..=down.abs().max(right.abs());
    steps.filter_map(|step| size.step(from, (down.signum() * step, right.signum() * step))).collect()
}

/// From the first cell towards the others. A corner alone is a diagonal of one cell.
fn heading(cells: &[Cell], size: Size) -> Option<Heading> {
    Heading::ALL.into_iter().find(|&heading| {
        let diagonal = Rule::from(LittleKiller { first: cells[0], heading, sum: 0 }).cells(size);
        let (down, right) = heading.step();
        let is_from_edge = size.step(cells[0], (-down, -right)).is_none();
        is_from_edge && (cells.len() > 1) == (diagonal.len() > 1) && cells.iter().all(|cell| diagonal.contains(cell))
    })
}

fn row_or_column(cells: &[Cell], rules: &Rules) -> Option<House> {
    let mut around = rules.topology().around(cells.iter().copied().collect());
    around.find(|house| cells.len() > 1 && (house.is_row() || house.is_column()))
}

/// The box that has most of these cells becomes just them, and hands its other cells to the boxes that lose some.
/// So boxes can be drawn one after another, and those that are finished stay as they are.
fn with_box(cells: &[Cell], rules: &Rules) -> Option<Jigsaw> {
    let (size, topology) = (rules.size(), rules.topology());
    let picked: CellSet = cells.iter().copied().collect();
    let boxes = cells.iter().map(|&cell| topology.box_of(cell));
    let own =
        boxes.max_by_key(|&house| (topology.area(house) & picked).len()).filter(|_| cells.len() == size.side())?;
    let (mut gained, mut labels) =
        ((picked - topology.area(own)).to_vec(), Vec::from_iter(size.cells().map(|cell| topology.box_of(cell))));
    for lost in (topology.area(own) - picked).iter() {
        let distance = |cell: Cell| cell.row().abs_diff(lost.row()) + cell.column().abs_diff(lost.column());
        let nearest = (0..gained.len()).min_by_key(|&index| distance(gained[index]))?;
        labels.swap(size.index(lost), size.index(gained.swap_remove(nearest)));
    }
    Some(Jigsaw::labelled(size, |cell| labels[size.index(cell)]))
}
