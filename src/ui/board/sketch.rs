//! The strokes of a hint: beams, crosses, rings and a chain's arrows, as one SVG over the cells.

use iced::advanced::svg::Handle;
use iced::{Color, Point, Vector};

use super::geometry::Geometry;
use crate::engine::Cell;
use crate::engine::figure::{Figure, Link, Role};
use crate::ui::style::{Palette, hex};

pub(super) fn draw(figure: &Figure, geometry: Geometry, palette: &Palette) -> Option<Handle> {
    let geometry = Geometry { origin: Point::ORIGIN, ..geometry };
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
    let radius = geometry.note_size() * 0.66;
    for link in &figure.links {
        shapes += &arrow(link, geometry, radius, palette);
    }
    for &(candidate, role) in &figure.marks {
        shapes += &mark(geometry.note(candidate), radius, role, palette);
    }
    let side = geometry.bounds().width;
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}" stroke-linecap="round">{shapes}</svg>"#
    );
    (!shapes.is_empty()).then(|| Handle::from_memory(svg.into_bytes()))
}

/// Each role has its own shape as well as its own colour.
fn mark(at: Point, radius: f32, role: Role, palette: &Palette) -> String {
    let slash = Vector::new(radius, -radius) * 0.7;
    match role {
        Role::On => circle(at, radius, Some(palette.accent.ink), palette.accent.ink, 1.0),
        Role::Off => circle(at, radius, Some(palette.card), palette.accent.ink, 1.2),
        Role::Removed => {
            circle(at, radius, Some(palette.wrong.fill), palette.wrong.ink, 1.2)
                + &segment(at - slash, at + slash, palette.wrong.ink, 1.2)
        }
        Role::Placed => {
            let (x, y, side, fill) = (at.x - radius, at.y - radius, 2.0 * radius, hex(palette.right.ink));
            format!(r#"<rect x="{x}" y="{y}" width="{side}" height="{side}" rx="2" fill="{fill}"/>"#)
        }
    }
}

/// Bowed, so that it passes beside the candidates that lie in line between its ends.
fn arrow(link: &Link, geometry: Geometry, radius: f32, palette: &Palette) -> String {
    let (from, to) = (geometry.note(link.from), geometry.note(link.to));
    let (ahead, length) = (direction(from, to), from.distance(to));
    let bow =
        if link.from.cell == link.to.cell { radius * 2.2 } else { (length * 0.12).clamp(radius, geometry.pitch * 0.5) };
    let bend = from + ahead * (length / 2.0) + Vector::new(ahead.y, -ahead.x) * bow;
    let (start, last) = (from + direction(from, bend) * radius, direction(bend, to));
    let tip = to - last * radius;
    let (base, wing) = (tip - last * radius * 0.8, Vector::new(last.y, -last.x) * radius * 0.4);
    let (color, width) =
        (hex(if link.strong { palette.accent.ink } else { palette.hint.ink }), (radius / 5.5).max(1.2));
    let dashes = if link.strong { "none".to_owned() } else { format!("{0} {0}", width * 2.5) };
    let [start, bend, base_at, tip, left, right] =
        [start, bend, base, tip, base + wing, base - wing].map(|p| format!("{} {}", p.x, p.y));
    format!(
        r#"<path d="M{start} Q{bend} {base_at}" fill="none" stroke="{color}" stroke-width="{width}" stroke-dasharray="{dashes}"/>
           <path d="M{tip} L{left} L{right} Z" fill="{color}"/>"#
    )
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
