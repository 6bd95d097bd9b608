//! What the room's pages are made of.

use iced::Fill;
use iced::widget::{Column, Row, column};

use super::message::Message;
use crate::ui::kit::{Grouping, card, group, label};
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
