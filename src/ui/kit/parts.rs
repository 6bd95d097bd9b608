//! Small pieces that several screens share.

use iced::widget::{Container, container, progress_bar, row, scrollable};
use iced::{Alignment, Border, Element, Fill, border};
use lucide_icons::Icon;

use super::annotated::{group, unread};
use super::label::{icon, label};
use super::outline::Grouping;
use crate::ui::style::{Look, Tone};

pub(in crate::ui) fn card<'a, M: 'a>(look: Look, content: impl Into<Element<'a, M>>) -> Container<'a, M> {
    let border = Border { color: look.palette.line, width: 1.0, radius: 14.into() };
    container(content).style(move |_| container::background(look.palette.card).border(border))
}

pub(in crate::ui) fn badge<'a, M: 'a>(tone: Tone, picture: Icon, text: String, height: f32) -> Container<'a, M> {
    let content = row![icon(picture, 15.0), label(text, 13.0).bold().centered().width(Fill)].align_y(Alignment::Center);
    let style = move |_: &_| container::background(tone.fill).color(tone.ink).border(border::rounded(height / 2.0));
    container(content.spacing(3)).center_y(height).padding([0, 8]).style(style)
}

pub(in crate::ui) fn meter<'a, M: 'a>(look: Look, done: usize, all: usize) -> Element<'a, M> {
    let (background, bar) = (look.palette.accent.fill.into(), look.palette.right.ink.into());
    let style = move |_: &_| progress_bar::Style { background, bar, border: border::rounded(5) };
    progress_bar(0.0..=all.max(1) as f32, done as f32).length(look.pick(230, 120)).girth(10).style(style).into()
}

/// Content that gets a scroll bar when the window is too small for it.
pub(in crate::ui) fn scrolling<'a, M: 'a>(look: Look, content: impl Into<Element<'a, M>>) -> Element<'a, M> {
    let style = move |theme: &_, status| {
        let scroller = scrollable::Scroller { background: look.palette.soft.into(), border: border::rounded(5) };
        let vertical_rail = scrollable::Rail { background: None, border: Border::default(), scroller };
        scrollable::Style { vertical_rail, ..scrollable::default(theme, status) }
    };
    scrollable(content).spacing(10).style(style).into()
}

/// A control with its name before it.
pub(in crate::ui) fn named<'a, M: 'a>(look: Look, name: String, control: impl Into<Element<'a, M>>) -> Element<'a, M> {
    let words = container(label(name.as_str(), 14.0).wrapping().color(look.palette.soft))
        .width(look.pick(84, 72))
        .max_height(look.control_height());
    let both = row![unread(look, words), control.into()].spacing(6).align_y(Alignment::Center);
    group(look, Grouping::Section, &name, both)
}
