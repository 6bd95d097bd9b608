//! The line that runs just inside the edge of some cells.

use super::shape::{Block, Ink, Point, point};
use crate::engine::{Cell, CellSet, Size};

/// A straight stretch of it, clockwise.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Rail {
    pub(super) from: Point,
    pub(super) to: Point,
}

pub(super) fn rails(cells: &[Cell], inset: f32) -> Vec<Rail> {
    let area: CellSet = cells.iter().copied().collect();
    let inside = |cell, step| Size::Sixteen.step(cell, step).filter(|&next| area.contains(next));
    let mut rails = Vec::new();
    for outward in [(-1, 0), (0, 1), (1, 0), (0, -1)] {
        let (ahead, back) = ((outward.1, -outward.0), (-outward.1, outward.0));
        let is_at_edge = |cell: &Cell| inside(*cell, outward).is_none();
        // Where the cells go on, the line turns outwards, and so it runs past the corner.
        let end = |cell, way| {
            let reach = if inside(cell, way).is_some() { 0.5 + inset } else { 0.5 - inset };
            Point::centre_of(cell) + Point::of_step(outward) * (0.5 - inset) + Point::of_step(way) * reach
        };
        for first in area.iter().filter(is_at_edge).filter(|&cell| inside(cell, back).filter(is_at_edge).is_none()) {
            let run = std::iter::successors(Some(first), |&cell| inside(cell, ahead).filter(is_at_edge));
            rails.push(Rail { from: end(first, back), to: end(run.last().unwrap_or(first), ahead) });
        }
    }
    rails
}

impl Rail {
    pub(super) fn bar(self, width: f32, ink: Ink) -> Block {
        let (ahead, aside) = ((self.to - self.from).unit(), (self.to - self.from).unit().turned());
        let overhang = (ahead + aside) * (width / 2.0);
        Block::bar(self.from - overhang, self.to + overhang, ink)
    }

    /// Dashes about `period` apart. Each end has half of one, so that corners are whole.
    pub(super) fn dashes(self, period: f32) -> impl Iterator<Item = Self> {
        let whole = self.to - self.from;
        let count = (whole.length() / period).round().max(1.0);
        let along = move |place: f32| self.from + whole * (place / count).clamp(0.0, 1.0);
        (0..=count as usize).map(move |index| Self { from: along(index as f32 - 0.24), to: along(index as f32 + 0.24) })
    }

    pub(super) fn touches(self, centre: Point, reach: Point) -> bool {
        let (apart, half) = ((self.from + self.to) * 0.5 - centre, (self.to - self.from) * 0.5);
        let gap = point(apart.x.abs() - half.x.abs(), apart.y.abs() - half.y.abs());
        gap.x < reach.x && gap.y < reach.y
    }
}

/// An unbroken line of this width around some cells.
pub(crate) fn fence(cells: &[Cell], width: f32) -> Vec<Block> {
    rails(cells, width / 2.0).into_iter().map(|rail| rail.bar(width, Ink::Text)).collect()
}
