//! Digits, icons and pictures, each shaped once for a board.

use std::cell::RefCell;
use std::sync::OnceLock;

use iced::advanced::svg::Handle;
use iced::advanced::text::{Paragraph as _, Renderer as _};
use iced::{Color, Font, Point, Rectangle, Renderer};

use crate::engine::Digit;
use crate::pictures;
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
        renderer.fill_paragraph(paragraph, corner, color, Rectangle::new(corner, size).expand(1.0));
    }
}

/// A digit's picture: solid for a given, outlined for the player's own.
pub(in crate::ui) fn picture(digit: Digit, solid: bool) -> Handle {
    static HANDLES: [[OnceLock<Handle>; 2]; 16] = [const { [const { OnceLock::new() }; 2] }; 16];
    let look = if solid { pictures::Look::Solid } else { pictures::Look::Outline };
    let draw = || Handle::from_memory(pictures::svg(digit, look).into_bytes());
    HANDLES[digit.index()][usize::from(solid)].get_or_init(draw).clone()
}

/// Pictures keep their colours in both themes, so the numeral on one is always dark.
pub(in crate::ui) const fn numeral_on_picture() -> Color {
    let Palette { ink, .. } = LIGHT;
    ink
}
