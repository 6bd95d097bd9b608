//! Sizes and levels as pictures of boards, for a player who cannot read their names.

use iced::widget::{Row, column, container, space};
use iced::{Alignment, Fill, border};

use crate::engine::{Level, Size, Variant};
use crate::game::PuzzleKind;
use crate::ui::input::{Caption, caption};
use crate::ui::kit::{label, surface};
use crate::ui::screen::kind_picker::{level_caption, size_caption};
use crate::ui::screen::sketch;
use crate::ui::state::{OwnMessage, View};
use crate::ui::style::Look;

pub(super) fn sizes<'a, M: OwnMessage + Clone + 'a>(
    look: Look,
    largest: f32,
    chosen: PuzzleKind,
    on_choose: fn(Size) -> M,
) -> View<'a, M> {
    let choices = chosen.sizes().zip([0.76, 0.86, 0.92, 0.96, 1.0]).map(|(size, share)| {
        let picture = sketch::of_kind(look, PuzzleKind { size, level: Level::Easy, ..chosen }, largest * share);
        let picture = container(picture).center_y(largest).into();
        choice(look, size_caption(size, look.language), picture, size == chosen.size, on_choose(size))
    });
    Row::with_children(choices).spacing(look.gap()).into()
}

pub(super) fn levels<'a, M: OwnMessage + Clone + 'a>(
    look: Look,
    side: f32,
    chosen: PuzzleKind,
    on_choose: fn(Level) -> M,
) -> View<'a, M> {
    let choices = chosen.levels().iter().map(|&level| {
        let picture = sketch::of_kind(look, chosen.with_level(level), side);
        let picture = column![picture, stairs(look, chosen.with_level(level))];
        let picture = picture.spacing(look.pick(8, 4)).align_x(Alignment::Center).into();
        choice(look, level_caption(level, look.language), picture, level == chosen.level, on_choose(level))
    });
    Row::with_children(choices).spacing(look.gap()).into()
}

fn doorway_width(look: Look) -> f32 {
    look.pick(124.0, 88.0)
}

/// The way to the variants, which shows a few of them.
pub(super) fn doorway<'a, M: OwnMessage + Clone + 'a>(look: Look, side: f32, on_press: M) -> View<'a, M> {
    let (caption, width) = (caption!(look.language, "more-kinds"), doorway_width(look));
    let side = (side * 0.62).clamp(56.0, width - 24.0).floor();
    let pictures = [Variant::Jigsaw, Variant::Thermo, Variant::Diagonal];
    let face = column(pictures.map(|variant| sketch::of_variant(look, Some(variant), side)))
        .push(label(caption.text.as_str(), look.text_size()).wrapping().centered());
    let doorway = surface(look, caption, face.spacing(look.pick(10, 4)).align_x(Alignment::Center));
    doorway.width(width).height(Fill).padding(2).radius(14.0).on_press(on_press).into()
}

/// As large as five abreast allow, and two rows above the Start button with `below` to spare under it.
pub(super) fn side(look: Look, below: f32) -> f32 {
    let (body, words_and_buttons) = (look.body(), look.pick(310.0, 224.0));
    let by_height = (body.height - words_and_buttons - below) / 2.0;
    by_height.min((body.width - doorway_width(look)) / 5.0 - 2.0 * look.gap() - 12.0).clamp(74.0, 200.0).floor()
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
    let (levels, height) = (kind.levels(), look.pick(24.0_f32, 16.0));
    let steps = levels.iter().enumerate().map(|(below, &level)| {
        let ink = look.palette.accent.ink;
        let outline = container::Style { border: border::rounded(2).width(1).color(ink), ..Default::default() };
        let style = if level <= kind.level { outline.background(ink) } else { outline };
        let rise = (height * (below + 2) as f32 / (levels.len() + 1) as f32).round();
        container(space()).width(look.pick(14, 10)).height(rise).style(move |_| style).into()
    });
    Row::with_children(steps).spacing(2).align_y(Alignment::End).into()
}
