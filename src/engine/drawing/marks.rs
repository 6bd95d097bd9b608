//! Marks in a cell, between cells, and outside the grid.

use super::areas::shade;
use super::path;
use super::shape::{Block, Drawing, Ink, Point, point};
use crate::engine::rules::{Dot, DotKind, Extreme, LittleKiller, Parity, Sandwich};
use crate::engine::{Cell, Digit};

pub(super) const QUADRUPLE_RADIUS: f32 = 0.27;
const CLUE_SIZE: f32 = 0.38;

pub(super) fn parity(drawing: &mut Drawing, parity: Parity) {
    let centre = Point::centre_of(parity.cell());
    let outline = match parity {
        Parity::Odd(_) => path::circle(centre, 0.39),
        Parity::Even(_) => path::around(centre, point(0.37, 0.37), 0.03),
    };
    drawing.fill(outline, Ink::Parity);
}

pub(super) fn dot(drawing: &mut Drawing, Dot { cells, kind }: Dot, shift: f32) {
    let along = (Point::centre_of(cells[1]) - Point::centre_of(cells[0])).turned();
    let (centre, rim) = (Point::amid(&cells) + along * shift, Some(drawing.thin(0.022)));
    let (fill, rim, text, ink) = match kind {
        DotKind::Difference(gap) => (Ink::White, rim, (gap != 1).then(|| gap.to_string()), Ink::Black),
        DotKind::Ratio(times) => (Ink::Black, rim, (times != 2).then(|| times.to_string()), Ink::White),
        DotKind::X => (Ink::Ground, None, Some("X".to_owned()), Ink::Text),
        DotKind::V => (Ink::Ground, None, Some("V".to_owned()), Ink::Text),
    };
    let Some(text) = text else {
        return drawing.blocks.push(Block::disc(centre, (4.0 * drawing.grain).clamp(0.11, 0.2), fill, rim));
    };
    let (size, radius) = if rim.is_some() { (drawing.readable(0.21), 0.72) } else { (drawing.readable(0.29), 0.52) };
    drawing.blocks.push(Block::disc(centre, size * radius, fill, rim));
    drawing.write(text, centre, size, ink);
}

pub(super) fn quadruple(drawing: &mut Drawing, centre: Point, digits: &[Digit]) {
    let size = drawing.readable(if digits.len() > 2 { 0.2 } else { 0.25 });
    let radius = QUADRUPLE_RADIUS.max(size * if digits.len() > 2 { 1.25 } else { 0.9 });
    drawing.blocks.push(Block::disc(centre, radius, Ink::Ground, Some(drawing.thin(0.022))));
    let rows = digits.len().div_ceil(2) as f32;
    for (row, pair) in digits.chunks(2).enumerate() {
        let down = (row as f32 - (rows - 1.0) / 2.0) * size * 0.92;
        drawing.write(
            pair.iter().map(|digit| digit.to_char()).collect::<String>(),
            centre + point(0.0, down),
            size,
            Ink::Text,
        );
    }
}

/// Each sign opens towards the greater side, as it does in arithmetic. `is_compared` says which sides have one.
pub(super) fn extreme(drawing: &mut Drawing, extreme: Extreme, is_compared: impl Fn((isize, isize)) -> bool) {
    shade(drawing, &[extreme.cell()], Ink::Wash);
    let sign = |step| {
        let outward = Point::of_step(step);
        let (reach, heading) =
            if matches!(extreme, Extreme::Maximum(_)) { (0.45, outward) } else { (0.35, outward * -1.0) };
        path::barbs(Point::centre_of(extreme.cell()) + outward * reach, heading, 0.1)
    };
    let sides = [(-1, 0), (0, 1), (1, 0), (0, -1)].into_iter().filter(|&step| is_compared(step));
    drawing.stroke(sides.map(sign).collect(), Ink::Text, 0.03);
}

pub(super) fn sandwich(drawing: &mut Drawing, Sandwich { line, sum }: Sandwich) {
    let along = line.index() as f32 + 0.5;
    let centre = if line.is_row() { point(-0.38, along) } else { point(along, -0.34) };
    drawing.write(sum, centre, drawing.readable(CLUE_SIZE), Ink::Text);
}

/// The place outside the grid that its diagonal comes from.
pub(super) fn source(LittleKiller { first, heading, .. }: LittleKiller) -> Point {
    Point::centre_of(first) - Point::of_step(heading.step())
}

/// Where another clue shares its place, the sum is smaller and stands above its own arrow.
pub(super) fn little_killer(drawing: &mut Drawing, clue: LittleKiller, is_crowded: bool, side: usize) {
    let heading = Point::of_step(clue.heading.step());
    let corner = Point::centre_of(clue.first) - heading * 0.5;
    let (tail, tip) = (corner - heading * 0.24, corner - heading * 0.08);
    drawing.stroke(path::through(&[tail, tip]) + &path::barbs(tip, heading, 0.09), Ink::Text, 0.03);
    if !is_crowded {
        return drawing.write(clue.sum, corner - heading * 0.46, drawing.readable(0.33), Ink::Text);
    }
    let is_beside = !(0.0..side as f32).contains(&source(clue).x);
    let away =
        if is_beside { point(heading.x * 0.48, heading.y * 0.14) } else { point(heading.x * 0.13, heading.y * 0.48) };
    drawing.write(clue.sum, corner - away, 0.23, Ink::Text);
}

/// The cell whose top left corner a quadruple covers.
pub(super) fn covered(quadruple: &[Cell]) -> Option<Cell> {
    quadruple.iter().copied().max()
}
