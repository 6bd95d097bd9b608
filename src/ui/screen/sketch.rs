//! Pictures of boards, which show what a kind of puzzle looks like.

use std::borrow::Cow;
use std::sync::OnceLock;

use iced::Element;

use crate::engine::{Cancel, Cell, Digit, Grid, Level, Seed, Size, Variant};
use crate::game::{Board, PuzzleKind};
use crate::ui::board::board;
use crate::ui::style::Look;

pub(super) fn of_kind<'a, M: Clone + 'a>(look: Look, kind: PuzzleKind, side: f32) -> Element<'a, M> {
    board(look, Cow::Owned(sketch(kind)), side).thumbnail().into()
}

/// A small board with few digits, so that its rule stands out.
pub(super) fn of_variant<'a, M: Clone + 'a>(look: Look, variant: Option<Variant>, side: f32) -> Element<'a, M> {
    of_kind(look, PuzzleKind { variant, size: Size::Four, level: Level::Hard }, side)
}

/// No real puzzle: each level shows the board of the one before, with more of it rubbed out.
fn sketch(PuzzleKind { variant, size, level }: PuzzleKind) -> Board {
    let percent_empty = match level {
        Level::Easy => 38,
        Level::Medium => 56,
        Level::Hard => 75,
        Level::Expert => 84,
        Level::Master => 91,
    };
    let mut cells: Vec<Cell> = size.cells().collect();
    cells.sort_by_key(|&cell| scramble(size.index(cell)));
    let mut grid = variant.and_then(|variant| full_variant(variant, size)).unwrap_or_else(|| full_classic(size));
    for cell in cells.into_iter().take(size.area() * percent_empty / 100) {
        grid.set(cell, None);
    }
    Board::new(&grid)
}

fn full_classic(size: Size) -> Grid {
    let mut grid = Grid::empty(size);
    for cell in size.cells() {
        let shift = cell.row() * size.box_width() + cell.row() / size.box_height();
        grid.set(cell, Some(Digit::from_index((cell.column() + shift) % size.side())));
    }
    grid
}

/// Each is generated once, when it is first shown.
fn full_variant(variant: Variant, size: Size) -> Option<Grid> {
    static MADE: [[OnceLock<Option<Grid>>; Size::ALL.len()]; Variant::ALL.len()] =
        [const { [const { OnceLock::new() }; Size::ALL.len()] }; Variant::ALL.len()];
    let kind = PuzzleKind { variant: Some(variant), size, level: Level::Easy };
    let make = || Some(kind.puzzle(Seed::new(1), &Cancel::new()).ok()?.solution().clone());
    MADE[variant as usize][size as usize].get_or_init(make).clone()
}

/// An order that looks like chance, and is the same every time.
fn scramble(index: usize) -> u32 {
    (0..3).fold(index as u32 + 1, |bits, _| (bits ^ bits >> 15).wrapping_mul(0x9E37_79B9))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::screen::kind_picker::all_variants;

    #[test]
    fn each_level_is_visibly_emptier_and_shows_its_variant_unbroken() {
        for variant in all_variants() {
            let smallest = PuzzleKind::new(Size::Four, Level::Easy).with_variant(variant);
            for kind in smallest.sizes().map(|size| smallest.with_size(size)) {
                let grids: Vec<_> =
                    kind.levels().iter().map(|&level| sketch(kind.with_level(level)).digits()).collect();
                let filled: Vec<_> = grids.iter().map(|grid| kind.size.area() - grid.empty_count()).collect();
                assert!(filled.windows(2).all(|pair| pair[1] * 5 <= pair[0] * 4), "{kind:?}: {filled:?}");
                assert!(grids.iter().all(|grid| grid.clashes().is_empty() && grid.rules().variant() == variant));
            }
        }
    }
}
