//! One grid on paper.

use super::drawing::{INK, Path, Pen, SOFT_INK, Shape};
use super::font::Weight;
use super::rules::{GRAIN, Placing};
use super::sheet::Style;
use crate::engine::drawing::{Drawing, Room};
use crate::engine::outline::{self, Direction, Line};
use crate::engine::{Digit, Grid, Topology};
use crate::pictures::{self, Look, Picture};

/// A square on the page.
#[derive(Debug, Clone, Copy)]
pub(super) struct Area {
    pub(super) x: f32,
    pub(super) y: f32,
    pub(super) side: f32,
}

/// Draws the digits of `shown`. Those that are not among the `givens` are lighter.
pub(super) fn draw(shown: &Grid, givens: &Grid, style: Style, place: Area) -> Vec<Shape> {
    let (size, room) = (shown.size(), Room::of(givens.rules()));
    let side = place.side / room.span(size);
    let clues = room.before * side;
    let place =
        Area { x: place.x + clues, y: place.y + clues, side: place.side * (size.side() as f32 / room.span(size)) };
    let placing = Placing { origin: (place.x, place.y), pitch: side };
    let mut shapes = placing.around(Drawing::of(givens.rules(), GRAIN / side), lines(shown.topology(), place));
    // A digit keeps clear of a cage's sum.
    let inset = (room.top - room.sides) * side;
    for (cell, digit) in size.cells().filter_map(|cell| Some((cell, shown.get(cell)?))) {
        let look = if givens.get(cell).is_some() { Look::Solid } else { Look::Outline };
        let (x, y) = (place.x + cell.column() as f32 * side, place.y + cell.row() as f32 * side);
        shapes.extend(symbol(
            digit,
            look,
            style,
            Area { x: x + inset * 0.6, y: y + inset * 0.9, side: side - inset * 1.1 },
        ));
    }
    shapes
}

fn lines(topology: &Topology, Area { x, y, side }: Area) -> [Shape; 2] {
    let cells = topology.size().side() as f32;
    let offset = |count: usize| count as f32 * side / cells;
    let segment = |line: Line| {
        let (at, start) = (offset(line.at), offset(line.span.start));
        let length = line.span.len() as f32 / cells * side;
        match line.direction {
            Direction::Across => format!("M{} {}h{length}", x + start, y + at),
            Direction::Down => format!("M{} {}v{length}", x + at, y + start),
        }
    };
    let path = |lines: Vec<Line>| lines.into_iter().map(segment).collect();
    let bold = (side / 130.0).clamp(2.2, 3.2);
    [
        Path::lines(path(outline::of_cells(topology)), SOFT_INK, 0.5),
        Path::lines(path(outline::of_boxes(topology)), INK, bold),
    ]
}

/// A digit in a cell. A picture has a black line round it, so that its shape survives a printer without colour.
pub(super) fn symbol(digit: Digit, look: Look, style: Style, cell: Area) -> Vec<Shape> {
    let (weight, colour) = if look == Look::Solid { (Weight::Bold, INK) } else { (Weight::Regular, SOFT_INK) };
    let numeral = |share: f32| {
        let middle = cell.side / 2.0;
        Pen { size: cell.side * share, weight, colour }.centre(&digit.to_string(), cell.x + middle, cell.y + middle)
    };
    let Some(picture) = Picture::of(digit).filter(|_| style != Style::Numbers) else { return vec![numeral(0.6)] };
    let share = if style == Style::Both { 0.86 } else { 0.76 };
    let inset = cell.side * (1.0 - share) / 2.0;
    let drawn = Shape::Path(Path {
        data: picture.path.to_owned(),
        origin: (cell.x + inset, cell.y + inset),
        scale: cell.side * share / pictures::SIDE,
        fill: Some(if look == Look::Solid && style == Style::Pictures { picture.colour } else { picture.tint() }),
        line: colour,
        line_width: if look == Look::Solid { 3.5 } else { 2.0 },
        is_dashed: false,
    });
    if style == Style::Both { vec![drawn, numeral(0.34)] } else { vec![drawn] }
}
