//! Cages, extra regions and clones.

use super::fence::rails;
use super::path;
use super::shape::{Block, Drawing, Ink, Point, point};
use crate::engine::rules::Clones;
use crate::engine::{Cell, CellSet};

/// The width of a numeral, as a part of its size.
const NUMERAL_WIDTH: f32 = 0.58;
/// Cages that overlap stand one inside another, to this depth.
const DEEPEST: usize = 3;

/// Keeps cages clear of each other, and their sums clear of whatever stands in the same corner.
pub(super) struct Cages {
    sum_size: f32,
    /// The cells that have a cage at each depth.
    taken: [CellSet; DEEPEST],
    /// How far along the top of these cells something is written already.
    written: Vec<(Cell, f32)>,
}

impl Cages {
    pub(super) fn new(sum_size: f32, written: Vec<(Cell, f32)>) -> Self {
        Self { sum_size, taken: [CellSet::EMPTY; DEEPEST], written }
    }

    pub(super) fn draw(&mut self, drawing: &mut Drawing, cells: &[Cell], sum: Option<String>) {
        let area: CellSet = cells.iter().copied().collect();
        let Some(first) = area.iter().next() else { return };
        let depth = self.taken.iter().position(|&taken| (taken & area).is_empty()).unwrap_or(DEEPEST - 1);
        self.taken[depth] = self.taken[depth] | area;
        let inset = (4.0 * drawing.grain).clamp(0.075, 0.13) + depth as f32 * 0.065;
        let gap = sum.map(|sum| self.write(drawing, first, sum, inset));
        let (width, period) = (drawing.thin(0.018), 0.15_f32.min(14.0 * drawing.grain).max(5.0 * drawing.grain));
        let dashes = rails(cells, inset).into_iter().flat_map(|rail| rail.dashes(period));
        let clear = dashes.filter(|dash| gap.is_none_or(|(centre, reach)| !dash.touches(centre, reach)));
        drawing.blocks.extend(clear.map(|dash| dash.bar(width, Ink::Text)));
    }

    /// Returns the centre and the reach of the gap that the dashes must leave.
    fn write(&mut self, drawing: &mut Drawing, cell: Cell, sum: String, inset: f32) -> (Point, Point) {
        let size = drawing.readable(self.sum_size);
        let reach = point(sum.chars().count() as f32 * NUMERAL_WIDTH / 2.0 + 0.08, 0.46) * size;
        let taken = self.written.iter().filter(|(other, _)| *other == cell).map(|&(_, end)| end);
        let start = taken.fold(inset - 0.04, f32::max);
        self.written.push((cell, start + 2.0 * reach.x + 0.06));
        let centre = Point::corner_of(cell) + point(start, (2.0 * drawing.grain).clamp(0.035, 0.07)) + reach;
        drawing.write(sum, centre, size, Ink::Text);
        (centre, reach)
    }
}

pub(super) fn shade(drawing: &mut Drawing, cells: &[Cell], ink: Ink) {
    let square =
        |&cell: &Cell| Block::bar(Point::corner_of(cell), Point::corner_of(cell) + point(1.0, 1.0), ink).path();
    drawing.fill(cells.iter().map(square).collect(), ink);
}

/// The line tells it from a region that it touches.
pub(super) fn extra_region(drawing: &mut Drawing, cells: &[Cell]) {
    shade(drawing, cells, Ink::Wash);
    let edge = rails(cells, 0.07).into_iter().map(|rail| path::through(&[rail.from, rail.to]));
    drawing.stroke(edge.collect(), Ink::Rim, 0.035);
}

/// A pair of shapes shares a letter. Where one is not just the other moved, matching cells share a number too.
pub(super) fn clones(drawing: &mut Drawing, Clones { cells, copies }: &Clones, index: usize) {
    let letter = char::from(b'a' + (index % 26) as u8);
    let offset = |(&cell, &copy): (&Cell, &Cell)| Point::corner_of(copy) - Point::corner_of(cell);
    let offsets: Vec<Point> = cells.iter().zip(copies).map(offset).collect();
    let is_moved = offsets.windows(2).all(|pair| pair[0] == pair[1]);
    let size = drawing.readable(0.2);
    for shape in [cells, copies] {
        extra_region(drawing, shape);
        for (number, &cell) in (1..).zip(shape) {
            let name = if is_moved { letter.to_string() } else { format!("{letter}{number}") };
            let from_corner = point(0.1 + name.len() as f32 * size * NUMERAL_WIDTH / 2.0, 0.89 - size * 0.4);
            drawing.write(name, Point::corner_of(cell) + from_corner, size, Ink::Text);
        }
    }
}
