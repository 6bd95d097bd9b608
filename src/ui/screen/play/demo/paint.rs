//! The hand, the ghost of a picture and the rings on the pad. Each is a layer of its own, above the board's.

use std::f32::consts::PI;
use std::sync::LazyLock;

use iced::advanced::Renderer as _;
use iced::advanced::renderer::Quad;
use iced::advanced::svg::{Handle, Renderer as _, Svg};
use iced::advanced::text::{self, Renderer as _};
use iced::alignment::Vertical;
use iced::{Border, Color, Point, Rectangle, Renderer, Size, Vector};

use super::scene::{Hand, Scene, Spot};
use crate::engine::{Candidate, Cell};
use crate::record::Symbols;
use crate::ui::board::{picture, square_around};
use crate::ui::kit::{Placed, in_one_piece};
use crate::ui::style::{Look, font};

/// A white glove with a dark line round it, which shows in every theme.
const GLOVE: &str = r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"
    stroke="#23262F" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path fill="#FFFFFF" d="M30 58V12A8.5 8.5 0 0 1 47 12V37C49 30 60 31 61 40C64 34 73 36 74 45C78 40 86 43 86 51V66
    C86 75 81 80 77 86H42C36 81 25 73 14 60C8 52 17 45 23 51Z"/>
  <path fill="none" d="M47 37V49M61 40V51M74 45V54"/>
  <rect fill="#6F7FF0" x="38" y="85" width="43" height="12" rx="5"/>
</svg>"##;
/// Where the fingertip is, as a share of the drawing's side.
const FINGERTIP: Vector = Vector::new(0.385, 0.05);
const GHOST_OPACITY: f32 = 0.6;

pub(super) struct Painter<'a> {
    pub(super) look: Look,
    pub(super) controls: &'a [Placed],
    /// From the controls' bounds to the window's.
    pub(super) offset: Vector,
}

fn ring(renderer: &mut Renderer, bounds: Rectangle, color: Color, radius: f32) {
    let quad = Quad { bounds, border: Border { color, width: 4.0, radius: radius.into() }, ..Quad::default() };
    renderer.with_layer(bounds.expand(2.0), |renderer| renderer.fill_quad(quad, Color::TRANSPARENT));
}

impl Painter<'_> {
    pub(super) fn paint(&self, scene: &Scene, renderer: &mut Renderer) {
        for key in scene.keys.iter().filter_map(|digit| self.bounds(Spot::Key(digit))) {
            ring(renderer, key, self.look.palette.hint.ink, self.look.pick(14.0, 10.0));
        }
        if let Some(ghost) = scene.ghost {
            self.ghost(ghost, renderer);
        }
        if let Some(hand) = scene.hand {
            self.hand(hand, renderer);
        }
    }

    fn bounds(&self, spot: Spot) -> Option<Rectangle> {
        let id = spot.control_id();
        let control = self.controls.iter().find(|control| control.description.id.as_str() == id)?;
        Some(control.bounds + self.offset)
    }

    fn ghost(&self, Candidate { cell, digit }: Candidate, renderer: &mut Renderer) {
        let Some(bounds) = self.bounds(Spot::Cell(cell)) else { return };
        in_one_piece(renderer, bounds, digit, |renderer| {
            if let Some(drawing) =
                picture(digit, true, self.look.palette).filter(|_| self.look.symbols != Symbols::Numbers)
            {
                let area = square_around(bounds.center(), bounds.width * 0.64);
                return renderer.draw_svg(Svg::new(drawing).opacity(GHOST_OPACITY), area, area);
            }
            let numeral = text::Text {
                content: digit.to_string(),
                bounds: bounds.size(),
                size: (bounds.width * 0.55).round().max(1.0).into(),
                line_height: text::LineHeight::default(),
                font: font::REGULAR,
                align_x: text::Alignment::Center,
                align_y: Vertical::Center,
                shaping: text::Shaping::Basic,
                wrapping: text::Wrapping::None,
            };
            let ink = self.look.palette.accent.ink.scale_alpha(GHOST_OPACITY);
            renderer.fill_text(numeral, bounds.center(), ink, bounds);
        });
    }

    /// Right of the middle and below it, so that the hand hides little of what it points at.
    fn aim(&self, spot: Spot) -> Option<Point> {
        let bounds = self.bounds(spot)?;
        Some(Point::new(bounds.x + bounds.width * 0.74, bounds.y + bounds.height * 0.56))
    }

    fn hand(&self, hand: Hand, renderer: &mut Renderer) {
        static DRAWING: LazyLock<Handle> = LazyLock::new(|| Handle::from_memory(GLOVE.as_bytes()));
        let cell = self.bounds(Spot::Cell(Cell::at(0, 0)));
        let (Some(from), Some(to), Some(cell)) = (self.aim(hand.from), self.aim(hand.to), cell) else { return };
        let eased = (1.0 - (hand.along * PI).cos()) / 2.0;
        let (tip, usual_side) = (from + (to - from) * eased, (cell.width * 0.8).clamp(56.0, 104.0));
        if let Some(press) = hand.press {
            let wave = square_around(tip, usual_side * (0.25 + 0.6 * press));
            ring(renderer, wave, self.look.palette.accent.ink, wave.width / 2.0);
        }
        let dip = hand.press.map_or(0.0, |press| (press * PI).sin());
        let side = (usual_side * (1.0 - 0.16 * dip)).round();
        let corner = tip - FINGERTIP * side;
        let area = Rectangle::new(Point::new(corner.x.round(), corner.y.round()), Size::new(side, side));
        renderer.with_layer(area.expand(2.0), |renderer| renderer.draw_svg(Svg::new(DRAWING.clone()), area, area));
    }
}
