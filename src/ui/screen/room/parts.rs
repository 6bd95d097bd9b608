//! What the room's pages are made of.

use iced::Fill;
use iced::widget::{Column, Row, column, container, row};
use lucide_icons::Icon;

use super::message::Message;
use crate::ui::input::{Caption, caption};
use crate::ui::kit::{ButtonStyle, Grouping, card, group, icon_button, label};
use crate::ui::state::{Output, View};
use crate::ui::style::Look;

pub(super) const GAP: f32 = 6.0;
/// Between the cards of children.
pub(super) const GRID_GAP: f32 = 3.0;

pub(super) fn note<'a>(look: Look, text: String) -> View<'a, Message> {
    label(text, look.pick(14.0, 13.0)).wrapping().color(look.palette.soft).into()
}

pub(super) fn problem<'a>(look: Look, text: &str) -> View<'a, Message> {
    label(text, 14.0).news().wrapping().color(look.palette.wrong.ink).into()
}

pub(super) fn section<'a>(look: Look, title: String, content: Column<'a, Output<Message>>) -> View<'a, Message> {
    let content = group(look, Grouping::Section, &title, content.spacing(GAP));
    let content = column![label(title, look.text_size()).heading(), content].spacing(GAP);
    card(look, content).padding(look.pick(12, 10)).width(Fill).into()
}

/// One of many choices, between arrows to its neighbours.
pub(super) fn stepper<'a, T: PartialEq + Clone>(
    look: Look,
    Caption { id, text: name }: Caption,
    choices: &[T],
    (chosen, shown): (&T, String),
    on_choose: impl Fn(T) -> Message,
) -> View<'a, Message> {
    let place = choices.iter().position(|choice| choice == chosen).unwrap_or(0);
    let step = |caption: Caption, way: &str, sign, to: Option<&T>| {
        let button = icon_button(look, caption.with_id(format!("{}-{way}", id.as_str())), sign);
        let button =
            button.style(ButtonStyle::Bare).value(shown.as_str()).repeats(true).width(look.control_height()).padding(0);
        button.on_press_if(to.is_some(), on_choose(to.unwrap_or(chosen).clone()))
    };
    let before = place.checked_sub(1).and_then(|place| choices.get(place));
    let value = container(label(shown.as_str(), look.pick(15.0, 14.0)).tracked().wrapping().centered()).padding([0, 4]);
    let (back, on) =
        (caption!(look.language, "room-previous", name = &name), caption!(look.language, "room-next", name = &name));
    let stepper = row![
        step(back, "previous", Icon::ChevronLeft, before),
        value.center_x(Fill).center_y(look.control_height()),
        step(on, "next", Icon::ChevronRight, choices.get(place + 1)),
    ];
    card(look, stepper).into()
}

/// Down the first column and then down the next, as a register is read.
pub(super) fn grid<'a>(cells: impl ExactSizeIterator<Item = View<'a, Message>>, columns: usize) -> View<'a, Message> {
    let (length, mut cells) = (cells.len().div_ceil(columns), cells);
    let column = |_| Column::with_children(cells.by_ref().take(length)).spacing(GRID_GAP).width(Fill).into();
    Row::with_children((0..columns).map(column)).spacing(GAP).into()
}

/// The height of a page, below the tabs.
pub(super) fn page_height(look: Look) -> f32 {
    look.inside(look.page_frame()).height - look.control_height() - look.gap()
}
