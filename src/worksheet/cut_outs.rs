//! The pictures that a page's puzzles lack, along its lower edge, where cutting them off spares the grids.

use super::board::{self, Area};
use super::drawing::{Path, SOFT_INK, Shape};
use super::flow::MARGIN;
use super::sheet::{Slot, Style};
use crate::engine::{Digit, Puzzle, Size};
use crate::pictures::Look;

/// Above the tiles, for the scissors and their line.
const HEAD: f32 = 24.0;
/// Open to the right, about its pivot.
const SCISSORS: &str = "M-11-4.5a3 3 0 1 0 6 0a3 3 0 1 0-6 0M-11 4.5a3 3 0 1 0 6 0a3 3 0 1 0-6 0M-5.4-3L9 5M-5.4 3L9-5";

struct Tile {
    digit: Digit,
    style: Style,
    /// From the tray's corner.
    place: Area,
}

/// The tiles of all the puzzles are sorted together, so that they give nothing away.
pub(super) struct Tray {
    tiles: Vec<Tile>,
    width: f32,
}

impl Tray {
    /// For grids of this side.
    pub(super) fn of(slots: &[Slot<'_>], grid_side: f32, width: f32) -> Self {
        let mut tray = Self { tiles: Vec::new(), width };
        for size in Size::ALL {
            let slots = slots.iter().filter(|slot| slot.style != Style::Numbers && slot.puzzle.size() == size);
            let mut missing: Vec<_> =
                slots.flat_map(|slot| missing(slot.puzzle).map(|digit| (digit, slot.style))).collect();
            missing.sort_by_key(|&(digit, _)| digit);
            let gap = if tray.tiles.is_empty() { 0.0 } else { 8.0 };
            let (side, top) = (grid_side / size.side() as f32, tray.height() + gap);
            let rows = missing.len().div_ceil((width / side) as usize).max(1);
            let columns = missing.len().div_ceil(rows);
            let left = (width - columns as f32 * side) / 2.0;
            for (index, (digit, style)) in missing.into_iter().enumerate() {
                let (x, y) = (left + (index % columns) as f32 * side, top + (index / columns) as f32 * side);
                tray.tiles.push(Tile { digit, style, place: Area { x, y, side } });
            }
        }
        tray
    }

    pub(super) fn height(&self) -> f32 {
        self.tiles.last().map_or(HEAD, |tile| tile.place.y + tile.place.side)
    }

    pub(super) fn draw(&self, bottom: f32) -> Vec<Shape> {
        let top = bottom - self.height();
        let scissors =
            Path { origin: (MARGIN + 11.0, top + 8.0), ..Path::unfilled(SCISSORS.to_owned(), SOFT_INK, 1.2) };
        let mut cuts = format!("M{} {}H{}", MARGIN + 26.0, top + 8.0, MARGIN + self.width);
        let mut shapes = vec![Shape::Path(scissors)];
        for &Tile { digit, style, place } in &self.tiles {
            let (x, y, side) = (MARGIN + place.x, top + place.y, place.side);
            shapes.extend(board::symbol(digit, Look::Solid, style, Area { x, y, side }));
            // An edge that two tiles share is drawn the same way by both, so its dashes stay dashes.
            cuts += &format!("M{x} {y}h{side}M{x} {}h{side}M{x} {y}v{side}M{} {y}v{side}", y + side, x + side);
        }
        shapes.push(Shape::Path(Path { is_dashed: true, ..Path::unfilled(cuts, SOFT_INK, 0.6) }));
        shapes
    }
}

fn missing(puzzle: &Puzzle) -> impl Iterator<Item = Digit> {
    let gaps = puzzle.size().cells().filter(|&cell| puzzle.givens().get(cell).is_none());
    gaps.filter_map(|cell| puzzle.solution().get(cell))
}
