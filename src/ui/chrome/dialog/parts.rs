//! What every dialog is made of.

use iced::Element;
use iced::widget::Column;

use crate::record::Avatar;
use crate::ui::input::{Caption, caption};
use crate::ui::kit::{Button, ButtonStyle, button, label};
use crate::ui::state::Action;
use crate::ui::style::Look;
use crate::ui::work::Request;

#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) enum Message {
    /// Closes the dialog and does this.
    Close(Box<Action>),
    Type(String),
    Avatar(Avatar),
    Digit(u8),
    Backspace,
    Submit,
}

pub(super) fn close(action: Action) -> Message {
    Message::Close(Box::new(action))
}

pub(super) fn guarded(request: Request) -> Action {
    Action::guarded(Action::Ask(request))
}

pub(super) struct Parts<'a> {
    pub(super) body: Column<'a, Message>,
    pub(super) buttons: Vec<Button<'a, Message>>,
}

pub(super) fn paragraph<'a>(look: Look, text: String) -> Element<'a, Message> {
    label(text, look.text_size()).wrapping().into()
}

pub(super) fn primary<'a>(look: Look, caption: Caption, message: Message) -> Button<'a, Message> {
    button(look, caption).style(ButtonStyle::Primary).padding([0, 20]).on_press(message)
}

pub(super) fn cancel<'a>(look: Look) -> Button<'a, Message> {
    button(look, caption!(look.language, "cancel")).on_press(close(Action::None))
}
