//! Small pieces that several screens share.

use iced::widget::{Container, TextInput, container, progress_bar, row, scrollable, slider, text_input};
use iced::{Alignment, Border, Color, Fill, border};
use lucide_icons::Icon;

use super::label::{icon, label};
use crate::record::Mark;
use crate::ui::Element;
use crate::ui::app::Message;
use crate::ui::style::{Look, Tone};
use crate::words::say;

pub(in crate::ui) fn card<'a>(look: Look, content: impl Into<Element<'a>>) -> Container<'a, Message> {
    let border = Border { color: look.palette.line, width: 1.0, radius: 14.into() };
    container(content).style(move |_| container::background(look.palette.card).border(border))
}

pub(in crate::ui) fn badge<'a>(tone: Tone, picture: Icon, text: String, height: f32) -> Container<'a, Message> {
    let content = row![icon(picture, 15.0), label(text, 13.0).bold().centered().width(Fill)].align_y(Alignment::Center);
    let style = move |_: &_| container::background(tone.fill).color(tone.ink).border(border::rounded(height / 2.0));
    container(content.spacing(3)).center_y(height).padding([0, 8]).style(style)
}

pub(in crate::ui) fn mark_style(look: Look, mark: Mark) -> (Tone, Icon, String) {
    match mark {
        Mark::New => (look.palette.accent, Icon::Circle, say!(look.language, "mark-new")),
        Mark::Tried => (look.palette.hint, Icon::CircleDot, say!(look.language, "mark-tried")),
        Mark::Done => (look.palette.right, Icon::Check, say!(look.language, "mark-done")),
    }
}

pub(in crate::ui) fn meter<'a>(look: Look, done: usize, all: usize) -> Element<'a> {
    let (background, bar) = (look.palette.accent.fill.into(), look.palette.right.ink.into());
    let style = move |_: &_| progress_bar::Style { background, bar, border: border::rounded(5) };
    progress_bar(0.0..=all.max(1) as f32, done as f32).length(look.pick(230, 120)).girth(10).style(style).into()
}

pub(in crate::ui) fn field<'a>(look: Look, placeholder: &str, value: &str) -> TextInput<'a, Message> {
    let palette = look.palette;
    let style = move |_: &_, status| {
        let is_focused = matches!(status, text_input::Status::Focused { .. });
        let (color, width) = if is_focused { (palette.accent.ink, 2.0) } else { (palette.line, 1.0) };
        text_input::Style {
            background: palette.card.into(),
            border: Border { color, width, radius: 10.into() },
            icon: palette.soft,
            placeholder: palette.soft,
            value: palette.ink,
            selection: palette.accent.fill,
        }
    };
    let padding = [(look.control_height() - look.text_size() * 1.3) / 2.0, 12.0];
    text_input(placeholder, value).size(look.text_size()).padding(padding).style(style)
}

/// A slider over the whole numbers up to `last`.
pub(in crate::ui) fn track<'a>(look: Look, value: usize, last: usize, on_change: fn(usize) -> Message) -> Element<'a> {
    let accent = look.palette.accent;
    let style = move |_: &_, _| slider::Style {
        rail: slider::Rail {
            backgrounds: (accent.ink.into(), accent.fill.into()),
            width: 8.0,
            border: border::rounded(4),
        },
        handle: slider::Handle {
            shape: slider::HandleShape::Circle { radius: 12.0 },
            background: accent.ink.into(),
            border_width: 0.0,
            border_color: Color::TRANSPARENT,
        },
    };
    let on_change = move |value: u32| on_change(value as usize);
    slider(0..=last.max(1) as u32, value as u32, on_change).height(look.control_height()).style(style).into()
}

/// Content that gets a scroll bar when the window is too small for it.
pub(in crate::ui) fn scrolling<'a>(look: Look, content: impl Into<Element<'a>>) -> Element<'a> {
    let style = move |theme: &_, status| {
        let scroller = scrollable::Scroller { background: look.palette.soft.into(), border: border::rounded(5) };
        let vertical_rail = scrollable::Rail { background: None, border: Border::default(), scroller };
        scrollable::Style { vertical_rail, ..scrollable::default(theme, status) }
    };
    scrollable(content).spacing(10).style(style).into()
}
