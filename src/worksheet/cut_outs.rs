//! The pictures that a page's puzzles lack, along its lower edge, where cutting them off spares the grids.

use super::board::{self, Area};
use super::drawing::{Path, SOFT_INK, Shape};
use super::flow::{FOOT, MARGIN};
use super::sheet::{Slot, Style};
use crate::engine::Digit;
use crate::pictures::Look;

/// Above the tiles, for the scissors and their line.
const HEAD: f32 = 16.0;
/// Above each block, for its puzzle's label.
const CAPTION: f32 = 17.0;
const GAP: f32 = 14.0;
/// Open to the right, about its pivot.
const SCISSORS: &str = "M-11-4.5a3 3 0 1 0 6 0a3 3 0 1 0-6 0M-11 4.5a3 3 0 1 0 6 0a3 3 0 1 0-6 0M-5.4-3L9 5M-5.4 3L9-5";

/// The tiles of one puzzle, in order, so that they give nothing away.
struct Block<'a> {
    slot: &'a Slot<'a>,
    digits: Vec<Digit>,
    /// From the tray's corner.
    origin: (f32, f32),
    cell: f32,
    columns: usize,
}

pub(super) struct Tray<'a> {
    blocks: Vec<Block<'a>>,
    width: f32,
}

impl<'a> Tray<'a> {
    /// For grids of this side. Blocks follow each other like words in lines of this width.
    pub(super) fn of(slots: &'a [Slot<'a>], side: f32, width: f32) -> Self {
        let mut tray = Self { blocks: Vec::new(), width };
        let (mut x, mut y) = (0.0, HEAD);
        for slot in slots.iter().filter(|slot| slot.style != Style::Numbers) {
            let (givens, solution) = (slot.puzzle.givens(), slot.puzzle.solution());
            let gaps = givens.size().cells().filter(|&cell| givens.get(cell).is_none());
            let mut digits: Vec<Digit> = gaps.filter_map(|cell| solution.get(cell)).collect();
            digits.sort();
            let cell = side / givens.size().side() as f32;
            let columns = digits.len().min((width / cell) as usize).max(1);
            let needed = (columns as f32 * cell).max(FOOT.width(&slot.label));
            if x > 0.0 && x + needed > width {
                (x, y) = (0.0, tray.height());
            }
            tray.blocks.push(Block { slot, digits, origin: (x, y), cell, columns });
            x += needed + GAP;
        }
        tray
    }

    pub(super) fn height(&self) -> f32 {
        let end = |block: &Block<'_>| {
            block.origin.1 + CAPTION + block.digits.len().div_ceil(block.columns) as f32 * block.cell
        };
        self.blocks.iter().map(end).fold(HEAD, f32::max)
    }
}

pub(super) fn draw(tray: &Tray<'_>, bottom: f32) -> Vec<Shape> {
    let top = bottom - tray.height();
    let scissors = Path { origin: (MARGIN + 11.0, top + 6.0), ..Path::unfilled(SCISSORS.to_owned(), SOFT_INK, 1.2) };
    let mut cuts = format!("M{} {}H{}", MARGIN + 26.0, top + 6.0, MARGIN + tray.width);
    let mut shapes = vec![Shape::Path(scissors)];
    for Block { slot, digits, origin, cell: side, columns } in &tray.blocks {
        let (left, top) = (MARGIN + origin.0, top + origin.1 + CAPTION);
        shapes.push(FOOT.write(&slot.label, left, top - 4.0));
        for (index, &digit) in digits.iter().enumerate() {
            let (x, y) = (left + (index % columns) as f32 * side, top + (index / columns) as f32 * side);
            shapes.extend(board::symbol(digit, Look::Solid, slot.style, Area { x, y, side: *side }));
            // An edge that two tiles share is drawn the same way by both, so its dashes stay dashes.
            cuts += &format!("M{x} {y}h{side}M{x} {}h{side}M{x} {y}v{side}M{} {y}v{side}", y + side, x + side);
        }
    }
    shapes.push(Shape::Path(Path { is_dashed: true, ..Path::unfilled(cuts, SOFT_INK, 0.6) }));
    shapes
}
