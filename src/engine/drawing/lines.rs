//! Lines through cells. Each kind has a form of its own as well as a colour, for paper and for colour-blind players.

use super::path::{self, trimmed};
use super::shape::{Block, Drawing, Ink, Point, point};
use crate::engine::Cell;
use crate::engine::rules::{Arrow, Diagonal};

const CIRCLE: f32 = 0.41;
const FINE: f32 = 0.04;

pub(super) fn centres(line: &[Cell]) -> Vec<Point> {
    line.iter().copied().map(Point::centre_of).collect()
}

/// All rims lie under all fillings, so one that forks is one shape.
pub(super) fn thermometer(drawing: &mut Drawing, points: &[Point]) {
    let rim = drawing.thin(0.018);
    for (ink, more) in [(Ink::Rim, rim), (Ink::Thermometer, 0.0)] {
        drawing.fill(path::circle(points[0], 0.35 + more), ink);
        drawing.stroke(path::through(points), ink, 0.26 + 2.0 * more);
    }
}

pub(super) fn renban(drawing: &mut Drawing, points: &[Point]) {
    drawing.stroke(path::through(points), Ink::Renban, 0.17);
}

pub(super) fn region_sum(drawing: &mut Drawing, points: &[Point]) {
    drawing.stroke(path::dashed(points, 0.5, 0.24), Ink::RegionSum, 0.14);
}

pub(super) fn palindrome(drawing: &mut Drawing, points: &[Point]) {
    drawing.stroke(path::dashed(points, 0.25, 0.0), Ink::Palindrome, 0.17);
}

/// A `gap` is written where the line first leaves a cell.
pub(super) fn whisper(drawing: &mut Drawing, points: &[Point], gap: Option<u8>) {
    drawing.stroke(path::wavy(points), Ink::Whisper, 0.11);
    if let Some(gap) = gap {
        let (middle, size) = ((points[0] + points[1]) * 0.5, drawing.readable(0.22));
        drawing.blocks.push(Block::disc(middle, size * 0.62, Ink::Whisper, None));
        drawing.write(gap, middle, size, Ink::Text);
    }
}

pub(super) fn between(drawing: &mut Drawing, line: &[Cell]) {
    let points = centres(line);
    let ends = [points[0], points[points.len() - 1]].map(|end| path::circle(end, CIRCLE)).concat();
    drawing.stroke(ends + &path::through(&trimmed(points, [CIRCLE; 2])), Ink::Fine, FINE);
}

pub(super) fn arrow(drawing: &mut Drawing, Arrow { bulb, line }: &Arrow) {
    let (first, last) = (Point::centre_of(bulb[0]), Point::centre_of(bulb[bulb.len() - 1]));
    let is_straight = (last - first).length() == (bulb.len() - 1) as f32;
    let outline = if is_straight {
        path::around(Point::amid(bulb), (last - first) * 0.5 + point(CIRCLE, CIRCLE), CIRCLE)
    } else {
        let links = bulb.windows(2).map(|pair| path::through(&trimmed(centres(pair), [CIRCLE; 2])));
        centres(bulb).into_iter().map(|centre| path::circle(centre, CIRCLE)).chain(links).collect()
    };
    // The head stops short of the middle, so that two can meet in a cell.
    let shaft = trimmed(centres(line), [CIRCLE, 0.08]);
    let (before, tip) = (shaft[shaft.len() - 2], shaft[shaft.len() - 1]);
    drawing.stroke(outline + &path::through(&shaft) + &path::barbs(tip, tip - before, 0.17), Ink::Fine, FINE);
}

pub(super) fn diagonal(drawing: &mut Drawing, diagonal: Diagonal, side: f32) {
    let (near, far) = (0.03, side - 0.03);
    let ends = match diagonal {
        Diagonal::Falling => [point(near, near), point(far, far)],
        Diagonal::Rising => [point(near, far), point(far, near)],
    };
    drawing.stroke(path::through(&ends), Ink::Diagonal, 0.05);
}
