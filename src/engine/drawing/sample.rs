//! A rule in little, on two cells side by side, to stand beside its name.

use super::areas::Cages;
use super::shape::{Block, Drawing, Ink, Point, point};
use super::{lines, marks, path, whole};
use crate::engine::rules::{Arrow, Clones, Dot, DotKind, ExtraRegion, Extreme, Parity};
use crate::engine::{Cell, Digit, Rule, RuleKind, Size};

const LEFT: Cell = Cell::at(0, 0);
const RIGHT: Cell = Cell::at(0, 1);
const MIDDLE: Point = point(1.0, 0.5);

impl Drawing {
    pub(crate) fn sample(kind: RuleKind, grain: f32) -> Self {
        let mut drawing = whole::draw(Size::Four, &example(kind), grain);
        let line = [point(0.3, 0.5), point(1.7, 0.5)];
        match kind {
            RuleKind::Cage => Cages::new(0.4, Vec::new()).draw(&mut drawing, &[LEFT, RIGHT], Some(5.to_string())),
            RuleKind::Thermometer => lines::thermometer(&mut drawing, &[point(0.5, 0.5), line[1]]),
            RuleKind::Whisper => lines::whisper(&mut drawing, &line, None),
            RuleKind::Renban => lines::renban(&mut drawing, &line),
            RuleKind::Palindrome => lines::palindrome(&mut drawing, &line),
            RuleKind::RegionSum => lines::region_sum(&mut drawing, &line),
            RuleKind::Quadruple => quadruple(&mut drawing),
            _ => sketch(&mut drawing, kind),
        }
        if matches!(kind, RuleKind::NegativeXv | RuleKind::NegativeRatio | RuleKind::Nonconsecutive) {
            let crossed = path::through(&[point(0.72, 0.78), point(1.28, 0.22)]);
            drawing.stroke(path::circle(MIDDLE, 0.4) + &crossed, Ink::Fine, 0.06);
        }
        drawing.stroke(path::around(MIDDLE, point(1.0 - grain / 2.0, 0.5 - grain / 2.0), 0.08), Ink::Rim, grain);
        if matches!(kind, RuleKind::Difference | RuleKind::Ratio | RuleKind::Xv) {
            drawing.stroke(path::through(&[point(1.0, grain), point(1.0, 1.0 - grain)]), Ink::Rim, grain);
        }
        drawing.strokes.sort_by_key(|stroke| stroke.ink);
        drawing
    }
}

/// The rules that fit on two cells as they are.
fn example(kind: RuleKind) -> Vec<Rule> {
    let (both, dot) = (vec![LEFT, RIGHT], |kind| Dot { cells: [LEFT, RIGHT], kind }.into());
    vec![match kind {
        RuleKind::ExtraRegion => ExtraRegion { cells: both }.into(),
        RuleKind::Arrow => Arrow { bulb: vec![LEFT], line: both }.into(),
        RuleKind::Odd => Parity::Odd(LEFT).into(),
        RuleKind::Even => Parity::Even(LEFT).into(),
        RuleKind::Difference | RuleKind::Nonconsecutive => dot(DotKind::Difference(1)),
        RuleKind::Ratio | RuleKind::NegativeRatio => dot(DotKind::Ratio(2)),
        RuleKind::Xv | RuleKind::NegativeXv => dot(DotKind::X),
        RuleKind::Clone => Clones { cells: vec![LEFT], copies: vec![RIGHT] }.into(),
        _ => return Vec::new(),
    }]
}

fn quadruple(drawing: &mut Drawing) {
    let (across, down) = ([point(0.05, 0.5), point(1.95, 0.5)], [point(1.0, 0.05), point(1.0, 0.95)]);
    drawing.stroke(path::through(&across) + &path::through(&down), Ink::Rim, 0.0);
    marks::quadruple(drawing, MIDDLE, &[0, 1].map(Digit::from_index));
}

/// For rules that need more room than two cells, or that have no mark on the board.
fn sketch(drawing: &mut Drawing, kind: RuleKind) {
    let mut link = |points: &[Point]| {
        drawing.stroke(path::through(points), Ink::Fine, 0.06);
        let ends = [points[0], points[points.len() - 1]];
        drawing.blocks.extend(ends.map(|end| Block::disc(end, 0.12, Ink::Text, None)));
    };
    match kind {
        RuleKind::AntiKnight => link(&[point(0.5, 0.72), point(1.5, 0.72), point(1.5, 0.26)]),
        RuleKind::AntiKing => link(&[point(0.76, 0.74), point(1.24, 0.26)]),
        RuleKind::DisjointGroups => {
            drawing.stroke(path::through(&[point(1.0, 0.06), point(1.0, 0.94)]), Ink::Text, 0.07);
            drawing.blocks.extend([0.3, 1.3].map(|x| Block::disc(point(x, 0.3), 0.12, Ink::Text, None)));
        }
        RuleKind::Jigsaw => {
            let wall = [point(0.6, 0.06), point(0.6, 0.5), point(1.4, 0.5), point(1.4, 0.94)];
            drawing.stroke(path::through(&wall), Ink::Text, 0.09);
        }
        RuleKind::Diagonal => {
            let cross = [[point(0.6, 0.1), point(1.4, 0.9)], [point(0.6, 0.9), point(1.4, 0.1)]];
            drawing.stroke(cross.map(|ends| path::through(&ends)).concat(), Ink::Diagonal, 0.08);
        }
        RuleKind::Between => {
            let ends = [0.38, 1.62].map(|x| path::circle(point(x, 0.5), 0.26)).concat();
            drawing.stroke(ends + &path::through(&[point(0.64, 0.5), point(1.36, 0.5)]), Ink::Fine, 0.05);
        }
        RuleKind::LittleKiller => {
            let (tail, tip) = (point(1.15, 0.45), point(1.5, 0.8));
            drawing.stroke(path::through(&[tail, tip]) + &path::barbs(tip, tip - tail, 0.18), Ink::Text, 0.05);
            drawing.write(8, point(0.85, 0.42), 0.55, Ink::Text);
        }
        RuleKind::Sandwich => {
            drawing.stroke(path::through(&[point(0.9, 0.06), point(0.9, 0.94)]), Ink::Text, 0.09);
            drawing.write(8, point(0.48, 0.5), 0.55, Ink::Text);
        }
        RuleKind::Maximum => marks::extreme(drawing, Extreme::Maximum(LEFT), |_| true),
        RuleKind::Minimum => marks::extreme(drawing, Extreme::Minimum(LEFT), |_| true),
        _ => {}
    }
}
