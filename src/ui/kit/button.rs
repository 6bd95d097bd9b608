use iced::widget::button::Status;
use iced::widget::{self, column, container, row};
use iced::{Alignment, Border, Color, Fill, Length, Padding};
use lucide_icons::Icon;

use super::control::Focus;
use super::label::{icon, label};
use crate::ui::Element;
use crate::ui::app::Message;
use crate::ui::style::{Look, mix};

const RADIUS: f32 = 10.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::ui) enum Kind {
    Plain,
    /// The one thing to do next.
    Primary,
    /// Switched on, or the chosen one of several.
    Chosen,
    /// Where the arrow keys are.
    Current,
    /// No outline until it is pointed at.
    Bare,
    /// A bare button that the keyboard or the pointer is on.
    Pointed,
}

impl Kind {
    pub(in crate::ui) fn chosen_if(chosen: bool) -> Self {
        if chosen { Self::Chosen } else { Self::Plain }
    }
}

/// Anything that can be pressed. Without a message it is dimmed.
pub(in crate::ui) struct Button<'a> {
    look: Look,
    face: Face<'a>,
    kind: Kind,
    on_press: Option<Message>,
    width: Length,
    height: Length,
    padding: Padding,
    radius: f32,
    takes_focus: bool,
}

enum Face<'a> {
    Words { icon: Option<Icon>, text: String, size: f32, stacked: bool },
    Custom(Element<'a>),
}

pub(in crate::ui) fn button<'a>(look: Look, text: impl Into<String>) -> Button<'a> {
    let face = Face::Words { icon: None, text: text.into(), size: look.pick(15.0, 14.0), stacked: false };
    Button::new(look, face).height(look.control_height()).padding([0.0, look.pick(16.0, 10.0)])
}

/// A button with any content.
pub(in crate::ui) fn surface<'a>(look: Look, content: impl Into<Element<'a>>) -> Button<'a> {
    Button::new(look, Face::Custom(content.into()))
}

/// A row of choices of equal width, of which one is chosen.
pub(in crate::ui) fn chips<'a, T: PartialEq, M: Into<Message>>(
    look: Look,
    choices: impl IntoIterator<Item = (T, String)>,
    chosen: T,
    on_choose: impl Fn(T) -> M,
) -> Element<'a> {
    let chip = |(choice, text): (T, String)| {
        let kind = Kind::chosen_if(choice == chosen);
        button(look, text).kind(kind).width(Fill).padding([0, 4]).on_press(on_choose(choice)).into()
    };
    row(choices.into_iter().map(chip)).spacing(6).into()
}

impl<'a> Button<'a> {
    fn new(look: Look, face: Face<'a>) -> Self {
        let (width, height, padding) = (Length::Shrink, Length::Shrink, Padding::ZERO);
        Self {
            look,
            face,
            kind: Kind::Plain,
            on_press: None,
            width,
            height,
            padding,
            radius: RADIUS,
            takes_focus: true,
        }
    }

    pub(in crate::ui) fn icon(mut self, chosen: Icon) -> Self {
        if let Face::Words { icon, .. } = &mut self.face {
            *icon = Some(chosen);
        }
        self
    }

    pub(in crate::ui) fn text_size(mut self, chosen: f32) -> Self {
        if let Face::Words { size, .. } = &mut self.face {
            *size = chosen;
        }
        self
    }

    /// Puts the icon above the word.
    pub(in crate::ui) fn stacked(mut self) -> Self {
        if let Face::Words { stacked, .. } = &mut self.face {
            *stacked = true;
        }
        self
    }

    pub(in crate::ui) fn kind(self, kind: Kind) -> Self {
        Self { kind, ..self }
    }

    pub(in crate::ui) fn on_press(self, message: impl Into<Message>) -> Self {
        self.on_press_if(true, message)
    }

    pub(in crate::ui) fn on_press_if(self, enabled: bool, message: impl Into<Message>) -> Self {
        Self { on_press: enabled.then(|| message.into()), ..self }
    }

    pub(in crate::ui) fn width(self, width: impl Into<Length>) -> Self {
        Self { width: width.into(), ..self }
    }

    pub(in crate::ui) fn height(self, height: impl Into<Length>) -> Self {
        Self { height: height.into(), ..self }
    }

    pub(in crate::ui) fn padding(self, padding: impl Into<Padding>) -> Self {
        Self { padding: padding.into(), ..self }
    }

    pub(in crate::ui) fn radius(self, radius: f32) -> Self {
        Self { radius, ..self }
    }

    /// Leaves it out of the Tab order, because other keys reach it more directly.
    pub(in crate::ui) fn without_focus(self) -> Self {
        Self { takes_focus: false, ..self }
    }
}

impl<'a> Face<'a> {
    fn view(self, bold: bool) -> Element<'a> {
        match self {
            Self::Custom(content) => content,
            Self::Words { icon: picture, text, size, stacked } => {
                let picture = picture.map(|picture| icon(picture, (size * 1.25).round()));
                let words = (!text.is_empty()).then(|| if bold { label(text, size).bold() } else { label(text, size) });
                if stacked {
                    column![picture, words].align_x(Alignment::Center).into()
                } else {
                    row![picture, words].spacing(7).align_y(Alignment::Center).into()
                }
            }
        }
    }
}

fn style(look: Look, kind: Kind, radius: f32, status: Status) -> widget::button::Style {
    let palette = look.palette;
    let (fill, ink, line, width) = match (kind, status) {
        (Kind::Bare, Status::Disabled) => (None, mix(palette.soft, palette.card, 0.35), Color::TRANSPARENT, 0.0),
        (_, Status::Disabled) => {
            (Some(palette.background), mix(palette.soft, palette.background, 0.35), palette.line, 1.0)
        }
        (Kind::Bare, Status::Active) => (None, palette.ink, Color::TRANSPARENT, 0.0),
        (Kind::Bare, _) => (Some(palette.peer), palette.ink, Color::TRANSPARENT, 0.0),
        (Kind::Pointed, _) => (Some(palette.accent.fill), palette.ink, Color::TRANSPARENT, 0.0),
        (Kind::Plain, _) => (Some(palette.card), palette.ink, palette.line, 1.0),
        (Kind::Current, _) => (Some(palette.card), palette.ink, palette.accent.ink, 3.0),
        (Kind::Chosen, _) => (Some(palette.accent.fill), palette.accent.ink, palette.accent.ink, 1.0),
        (Kind::Primary, _) => (Some(palette.accent.ink), palette.card, palette.accent.ink, 0.0),
    };
    let tint = match status {
        Status::Hovered => 0.07,
        Status::Pressed => 0.16,
        Status::Active | Status::Disabled => 0.0,
    };
    let towards = if kind == Kind::Primary { palette.ink } else { palette.accent.ink };
    widget::button::Style {
        background: fill.map(|fill| mix(fill, towards, tint).into()),
        text_color: ink,
        border: Border { color: line, width, radius: radius.into() },
        ..widget::button::Style::default()
    }
}

impl<'a> From<Button<'a>> for Element<'a> {
    fn from(button: Button<'a>) -> Self {
        let Button { look, face, kind, on_press, width, height, padding, radius, takes_focus } = button;
        let inner = |outer: Length| if outer == Length::Shrink { Length::Shrink } else { Fill };
        let face = face.view(matches!(kind, Kind::Primary | Kind::Chosen));
        let content = widget::button(container(face).center_x(inner(width)).center_y(inner(height)))
            .width(width)
            .height(height)
            .padding(padding)
            .on_press_maybe(on_press.clone())
            .style(move |_, status| style(look, kind, radius, status))
            .into();
        let ring = Border { color: look.palette.ink, width: 3.0, radius: radius.into() };
        if takes_focus { Element::new(Focus { content, on_press, ring }) } else { content }
    }
}
