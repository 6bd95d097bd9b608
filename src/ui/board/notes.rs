//! Where a cell's notes stand, and how large they are.

use iced::{Padding, Point, Rectangle, Vector};

use super::geometry::Geometry;
use super::scene::Scene;
use crate::engine::{Cell, Digit, DigitSet, Size};
use crate::game::Markup;
use crate::record::Symbols;

/// On the large boards, notes that would be smaller than this give up their fixed places and close ranks.
const READABLE: f32 = 12.0;

/// Notes keep this part of a cell away from its sides, or more where rules are drawn there.
const EDGE: f32 = 0.06;

/// With a little air, as a part of a numeral's size.
const NUMERAL_WIDTH: f32 = 0.62;

/// A note's place.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Slot {
    pub(super) centre: Point,
    pub(super) size: f32,
}

/// The notes of one cell.
pub(super) struct Notes {
    pub(super) shown: DigitSet,
    cell: Cell,
    geometry: Geometry,
    arrangement: Arrangement,
}

/// Places in rows, filled from the top left.
#[derive(Debug, Clone, Copy, PartialEq)]
struct Arrangement {
    columns: usize,
    rows: usize,
    /// As a part of the cell's side.
    size: f32,
    /// Only the notes that are there take places. Otherwise each digit has its own.
    is_packed: bool,
    /// Packed in the middle of the cell, which leaves the corners to the corner marks.
    is_centred: bool,
}

impl Arrangement {
    fn fixed(columns: usize, rows: usize, size: f32) -> Self {
        Self { columns, rows, size, is_packed: false, is_centred: false }
    }

    fn packed(columns: usize, rows: usize, size: f32) -> Self {
        Self { columns, rows, size, is_packed: true, is_centred: false }
    }

    fn centred(count: usize) -> Self {
        let rows = if count > 5 { 2 } else { 1 };
        let columns = count.div_ceil(rows).max(1);
        let size = (0.86 / (columns as f32 * NUMERAL_WIDTH)).min(if rows == 1 { 0.28 } else { 0.23 });
        Self { is_centred: true, ..Self::packed(columns, rows, size) }
    }

    fn of_numerals(Geometry { size, pitch, .. }: Geometry, count: usize) -> Self {
        let usual = match size {
            Size::Four => return Self::fixed(4, 4, 0.17),
            Size::Six => return Self::fixed(6, 4, 0.21),
            Size::Nine => return Self::fixed(3, 3, 0.27),
            Size::Twelve | Size::Sixteen => Self::fixed(size.box_width(), size.box_height(), 0.27),
        };
        match count {
            _ if pitch * usual.size >= READABLE => usual,
            0..=4 => Self::packed(2, 2, 0.39),
            5..=6 => Self::packed(3, 2, 0.36),
            7..=9 => Self::packed(3, 3, 0.33),
            10..=12 => Self::packed(4, 3, 0.3),
            _ => usual,
        }
    }

    /// They fill an empty cell, and line the top of one that has its own picture.
    fn of_pictures(size: Size, count: usize, is_empty: bool) -> Self {
        match size {
            Size::Four if is_empty => Self::fixed(2, 2, 0.3),
            _ if is_empty => Self::fixed(3, 2, 0.27),
            _ => Self::packed(count.max(4), 4, 0.88 / count.max(4) as f32),
        }
    }
}

impl Notes {
    pub(super) fn of(cell: Cell, scene: &Scene<'_>, geometry: Geometry) -> Self {
        let (size, is_empty) = (geometry.size, scene.board.square(cell).digit.is_none());
        // Only on the small boards is there room for notes beside a digit.
        let shown = if is_empty || size <= Size::Six { scene.notes(cell) } else { DigitSet::EMPTY };
        let arrangement = match scene.look.symbols_at(size) {
            _ if is_empty && scene.markup().is_some_and(Markup::has_corner_marks) => Arrangement::centred(shown.len()),
            Symbols::Pictures => Arrangement::of_pictures(size, shown.len(), is_empty),
            Symbols::Numbers | Symbols::Both => Arrangement::of_numerals(geometry, shown.len()),
        };
        Self { shown, cell, geometry, arrangement }
    }

    /// The part of the cell that the rules leave free.
    fn inner(&self) -> Rectangle {
        let Geometry { room, pitch, .. } = self.geometry;
        self.geometry.cell(self.cell).shrink(Padding::new(pitch * room.sides.max(EDGE)).top(pitch * room.top.max(EDGE)))
    }

    /// The note at a point, or the one that the digits' usual order would put there.
    pub(super) fn digit_at(&self, point: Point) -> Digit {
        let size = self.geometry.size;
        let nearest = |notes: &Self, digits: DigitSet| {
            let distance = |&digit: &Digit| notes.slot(digit).centre.distance(point);
            digits.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)))
        };
        let is_hit = |&digit: &Digit| self.slot(digit).centre.distance(point) <= self.slot(digit).size * 0.6;
        let usual = Arrangement::fixed(size.box_width(), size.box_height(), 0.27);
        let all = Self { arrangement: if self.arrangement.is_packed { usual } else { self.arrangement }, ..*self };
        nearest(self, self.shown)
            .filter(is_hit)
            .or_else(|| nearest(&all, size.all_digits()))
            .unwrap_or(Digit::from_index(0))
    }

    /// The corners first, then along the top and the bottom.
    pub(super) fn corner_slot(&self, place: usize, count: usize) -> Slot {
        let on_top = count.div_ceil(2).max(2);
        let (row, column, columns) =
            if place < on_top { (0.0, place, on_top) } else { (1.0, place - on_top, (count - on_top).max(2)) };
        let size = self.geometry.pitch * (0.86 / (on_top as f32 * NUMERAL_WIDTH)).min(0.24);
        let track = self.inner().shrink([size * 0.45, size * 0.4]);
        let centre =
            Point::new(track.x + track.width * column as f32 / (columns - 1) as f32, track.y + track.height * row);
        Slot { centre, size: size.round().max(1.0) }
    }

    fn centred_slot(&self, place: usize) -> Slot {
        let Arrangement { columns, rows, size, .. } = self.arrangement;
        let (row, size) = (place / columns, size * self.geometry.pitch);
        let in_row = self.shown.len().saturating_sub(row * columns).clamp(1, columns);
        let off_centre = |place: usize, places: usize| place as f32 - (places - 1) as f32 / 2.0;
        let offset =
            Vector::new(off_centre(place % columns, in_row) * NUMERAL_WIDTH, off_centre(row, rows) * 0.9) * size;
        Slot { centre: self.inner().center() + offset, size: size.round().max(1.0) }
    }

    pub(super) fn slot(&self, digit: Digit) -> Slot {
        let (Arrangement { columns, rows, size, is_packed, is_centred }, pitch) =
            (self.arrangement, self.geometry.pitch);
        let place = if is_packed { self.shown.iter().filter(|&other| other < digit).count() } else { digit.index() };
        if is_centred {
            return self.centred_slot(place);
        }
        let (sides, top) = (self.geometry.room.sides.max(EDGE), self.geometry.room.top.max(EDGE));
        let inner = self.inner();
        // A single row of notes would run into a cage's sum from above, and into the digit from below.
        let row = if top > sides && self.is_one_row() { rows - 1 } else { place / columns };
        let along = |place: usize, places: usize| (place as f32 + 0.5) / places as f32;
        let centre = Point::new(
            inner.x + along(place % columns, columns) * inner.width,
            inner.y + along(row, rows) * inner.height,
        );
        // Numerals have air above and below them, so they shrink less than their room does.
        let squeeze = if self.is_one_row() { 1.0 } else { (inner.height / (pitch * (1.0 - 2.0 * EDGE))).cbrt() };
        Slot { centre, size: (pitch * size * squeeze).round().max(1.0) }
    }

    /// Whether they are as near each other as the digits of a number.
    pub(super) fn stand_close(&self) -> bool {
        self.arrangement.is_centred
    }

    /// Whether the middle of the cell is free.
    pub(super) fn leave_room(&self) -> bool {
        self.shown.is_empty() || self.is_one_row()
    }

    fn is_one_row(&self) -> bool {
        self.arrangement.rows > 2 && self.geometry.size <= Size::Six
    }
}

#[cfg(test)]
mod tests {
    use iced::Rectangle;

    use super::*;
    use crate::engine::drawing::Room;

    /// A board as the first window shows it.
    fn geometry(size: Size) -> Geometry {
        let side = if size > Size::Nine { 572.0 } else { 490.0 };
        Geometry::new(size, Room::default(), Rectangle::with_size(iced::Size::new(side, side)), false, 1.0)
    }

    fn slots(size: Size, count: usize, arrangement: Arrangement) -> Vec<Slot> {
        let shown: DigitSet = size.digits().skip(size.side() - count).collect();
        let notes = Notes { shown, cell: Cell::at(0, 0), geometry: geometry(size), arrangement };
        shown.iter().map(|digit| notes.slot(digit)).collect()
    }

    /// `width` and `height` are those of a note's ink, as parts of its size.
    #[track_caller]
    fn assert_apart(size: Size, slots: &[Slot], width: f32, height: f32) {
        let ink = |slot: &Slot| {
            let extent = iced::Size::new(slot.size * width, slot.size * height);
            Rectangle::new(slot.centre - iced::Vector::from(extent) * 0.5, extent)
        };
        for (index, slot) in slots.iter().enumerate() {
            assert!(ink(slot).is_within(&geometry(size).cell(Cell::at(0, 0))), "{size:?} {slots:?}");
            assert!(slots[..index].iter().all(|other| !ink(other).intersects(&ink(slot))), "{size:?} {slots:?}");
        }
    }

    #[test]
    fn numerals_stay_apart_and_up_to_nine_in_a_cell_are_readable_on_every_board() {
        for size in Size::ALL {
            for count in 1..=size.side() {
                let slots = slots(size, count, Arrangement::of_numerals(geometry(size), count));
                assert_apart(size, &slots, 0.6, 0.75);
                assert!(count > 9 || slots[0].size >= READABLE, "{count} on {size:?}: {slots:?}");
            }
        }
    }

    #[test]
    fn pictures_stay_apart_and_are_large_in_an_empty_cell() {
        for size in [Size::Four, Size::Six] {
            for (count, is_empty) in (1..=size.side()).flat_map(|count| [(count, true), (count, false)]) {
                let slots = slots(size, count, Arrangement::of_pictures(size, count, is_empty));
                assert_apart(size, &slots, 0.92, 0.92);
                assert!(!is_empty || slots[0].size >= 22.0, "{size:?}: {slots:?}");
            }
        }
    }
}
