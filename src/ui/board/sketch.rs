//! The strokes of a hint: beams, crosses, rings and a chain's arrows, as one SVG over the cells.

use iced::advanced::svg::Handle;
use iced::{Color, Point, Rectangle, Vector};

use super::geometry::Geometry;
use super::notes::{Notes, Slot};
use super::scene::Scene;
use crate::engine::figure::{Figure, Role};
use crate::engine::{Candidate, Cell};
use crate::record::Symbols;
use crate::ui::style::{Palette, hex};

/// How far the drawing reaches past the cells, for the marks of the notes along the edge.
pub(super) const OVERHANG: f32 = 6.0;

/// Where a mark stands.
#[derive(Debug, Clone, Copy)]
struct Spot {
    centre: Point,
    radius: f32,
}

impl Spot {
    fn of(Candidate { cell, digit }: Candidate, scene: &Scene<'_>, geometry: Geometry) -> Self {
        let Slot { centre, size } = Notes::of(cell, scene, geometry).slot(digit);
        Self { centre, radius: size * 0.6 }
    }
}

/// The drawing, and where in the window it goes.
pub(super) fn draw(scene: &Scene<'_>, placed: Geometry) -> Option<(Handle, Rectangle)> {
    let blank = Figure::default();
    let (figure, palette) = (scene.figure.as_deref().unwrap_or(&blank), scene.look.palette);
    let geometry = Geometry { origin: Point::new(OVERHANG, OVERHANG), ..placed };
    let pitch = geometry.pitch;
    let centre = |cell: Cell| geometry.cell(cell).center();
    let stroke = (pitch / 32.0).max(1.5);
    let mut beams = String::new();
    for beam in &figure.beams {
        let (from, to) = (centre(beam.from), centre(beam.to));
        let step = direction(from, to) * pitch;
        beams += &segment(from + step * 0.44, to + step * 0.3, palette.wrong.ink, pitch * 0.13);
    }
    // One opacity for the group, so that crossing beams do not darken each other.
    let mut shapes = if beams.is_empty() { beams } else { format!(r#"<g opacity="0.24">{beams}</g>"#) };
    for &cell in &figure.crossed {
        for arm in [Vector::new(0.15, 0.15) * pitch, Vector::new(0.15, -0.15) * pitch] {
            shapes += &segment(centre(cell) - arm, centre(cell) + arm, palette.wrong.ink, stroke * 1.3);
        }
    }
    for &cell in &figure.ringed {
        shapes += &circle(centre(cell), pitch * 0.44, None, palette.hint.ink, stroke);
    }
    let has_pictures = scene.look.symbols_at(geometry.size) == Symbols::Pictures;
    let spot = |candidate| Spot::of(candidate, scene, geometry);
    let course = |from: Candidate, to: Candidate| Course::between(spot(from), spot(to), from.cell == to.cell, geometry);
    for (index, link) in figure.links.iter().enumerate() {
        let arrow = course(link.from, link.to).arrow(link.strong, palette);
        shapes += &if index < figure.faded {
            format!(r#"<g fill-opacity="0.3" stroke-opacity="0.3">{arrow}</g>"#)
        } else {
            arrow
        };
    }
    for ([from, to], is_strong) in scene.links() {
        let course = course(from, to);
        shapes += &course.line(course.tip, is_strong, palette);
    }
    let ends = scene.links().flat_map(|(ends, _)| ends).map(|end| (end, 1.0));
    for (Spot { centre, radius }, width) in
        ends.chain(scene.anchor.map(|anchor| (anchor, 2.5))).map(|(end, width)| (spot(end), width))
    {
        shapes += &circle(centre, radius, None, palette.accent.ink, width);
    }
    for &(candidate, role) in &figure.marks {
        let mark = mark(spot(candidate), role, palette);
        // A numeral is written over its mark, but a picture lies under it.
        shapes += &if has_pictures { format!(r#"<g fill-opacity="0.15">{mark}</g>"#) } else { mark };
    }
    let bounds = placed.bounds().expand(OVERHANG);
    let side = bounds.width;
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}" stroke-linecap="round">{shapes}</svg>"#
    );
    (!shapes.is_empty()).then(|| (Handle::from_memory(svg.into_bytes()), bounds))
}

/// Each role has its own shape as well as its own colour.
fn mark(Spot { centre: at, radius }: Spot, role: Role, palette: &Palette) -> String {
    let (slash, line) = (Vector::new(radius, -radius) * 0.7, (radius / 8.0).max(1.2));
    match role {
        Role::On => circle(at, radius - line / 2.0, Some(palette.accent.ink), palette.accent.ink, 2.0 * line),
        Role::Off => circle(at, radius, Some(palette.card), palette.accent.ink, 1.2),
        Role::Removed => {
            circle(at, radius, Some(palette.wrong.fill), palette.wrong.ink, line)
                + &segment(at - slash, at + slash, palette.wrong.ink, line)
        }
        Role::Placed => {
            let (x, y, side, ink) = (at.x - radius, at.y - radius, 2.0 * radius, hex(palette.right.ink));
            format!(
                r#"<rect x="{x}" y="{y}" width="{side}" height="{side}" rx="2" fill="{ink}" stroke="{ink}" stroke-width="{line}"/>"#
            )
        }
    }
}

/// An arrow's way from one mark to another. The curve lies between these three points.
#[derive(Debug)]
struct Course {
    start: Point,
    bend: Point,
    tip: Point,
    /// The length of the head.
    head: f32,
}

impl Course {
    /// Bowed, so that it passes beside the candidates that lie in line between its ends, but never off the board.
    fn between(from: Spot, to: Spot, is_within_a_cell: bool, geometry: Geometry) -> Self {
        let (ahead, length) = (direction(from.centre, to.centre), from.centre.distance(to.centre));
        let bow =
            if is_within_a_cell { to.radius * 2.2 } else { (length * 0.12).min(geometry.pitch * 0.5).max(to.radius) };
        let (middle, aside) = (from.centre + ahead * (length / 2.0), Vector::new(ahead.y, -ahead.x) * bow);
        let mut bends = [middle + aside, middle - aside].into_iter();
        let bend = bends.find(|&bend| geometry.bounds().contains(bend)).unwrap_or(middle);
        let edge_of = |spot: Spot| spot.centre + direction(spot.centre, bend) * spot.radius;
        Self { start: edge_of(from), bend, tip: edge_of(to), head: to.radius * 0.8 }
    }

    fn line(&self, end: Point, is_strong: bool, palette: &Palette) -> String {
        let (color, width) = (link_colour(is_strong, palette), (self.head / 4.4).max(1.2));
        let dashes = if is_strong { "none".to_owned() } else { format!("{0} {0}", width * 2.5) };
        let [start, bend, end] = [self.start, self.bend, end].map(coordinates);
        format!(
            r#"<path d="M{start} Q{bend} {end}" fill="none" stroke="{color}" stroke-width="{width}" stroke-dasharray="{dashes}"/>"#
        )
    }

    fn arrow(&self, is_strong: bool, palette: &Palette) -> String {
        let last = direction(self.bend, self.tip);
        let (base, wing) = (self.tip - last * self.head, Vector::new(last.y, -last.x) * self.head * 0.5);
        let ([tip, left, right], color) =
            ([self.tip, base + wing, base - wing].map(coordinates), link_colour(is_strong, palette));
        self.line(base, is_strong, palette) + &format!(r#"<path d="M{tip} L{left} L{right} Z" fill="{color}"/>"#)
    }
}

fn link_colour(is_strong: bool, palette: &Palette) -> String {
    hex(if is_strong { palette.accent.ink } else { palette.hint.ink })
}

fn coordinates(point: Point) -> String {
    format!("{} {}", point.x, point.y)
}

fn direction(from: Point, to: Point) -> Vector {
    (to - from) * from.distance(to).max(f32::EPSILON).recip()
}

fn segment(from: Point, to: Point, color: Color, width: f32) -> String {
    format!(r#"<path d="M{} {} L{} {}" stroke="{}" stroke-width="{width}"/>"#, from.x, from.y, to.x, to.y, hex(color))
}

fn circle(at: Point, radius: f32, fill: Option<Color>, line: Color, width: f32) -> String {
    let (fill, line) = (fill.map_or("none".to_owned(), hex), hex(line));
    format!(
        r#"<circle cx="{}" cy="{}" r="{radius}" fill="{fill}" stroke="{line}" stroke-width="{width}"/>"#,
        at.x, at.y
    )
}

#[cfg(test)]
mod tests {
    use std::borrow::Cow;

    use super::*;
    use crate::engine::{Grid, Size};
    use crate::game::{Board, Move};
    use crate::ui::style::Look;

    #[test]
    fn no_arrow_or_mark_along_the_edge_is_cut() {
        let views = [
            (310.0, Symbols::Numbers),
            (490.0, Symbols::Pictures),
            (490.0, Symbols::Numbers),
            (1200.0, Symbols::Numbers),
        ];
        for (size, (side, symbols)) in Size::ALL.into_iter().flat_map(|size| views.map(|view| (size, view))) {
            let board = Board::new(&Grid::empty(size)).after(&Move::FillNotes);
            let scene = Scene::plain(Look { symbols, ..Look::sample(960, 700) }, Cow::Owned(board));
            let geometry =
                Geometry::new(size, scene.room, Rectangle::with_size(iced::Size::new(side, side)), false, 1.0);
            let (last, canvas) = (size.side() - 1, geometry.bounds().expand(OVERHANG - 1.0));
            let corners =
                [(0, 0), (0, 1), (0, last), (last, 0), (last, last)].map(|(row, column)| Cell::at(row, column));
            let notes = corners.iter().flat_map(|&cell| size.digits().map(move |digit| Candidate { cell, digit }));
            let spots: Vec<_> = notes.map(|note| (note, Spot::of(note, &scene, geometry))).collect();
            for &(from, start) in &spots {
                assert!(canvas.shrink(start.radius).contains(start.centre), "{from:?} on {size:?} at {side}");
                for &(to, end) in spots.iter().filter(|(to, _)| *to != from) {
                    let course = Course::between(start, end, from.cell == to.cell, geometry);
                    let is_whole = [course.start, course.bend, course.tip].iter().all(|&point| canvas.contains(point));
                    assert!(is_whole, "{from:?} to {to:?} on {size:?} at {side}: {course:?}");
                }
            }
        }
    }
}
