//! All of a board's rules, each drawn with an eye to the others.

use super::areas::{self, Cages};
use super::room::sum_size;
use super::shape::{Drawing, Point, point};
use super::{lines, marks, path};
use crate::engine::rules::{Dot, Extreme, LittleKiller, Whisper};
use crate::engine::{Cell, Rule, Rules, Size};

impl Drawing {
    /// `grain` is the thinnest line that can be seen, as a part of a cell's side.
    pub(crate) fn of(rules: &Rules, grain: f32) -> Self {
        let mut drawing = draw(rules.size(), rules.list(), grain);
        drawing.strokes.sort_by_key(|stroke| stroke.ink);
        drawing
    }
}

pub(super) fn draw(size: Size, list: &[Rule], grain: f32) -> Drawing {
    let (mut whole, all) = (Drawing::blank(grain), Company { size, list });
    let (drawing, mut cages, mut clones) = (&mut whole, Cages::new(sum_size(size), all.covered_corners()), 0..);
    let shows_gaps = Rule::common_gap(list).is_none();
    for rule in list {
        match rule {
            // A jigsaw's regions are the grid's own heavy lines. The others are known by their words alone.
            Rule::Jigsaw(_) | Rule::DisjointGroups(_) | Rule::Chess(_) | Rule::Negative(_) => {}
            Rule::Cage(cage) => cages.draw(drawing, &cage.cells, cage.sum.map(|sum| sum.to_string())),
            Rule::ExtraRegion(region) => areas::extra_region(drawing, &region.cells),
            Rule::Clones(pair) => areas::clones(drawing, pair, clones.next().unwrap_or_default()),
            Rule::Diagonal(diagonal) => lines::diagonal(drawing, *diagonal, size.side() as f32),
            Rule::Thermometer(thermometer) => lines::thermometer(drawing, &lines::centres(&thermometer.line)),
            Rule::Arrow(arrow) => lines::arrow(drawing, arrow),
            Rule::Between(between) => lines::between(drawing, &between.line),
            Rule::Whisper(Whisper { line, gap }) => {
                lines::whisper(drawing, &lines::centres(line), Some(*gap).filter(|_| shows_gaps));
            }
            Rule::Renban(renban) => lines::renban(drawing, &all.parted(rule, &renban.line)),
            Rule::Palindrome(palindrome) => lines::palindrome(drawing, &all.parted(rule, &palindrome.line)),
            Rule::RegionSum(sum) => lines::region_sum(drawing, &all.parted(rule, &sum.line)),
            Rule::Parity(parity) => marks::parity(drawing, *parity),
            Rule::Dot(dot) => marks::dot(drawing, *dot, all.shift(*dot)),
            Rule::Quadruple(four) => marks::quadruple(drawing, Point::amid(&four.cells), &four.digits),
            Rule::Extreme(extreme) => marks::extreme(drawing, *extreme, |step| all.compares(*extreme, step)),
            Rule::Sandwich(sandwich) => marks::sandwich(drawing, *sandwich),
            Rule::LittleKiller(clue) => marks::little_killer(drawing, *clue, all.is_crowded(*clue), size.side()),
        }
    }
    whole
}

/// The rules that share a board.
#[derive(Clone, Copy)]
struct Company<'a> {
    size: Size,
    list: &'a [Rule],
}

impl Company<'_> {
    fn covered_corners(self) -> Vec<(Cell, f32)> {
        let covered = |rule: &Rule| if let Rule::Quadruple(four) = rule { marks::covered(&four.cells) } else { None };
        self.list.iter().filter_map(covered).map(|cell| (cell, marks::QUADRUPLE_RADIUS)).collect()
    }

    /// A line that ends on another of its kind stops short, or the two would look like one.
    fn parted(self, rule: &Rule, line: &[Cell]) -> Vec<Point> {
        let others = self.list.iter().filter(|other| other.kind() == rule.kind() && *other != rule);
        let meets = |end: Cell| others.clone().any(|other| other.cells(self.size).contains(&end));
        path::trimmed(
            lines::centres(line),
            [line[0], line[line.len() - 1]].map(|end| if meets(end) { 0.27 } else { 0.0 }),
        )
    }

    /// How far along its side a dot moves, to stand beside the others there.
    fn shift(self, dot: Dot) -> f32 {
        let sharing = self.list.iter().filter_map(|rule| match rule {
            Rule::Dot(other) if other.cells == dot.cells => Some(other.kind),
            _ => None,
        });
        let (before, all) = (sharing.clone().filter(|&kind| kind < dot.kind).count(), sharing.count());
        (before as f32 - (all - 1) as f32 / 2.0) * 0.3
    }

    fn compares(self, extreme: Extreme, step: (isize, isize)) -> bool {
        let alike = if matches!(extreme, Extreme::Maximum(_)) { Extreme::Maximum } else { Extreme::Minimum };
        self.size.step(extreme.cell(), step).is_some_and(|side| !self.list.contains(&alike(side).into()))
    }

    fn is_crowded(self, clue: LittleKiller) -> bool {
        let place = |rule: &Rule| match *rule {
            Rule::LittleKiller(other) if other != clue => Some(marks::source(other)),
            Rule::Sandwich(other) if other.line.is_row() => Some(point(-0.5, other.line.index() as f32 + 0.5)),
            Rule::Sandwich(other) => Some(point(other.line.index() as f32 + 0.5, -0.5)),
            _ => None,
        };
        self.list.iter().any(|rule| place(rule) == Some(marks::source(clue)))
    }
}
