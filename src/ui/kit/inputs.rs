//! The controls that hold a value: a line of text, and a slider.

use std::rc::Rc;

use iced::widget::{slider, text_input};
use iced::{Border, Color, Element, Fill, Length, border};

use super::control::Control;
use super::description::{Description, Role};
use super::errand::Deed;
use super::one_line::in_one_line;
use crate::ui::input::Caption;
use crate::ui::style::Look;

pub(in crate::ui) struct Field<'a, M> {
    look: Look,
    description: Description,
    shows_caption: bool,
    on_input: Rc<dyn Fn(String) -> M + 'a>,
    on_submit: Option<M>,
    width: Length,
    height: f32,
    side_padding: f32,
}

pub(in crate::ui) fn field<'a, Typed: Into<M> + 'a, M>(
    look: Look,
    caption: Caption,
    value: &str,
    on_input: fn(String) -> Typed,
) -> Field<'a, M> {
    Field {
        look,
        description: Description::new(Role::TextField, caption).with_value(value),
        shows_caption: false,
        on_input: Rc::new(move |text| on_input(text).into()),
        on_submit: None,
        width: Fill,
        height: look.control_height(),
        side_padding: 12.0,
    }
}

impl<M> Field<'_, M> {
    /// Shows the caption while the field is empty.
    pub(in crate::ui) fn prompting(self) -> Self {
        Self { shows_caption: true, ..self }
    }

    pub(in crate::ui) fn on_submit(self, message: impl Into<M>) -> Self {
        Self { on_submit: Some(message.into()), ..self }
    }

    pub(in crate::ui) fn small(self, width: impl Into<Length>, height: f32) -> Self {
        Self { width: width.into(), height, side_padding: 8.0, ..self }
    }
}

impl<'a, M: Clone + 'a> From<Field<'a, M>> for Element<'a, M> {
    fn from(field: Field<'a, M>) -> Self {
        let Field { look, description, shows_caption, on_input, on_submit, width, height, side_padding } = field;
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
        let on_typed = on_input.clone();
        let input = text_input(if shows_caption { &description.name } else { "" }, &description.state.value)
            .on_input(move |text| on_typed(text))
            .on_submit_maybe(on_submit)
            .size(look.text_size())
            .width(width)
            .padding([(height - look.text_size() * 1.3) / 2.0, side_padding])
            .style(style);
        Control::described(input, description, move |deed| match deed {
            Deed::Type(text) => Some(on_input(in_one_line(&text).replace(char::is_control, ""))),
            _ => None,
        })
    }
}

/// A slider over the whole numbers up to `last`.
pub(in crate::ui) fn track<'a, Moved: Into<M> + 'a, M: Clone + 'a>(
    look: Look,
    caption: Caption,
    value: usize,
    last: usize,
    on_change: fn(usize) -> Moved,
) -> Element<'a, M> {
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
    let on_dragged = move |value: u32| on_change(value as usize).into();
    let slider = slider(0..=last.max(1) as u32, value as u32, on_dragged).height(look.control_height()).style(style);
    let mut description = Description::new(Role::Slider, caption).with_value(value.to_string());
    description.unseen.last = last;
    Control::described(slider, description, move |deed| match deed {
        Deed::Slide(to) => Some(on_change(to.min(last)).into()),
        _ => None,
    })
}
