//! Digits, icons and pictures, each shaped once for a board.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::{LazyLock, Mutex};

use iced::advanced::svg::{Handle, Renderer as _, Svg};
use iced::advanced::text::{Paragraph as _, Renderer as _};
use iced::{Color, Font, Point, Rectangle, Renderer};

use crate::engine::Digit;
use crate::pictures::{self, Picture};
use crate::ui::kit::{Paragraph, line};
use crate::ui::style::{LIGHT, Palette};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Glyph {
    pub(super) symbol: char,
    pub(super) size: f32,
    pub(super) font: Font,
}

#[derive(Default)]
pub(super) struct Glyphs {
    pitch: f32,
    shaped: RefCell<Vec<(Glyph, Paragraph)>>,
}

impl Glyphs {
    /// Forgets glyphs that were shaped for cells of another size.
    pub(super) fn keep_for(&mut self, pitch: f32) {
        if self.pitch != pitch {
            *self = Self { pitch, ..Self::default() };
        }
    }

    pub(super) fn draw(&self, renderer: &mut Renderer, glyph: Glyph, centre: Point, color: Color) {
        let mut shaped = self.shaped.borrow_mut();
        let index = shaped.iter().position(|(known, _)| *known == glyph).unwrap_or_else(|| {
            shaped.push((glyph, line(&glyph.symbol.to_string(), glyph.size, glyph.font)));
            shaped.len() - 1
        });
        let paragraph = &shaped[index].1;
        let size = paragraph.min_bounds();
        let corner = Point::new((centre.x - size.width / 2.0).round(), (centre.y - size.height / 2.0).round());
        // iced finds what to repaint by comparing texts' measures, not their letters, and all digits measure the same.
        // A clip of its own makes each glyph differ from any that stood in its place.
        let clip = Rectangle::new(corner, size).expand(1.0 + index as f32);
        renderer.fill_paragraph(paragraph, corner, color, clip);
    }
}

/// A digit's picture: solid for a given, outlined for the player's own. Digits above 6 have none.
pub(in crate::ui) fn picture(digit: Digit, solid: bool, palette: &Palette) -> Option<Handle> {
    type Key = (Digit, pictures::Look, [u8; 3]);
    static HANDLES: LazyLock<Mutex<HashMap<Key, Handle>>> = LazyLock::new(Mutex::default);
    let (picture, look) = (Picture::of(digit)?, if solid { pictures::Look::Solid } else { pictures::Look::Outline });
    let [edge @ .., _] = palette.edge_of(picture).into_rgba8();
    let draw = || Handle::from_memory(picture.svg(look, edge).into_bytes());
    Some(HANDLES.lock().ok()?.entry((digit, look, edge)).or_insert_with(draw).clone())
}

pub(super) fn draw_picture(renderer: &mut Renderer, digit: Digit, solid: bool, palette: &Palette, bounds: Rectangle) {
    if let Some(picture) = picture(digit, solid, palette) {
        renderer.draw_svg(Svg::new(picture), bounds, bounds);
    }
}

/// Pictures keep their colours in every theme, so the numeral on one is always dark.
pub(in crate::ui) const fn numeral_on_picture() -> Color {
    let Palette { ink, .. } = LIGHT;
    ink
}
