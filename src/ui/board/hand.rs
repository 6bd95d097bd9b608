//! What the player has in hand, drawn at the pointer.
//!
//! Each part is a small layer above the board's own, so that moving the pointer repaints little.

use iced::advanced::Renderer as _;
use iced::advanced::renderer::Quad;
use iced::{Border, Color, Point, Rectangle, Renderer, Vector};
use lucide_icons::Icon;

use super::carry::Carry;
use super::geometry::{Geometry, square_around};
use super::glyphs::{Glyph, Glyphs, draw_picture, numeral_on_picture};
use super::scene::Scene;
use crate::engine::{Cell, Digit};
use crate::record::Symbols;
use crate::ui::style::font;

pub(super) struct Hand<'a> {
    pub(super) scene: &'a Scene<'a>,
    pub(super) geometry: Geometry,
    pub(super) glyphs: &'a Glyphs,
}

impl Hand<'_> {
    /// Beside the pointer, which has still to be aimed.
    pub(super) fn hold(&self, digit: Digit, pointer: Point, renderer: &mut Renderer) {
        let side = (self.geometry.pitch * 0.5).clamp(32.0, 56.0);
        if let Some(cell) = self.geometry.cell_at(pointer).filter(|&cell| self.scene.takes_a_digit(cell)) {
            self.outline(cell, renderer);
        }
        self.token(digit, pointer + Vector::new(side, side) * 0.62, side, self.scene.look.palette.accent.ink, renderer);
    }

    pub(super) fn carry(&self, Carry { digit, from, to }: Carry, pointer: Point, renderer: &mut Renderer) {
        let (palette, side) = (self.scene.look.palette, (self.geometry.pitch * 0.72).max(24.0));
        if let Some(from) = from {
            patch(self.geometry.cell(from).shrink(1.0), palette.card.scale_alpha(0.85), Border::default(), renderer);
        }
        if let Some(target) = to.filter(|&cell| self.scene.takes_a_digit(cell)) {
            self.outline(target, renderer);
        }
        let is_leaving = from.is_some() && to.is_none();
        self.token(digit, pointer, side, if is_leaving { palette.wrong.ink } else { palette.accent.ink }, renderer);
        if is_leaving {
            let badge = square_around(pointer + Vector::new(side, -side) * 0.42, (side * 0.46).max(20.0));
            let eraser = Glyph { symbol: Icon::Eraser.into(), size: (badge.width * 0.6).round(), font: font::ICONS };
            patch(badge, palette.wrong.ink, Border::default().rounded(badge.width / 2.0), renderer);
            renderer.with_layer(badge, |renderer| self.glyphs.draw(renderer, eraser, badge.center(), palette.card));
        }
    }

    fn outline(&self, cell: Cell, renderer: &mut Renderer) {
        let (ink, pitch) = (self.scene.look.palette.accent.ink, self.geometry.pitch);
        let width = (pitch / 14.0).round().clamp(3.0, 7.0);
        let border = Border { color: ink, width, radius: (width * 1.6).into() };
        patch(self.geometry.cell(cell).expand(3.0), ink.scale_alpha(0.2), border, renderer);
    }

    /// A digit on a disc, which sets it apart from whatever it passes over.
    fn token(&self, digit: Digit, centre: Point, side: f32, rim: Color, renderer: &mut Renderer) {
        let (look, disc) = (self.scene.look, square_around(centre, side));
        let border = Border { color: rim, width: 2.0, radius: (side / 2.0).into() };
        let numeral = |part: f32| Glyph { symbol: digit.to_char(), size: (side * part).round(), font: font::BOLD };
        renderer.with_layer(disc.expand(2.0), |renderer| {
            renderer.fill_quad(Quad { bounds: disc, border, ..Quad::default() }, look.palette.card);
            let symbols = look.symbols_at(self.geometry.size);
            if symbols == Symbols::Numbers {
                return self.glyphs.draw(renderer, numeral(0.62), disc.center(), look.palette.accent.ink);
            }
            draw_picture(renderer, digit, true, look.palette, square_around(disc.center(), side * 0.72));
            if symbols == Symbols::Both {
                self.glyphs.draw(renderer, numeral(0.28), disc.center(), numeral_on_picture());
            }
        });
    }
}

fn patch(bounds: Rectangle, fill: Color, border: Border, renderer: &mut Renderer) {
    renderer.with_layer(bounds.expand(2.0), |renderer| {
        renderer.fill_quad(Quad { bounds, border, ..Quad::default() }, fill)
    });
}
