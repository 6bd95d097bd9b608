//! A digit on its way: where it came from, and where it would land.

use iced::Point;

use super::captions::{cell_id, key_caption};
use super::geometry::Geometry;
use super::scene::Scene;
use crate::engine::{Cell, Digit};
use crate::ui::kit::Drag;

/// A drop that overshoots the board's edge by this much was meant for the cell there.
const OVERSHOOT: f32 = 12.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(in crate::ui) struct Carry {
    pub(in crate::ui) digit: Digit,
    /// `None` is the pad.
    pub(in crate::ui) from: Option<Cell>,
    /// `None` is off the board.
    pub(in crate::ui) to: Option<Cell>,
}

impl Carry {
    /// `None` if the drag began on something that does not move.
    pub(super) fn of(drag: &Drag, scene: &Scene<'_>, geometry: Geometry) -> Option<Self> {
        let source = Some(&drag.from.description).filter(|source| source.state.is_enabled)?;
        let to = cell_near(drag.point, geometry);
        if let Some(digit) = geometry.size.digits().find(|&digit| key_caption(digit).id == source.id) {
            return Some(Self { digit, from: None, to: to.filter(|_| drag.has_left()) });
        }
        let from = geometry.cell_at(drag.from.bounds.center()).filter(|&cell| cell_id(cell) == source.id.as_str())?;
        Some(Self { digit: scene.movable_digit(from)?, from: Some(from), to })
    }
}

fn cell_near(point: Point, geometry: Geometry) -> Option<Cell> {
    let inner = geometry.bounds().shrink(1.0);
    let nearest =
        Point::new(point.x.max(inner.x).min(inner.x + inner.width), point.y.max(inner.y).min(inner.y + inner.height));
    geometry.cell_at(nearest).filter(|_| nearest.distance(point) <= OVERSHOOT)
}
