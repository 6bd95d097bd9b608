//! Sizes and levels as pictures of boards, for a player who cannot read their names.

use std::borrow::Cow;

use iced::widget::{Row, column, container, space};
use iced::{Alignment, Fill, border};

use crate::engine::{Cell, Digit, Grid, Level, Size};
use crate::game::Board;
use crate::ui::board::board;
use crate::ui::input::Caption;
use crate::ui::kit::{label, surface};
use crate::ui::screen::kind_picker::{level_caption, size_caption};
use crate::ui::state::{OwnMessage, View};
use crate::ui::style::Look;
use crate::ui::work::PuzzleKind;

pub(super) fn sizes<'a, M: OwnMessage + Clone + 'a>(
    look: Look,
    largest: f32,
    chosen: Size,
    on_choose: fn(Size) -> M,
) -> View<'a, M> {
    let choices = Size::ALL.into_iter().zip([0.76, 0.86, 0.92, 0.96, 1.0]).map(|(size, share)| {
        let picture = board(look, Cow::Owned(sketch(size, Level::Easy)), largest * share).thumbnail();
        let picture = container(picture).center_y(largest).into();
        choice(look, size_caption(size, look.language), picture, size == chosen, on_choose(size))
    });
    Row::with_children(choices).spacing(look.gap()).into()
}

pub(super) fn levels<'a, M: OwnMessage + Clone + 'a>(
    look: Look,
    side: f32,
    chosen: PuzzleKind,
    on_choose: fn(Level) -> M,
) -> View<'a, M> {
    let choices = Level::offered(chosen.size).iter().map(|&level| {
        let picture = board(look, Cow::Owned(sketch(chosen.size, level)), side).thumbnail();
        let picture = column![picture, stairs(look, PuzzleKind { level, ..chosen })];
        let picture = picture.spacing(look.pick(8, 4)).align_x(Alignment::Center).into();
        choice(look, level_caption(level, look.language), picture, level == chosen.level, on_choose(level))
    });
    Row::with_children(choices).spacing(look.gap()).into()
}

/// As large as five abreast allow, and two rows above the Start button with `below` to spare under it.
pub(super) fn side(look: Look, below: f32) -> f32 {
    let (body, words_and_buttons) = (look.body(), look.pick(310.0, 224.0));
    let by_height = (body.height - words_and_buttons - below) / 2.0;
    by_height.min(body.width / 5.0 - 2.0 * look.gap() - 12.0).clamp(74.0, 200.0).floor()
}

fn choice<'a, M: OwnMessage + Clone + 'a>(
    look: Look,
    caption: Caption,
    picture: View<'a, M>,
    is_chosen: bool,
    on_press: M,
) -> View<'a, M> {
    let name = label(caption.text.as_str(), look.text_size());
    let face = column![picture, if is_chosen { name.bold() } else { name }].spacing(2).align_x(Alignment::Center);
    let choice = surface(look, caption, face).choice(is_chosen);
    choice.width(Fill).padding([look.pick(8, 4), 2]).radius(14.0).on_press(on_press).into()
}

/// A step for each level of the size, filled in as far as this one.
fn stairs<'a, M: 'a>(look: Look, kind: PuzzleKind) -> View<'a, M> {
    let (levels, height) = (Level::offered(kind.size), look.pick(24.0_f32, 16.0));
    let steps = levels.iter().enumerate().map(|(below, &level)| {
        let ink = look.palette.accent.ink;
        let outline = container::Style { border: border::rounded(2).width(1).color(ink), ..Default::default() };
        let style = if level <= kind.level { outline.background(ink) } else { outline };
        let rise = (height * (below + 2) as f32 / (levels.len() + 1) as f32).round();
        container(space()).width(look.pick(14, 10)).height(rise).style(move |_| style).into()
    });
    Row::with_children(steps).spacing(2).align_y(Alignment::End).into()
}

/// No real puzzle: each level shows the board of the one before, with more of it rubbed out.
fn sketch(size: Size, level: Level) -> Board {
    let percent_empty = match level {
        Level::Easy => 38,
        Level::Medium => 56,
        Level::Hard => 75,
        Level::Expert => 84,
        Level::Master => 91,
    };
    let mut cells: Vec<Cell> = size.cells().collect();
    cells.sort_by_key(|&cell| scramble(size.index(cell)));
    let mut grid = Grid::empty(size);
    for cell in cells.into_iter().skip(size.area() * percent_empty / 100) {
        let shift = cell.row() * size.box_width() + cell.row() / size.box_height();
        grid.set(cell, Some(Digit::from_index((cell.column() + shift) % size.side())));
    }
    Board::new(&grid)
}

/// An order that looks like chance, and is the same every time.
fn scramble(index: usize) -> u32 {
    (0..3).fold(index as u32 + 1, |bits, _| (bits ^ bits >> 15).wrapping_mul(0x9E37_79B9))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_level_is_visibly_emptier_and_breaks_no_rule() {
        for size in Size::ALL {
            let boards: Vec<_> = Level::offered(size).iter().map(|&level| sketch(size, level)).collect();
            let filled: Vec<_> = boards.iter().map(|board| size.area() - board.empty_count()).collect();
            assert!(filled.windows(2).all(|pair| pair[1] * 5 <= pair[0] * 4), "{size:?}: {filled:?}");
            assert!(boards.iter().all(|board| board.digits().clashes().is_empty()));
        }
    }
}
