//! The numbers of the rows and columns, outside the board.

use iced::{Point, Renderer, Vector};

use super::geometry::Geometry;
use super::glyphs::{Glyph, Glyphs};
use super::scene::Scene;
use crate::engine::{Cell, House};
use crate::ui::style::font;

/// The width of a numeral, as a part of its size.
const NUMERAL_WIDTH: f32 = 0.55;

/// Those of the lines that a hint points at are bold.
pub(super) fn draw(scene: &Scene<'_>, geometry: Geometry, glyphs: &Glyphs, renderer: &mut Renderer) {
    let (palette, room) = (scene.look.palette, scene.look.label_room());
    let size = (room * 0.8).min(geometry.pitch * 0.6).round();
    let outside = geometry.frame + geometry.room.before * geometry.pitch + room / 2.0;
    for index in 0..geometry.size.side() {
        let diagonal = Cell::at(index, index);
        let beside = Point::new(geometry.origin.x - outside, geometry.cell(diagonal).center_y());
        let above = Point::new(geometry.cell(diagonal).center_x(), geometry.origin.y - outside);
        let [_, row, column] = scene.board.topology().houses_of(diagonal);
        for (line, centre) in [(row, beside), (column, above)] {
            let (font, color) =
                if is_pointed_at(scene, line) { (font::BOLD, palette.hint.ink) } else { (font::REGULAR, palette.soft) };
            let number = (index + 1).to_string();
            for (place, symbol) in number.chars().enumerate() {
                let along = (place as f32 - (number.len() - 1) as f32 / 2.0) * size * NUMERAL_WIDTH;
                glyphs.draw(renderer, Glyph { symbol, size, font }, centre + Vector::new(along, 0.0), color);
            }
        }
    }
}

fn is_pointed_at(scene: &Scene<'_>, line: House) -> bool {
    let is_on_it = |&cell: &Cell| scene.board.topology().houses_of(cell).contains(&line);
    scene
        .figure
        .as_deref()
        .is_some_and(|figure| figure.houses.contains(&line) || figure.cells.iter().chain(&figure.target).any(is_on_it))
}
