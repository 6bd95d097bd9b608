use iced::widget::button::Status;
use iced::widget::{self, column, container, row};
use iced::{Alignment, Border, Color, Element, Fill, Length, Padding};
use lucide_icons::Icon;

use super::control::{Control, Response};
use super::description::{Description, Role};
use super::label::{icon, label};
use crate::ui::input::Caption;
use crate::ui::style::{Look, mix};

const RADIUS: f32 = 10.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::ui) enum ButtonStyle {
    Plain,
    /// The one thing to do next.
    Primary,
    /// Needs attention now.
    Urgent,
    /// Switched on, or the chosen one of several.
    Chosen,
    /// Taken in hand, for the presses that follow.
    Held,
    /// Where the arrow keys are.
    Current,
    /// No outline until it is pointed at.
    Bare,
    /// A bare button that the keyboard or the pointer is on.
    Pointed,
}

impl ButtonStyle {
    pub(in crate::ui) fn chosen_if(chosen: bool) -> Self {
        if chosen { Self::Chosen } else { Self::Plain }
    }
}

/// Anything that can be pressed. Without a message it is dimmed.
pub(in crate::ui) struct Button<'a, M> {
    look: Look,
    description: Description,
    content: Content<'a, M>,
    style: ButtonStyle,
    on_press: Option<M>,
    width: Length,
    height: Length,
    padding: Padding,
    radius: f32,
    takes_focus: bool,
}

enum Content<'a, M> {
    Words { icon: Option<Icon>, text: String, size: f32, stacked: bool },
    Custom(Element<'a, M>),
}

pub(in crate::ui) fn button<'a, M>(look: Look, caption: Caption) -> Button<'a, M> {
    let text = caption.text.clone();
    Button::worded(look, caption, text)
}

/// A button that shows only an icon. Its caption still names it.
pub(in crate::ui) fn icon_button<'a, M>(look: Look, caption: Caption, icon: Icon) -> Button<'a, M> {
    Button::worded(look, caption, String::new()).icon(icon)
}

/// A button with any content.
pub(in crate::ui) fn surface<'a, M>(look: Look, caption: Caption, content: impl Into<Element<'a, M>>) -> Button<'a, M> {
    Button::new(look, caption, Content::Custom(content.into()))
}

/// A row of choices of equal width, of which one is chosen.
pub(in crate::ui) fn chips<'a, T: PartialEq, Pressed: Into<M>, M: Clone + 'a>(
    look: Look,
    choices: impl IntoIterator<Item = (T, Caption)>,
    chosen: T,
    on_choose: impl Fn(T) -> Pressed,
) -> Element<'a, M> {
    let chip = |(choice, caption): (T, Caption)| {
        button(look, caption).choice(choice == chosen).width(Fill).padding([0, 4]).on_press(on_choose(choice)).into()
    };
    row(choices.into_iter().map(chip)).spacing(6).into()
}

impl<'a, M> Button<'a, M> {
    fn new(look: Look, caption: Caption, content: Content<'a, M>) -> Self {
        Self {
            look,
            description: Description::new(Role::Button, caption),
            content,
            style: ButtonStyle::Plain,
            on_press: None,
            width: Length::Shrink,
            height: Length::Shrink,
            padding: Padding::ZERO,
            radius: RADIUS,
            takes_focus: true,
        }
    }

    fn worded(look: Look, caption: Caption, text: String) -> Self {
        let content = Content::Words { icon: None, text, size: look.pick(15.0, 14.0), stacked: false };
        Self::new(look, caption, content).height(look.control_height()).padding([0.0, look.pick(16.0, 10.0)])
    }

    pub(in crate::ui) fn role(mut self, role: Role) -> Self {
        self.description.role = role;
        self
    }

    /// What it shows besides its caption.
    pub(in crate::ui) fn value(self, value: impl Into<String>) -> Self {
        Self { description: self.description.with_value(value), ..self }
    }

    /// Describes it as chosen, or not, whatever it looks like.
    pub(in crate::ui) fn chosen(mut self, is_chosen: bool) -> Self {
        self.description.state.is_chosen = is_chosen;
        self
    }

    /// Gives a screen reader other words for it, where its own lean on what stands around it.
    pub(in crate::ui) fn read_as(mut self, words: impl FnOnce(&str) -> String) -> Self {
        self.description.unseen.words = self.look.has_reader.then(|| words(&self.description.name));
        self
    }

    /// Makes it where a screen reader is while nothing has the focus. Enter must then press it.
    pub(in crate::ui) fn current(mut self, is_current: bool) -> Self {
        self.description.unseen.is_current = is_current;
        self
    }

    /// For a switch that a key works from afar, so that a screen reader tells of it.
    pub(in crate::ui) fn tracked(mut self, is_tracked: bool) -> Self {
        self.description.unseen.is_tracked = is_tracked;
        self
    }

    /// For a step that is often taken several times running, so that a quick second press is no accident.
    pub(in crate::ui) fn repeats(mut self, repeats: bool) -> Self {
        self.description.repeats = repeats;
        self
    }

    /// Makes it one of several choices.
    pub(in crate::ui) fn choice(self, is_chosen: bool) -> Self {
        self.style(ButtonStyle::chosen_if(is_chosen)).chosen(is_chosen).role(Role::Choice)
    }

    pub(in crate::ui) fn switch(self, is_on: bool) -> Self {
        self.choice(is_on).role(Role::Switch)
    }

    pub(in crate::ui) fn icon(mut self, chosen: Icon) -> Self {
        if let Content::Words { icon, .. } = &mut self.content {
            *icon = Some(chosen);
        }
        self
    }

    pub(in crate::ui) fn text_size(mut self, chosen: f32) -> Self {
        if let Content::Words { size, .. } = &mut self.content {
            *size = chosen;
        }
        self
    }

    /// Puts the icon above the word.
    pub(in crate::ui) fn stacked(mut self) -> Self {
        if let Content::Words { stacked, .. } = &mut self.content {
            *stacked = true;
        }
        self
    }

    pub(in crate::ui) fn style(self, style: ButtonStyle) -> Self {
        Self { style, ..self }
    }

    pub(in crate::ui) fn on_press(self, message: impl Into<M>) -> Self {
        self.on_press_if(true, message)
    }

    pub(in crate::ui) fn on_press_if(self, enabled: bool, message: impl Into<M>) -> Self {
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

impl<'a, M: 'a> Content<'a, M> {
    fn view(self, bold: bool) -> Element<'a, M> {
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

fn colours(look: Look, style: ButtonStyle, radius: f32, status: Status) -> widget::button::Style {
    let palette = look.palette;
    let (fill, ink, line, width) = match (style, status) {
        (ButtonStyle::Bare, Status::Disabled) => (None, mix(palette.soft, palette.card, 0.35), Color::TRANSPARENT, 0.0),
        (_, Status::Disabled) => {
            (Some(palette.background), mix(palette.soft, palette.background, 0.35), palette.line, 1.0)
        }
        (ButtonStyle::Bare, Status::Active) => (None, palette.ink, Color::TRANSPARENT, 0.0),
        (ButtonStyle::Bare, _) => (Some(palette.peer), palette.ink, Color::TRANSPARENT, 0.0),
        (ButtonStyle::Pointed, _) => (Some(palette.accent.fill), palette.ink, Color::TRANSPARENT, 0.0),
        (ButtonStyle::Plain, _) => (Some(palette.card), palette.ink, palette.line, 1.0),
        (ButtonStyle::Urgent, _) => (Some(palette.wrong.fill), palette.wrong.ink, palette.wrong.ink, 2.0),
        (ButtonStyle::Current, _) => (Some(palette.card), palette.ink, palette.accent.ink, 3.0),
        (ButtonStyle::Chosen, _) => (Some(palette.accent.fill), palette.accent.ink, palette.accent.ink, 1.0),
        (ButtonStyle::Held, _) => {
            (Some(palette.accent.fill), palette.accent.ink, palette.accent.ink, look.pick(5.0, 3.0))
        }
        (ButtonStyle::Primary, _) => (Some(palette.accent.ink), palette.card, palette.accent.ink, 0.0),
    };
    let tint = match status {
        Status::Hovered => 0.07,
        Status::Pressed => 0.16,
        Status::Active | Status::Disabled => 0.0,
    };
    let towards = if style == ButtonStyle::Primary { palette.ink } else { palette.accent.ink };
    widget::button::Style {
        background: fill.map(|fill| mix(fill, towards, tint).into()),
        text_color: ink,
        border: Border { color: line, width, radius: radius.into() },
        ..widget::button::Style::default()
    }
}

impl<'a, M: Clone + 'a> From<Button<'a, M>> for Element<'a, M> {
    fn from(button: Button<'a, M>) -> Self {
        let Button { look, mut description, content, style, on_press, width, height, padding, radius, takes_focus } =
            button;
        let inner = |outer: Length| if outer == Length::Shrink { Length::Shrink } else { Fill };
        let content = content.view(matches!(style, ButtonStyle::Primary | ButtonStyle::Chosen));
        let content = widget::button(container(content).center_x(inner(width)).center_y(inner(height)))
            .width(width)
            .height(height)
            .padding(padding)
            .on_press_maybe(on_press.clone())
            .style(move |_, status| colours(look, style, radius, status))
            .into();
        description.state.is_enabled = on_press.is_some();
        let ring = Border { color: look.palette.ink, width: 3.0, radius: radius.into() };
        let response = on_press.map_or(Response::Nothing, |message| Response::Press { message, takes_focus });
        Element::new(Control { content, description, response, ring })
    }
}
