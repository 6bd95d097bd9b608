//! Where cells and lines lie. Cells are whole pixels, so that lines stay sharp.

use iced::{Point, Rectangle, Vector};

use super::seating::whole_pixels;
use crate::engine::drawing::Room;
use crate::engine::outline::{Direction, Line};
use crate::engine::{Cell, Size};
use crate::ui::style::BOARD_EDGE;

#[derive(Debug, Clone, Copy)]
pub(super) struct Geometry {
    pub(super) size: Size,
    pub(super) room: Room,
    /// The top left corner of the first cell.
    pub(super) origin: Point,
    pub(super) pitch: f32,
    /// The width of the frame and of the lines between boxes.
    pub(super) frame: f32,
}

/// On whole pixels, so that a picture in it stays sharp.
pub(in crate::ui) fn square_around(centre: Point, side: f32) -> Rectangle {
    let side = side.round().max(1.0);
    let corner = Point::new((centre.x - side / 2.0).round(), (centre.y - side / 2.0).round());
    Rectangle::new(corner, iced::Size::new(side, side))
}

impl Geometry {
    pub(super) fn new(size: Size, room: Room, bounds: Rectangle, is_thumbnail: bool, scale: f32) -> Self {
        // A thumbnail's walls are bold where there is room, or a jigsaw would look like any other board.
        let has_room = bounds.width >= 14.0 * size.side() as f32;
        let frame = if is_thumbnail { 1.0 + f32::from(has_room) } else { BOARD_EDGE };
        let pitch = whole_pixels((bounds.width - 2.0 * frame) / room.span(size), scale).max(1.0) / scale;
        let inset = (bounds.width - pitch * room.span(size)) / 2.0 + pitch * room.before;
        let on_a_pixel = |at: f32| ((at + inset) * scale).round() / scale;
        Self { size, room, origin: Point::new(on_a_pixel(bounds.x), on_a_pixel(bounds.y)), pitch, frame }
    }

    pub(super) fn bounds(self) -> Rectangle {
        let side = self.pitch * self.size.side() as f32;
        Rectangle::new(self.origin, iced::Size::new(side, side))
    }

    /// The grid and the clues around it, in cells. It begins on a whole pixel.
    pub(super) fn view(self) -> Rectangle {
        let whole = |cells: f32| (cells * self.pitch).floor() / self.pitch;
        let (before, after) = (whole(self.room.before), whole(self.room.after));
        let side = before + self.size.side() as f32 + after;
        Rectangle { x: -before, y: -before, width: side, height: side }
    }

    pub(super) fn cell(self, cell: Cell) -> Rectangle {
        let offset = Vector::new(cell.column() as f32, cell.row() as f32) * self.pitch;
        Rectangle::new(self.origin + offset, iced::Size::new(self.pitch, self.pitch))
    }

    pub(super) fn line(self, line: &Line, thickness: f32) -> Rectangle {
        let [at, start, length] = [line.at, line.span.start, line.span.len()].map(|cells| cells as f32 * self.pitch);
        let (Point { x, y }, overhang) = (self.origin, thickness.min(1.0));
        match line.direction {
            Direction::Across => Rectangle { x: x + start, y: y + at - overhang, width: length, height: thickness },
            Direction::Down => Rectangle { x: x + at - overhang, y: y + start, width: thickness, height: length },
        }
    }

    pub(super) fn cell_at(self, point: Point) -> Option<Cell> {
        let offset = (point - self.origin) * self.pitch.recip();
        let cell = Cell::new(offset.y as usize, offset.x as usize)?;
        (self.bounds().contains(point) && self.size.contains(cell)).then_some(cell)
    }
}
