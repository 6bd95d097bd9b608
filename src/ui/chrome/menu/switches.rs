//! The switches for sound and speech, at the right of the menu bar.

use iced::Length;
use iced::widget::{Row, center, right, stack};
use lucide_icons::Icon;

use crate::sound::Channel;
use crate::ui::input::Command;
use crate::ui::kit::{ButtonStyle, icon, surface};
use crate::ui::state::{Session, Switch, View};
use crate::ui::style::{BAR_HEIGHT, mix};
use crate::words::say;

pub(super) fn switches<'a, M: Clone + 'a>(session: &Session) -> View<'a, M> {
    Row::with_children(Channel::ALL.map(|channel| switch(channel, session))).spacing(4).into()
}

/// On is whole and framed, off is struck through, and unavailable is also faint and has a question mark.
fn switch<'a, M: Clone + 'a>(channel: Channel, session: &Session) -> View<'a, M> {
    let (look, state) = (session.look(), session.hearing.switch(channel, session.preferences()));
    let (id, whole, struck) = match channel {
        Channel::Sound => ("switch-sound", Icon::Volume2, Icon::VolumeOff),
        Channel::Speech => ("switch-speech", Icon::MessageCircleMore, Icon::MessageCircleOff),
    };
    let command = Command::Switch(channel);
    let caption = command.caption(look.language).with_id(id);
    let button = match state {
        Switch::On => surface(look, caption, icon(whole, 20.0)).switch(true),
        Switch::Off => surface(look, caption, icon(struck, 20.0)).switch(false).style(ButtonStyle::Bare),
        Switch::Unavailable(_) => {
            let faint = icon(struck, 20.0).color(mix(look.palette.soft, look.palette.card, 0.35));
            let why = right(icon(Icon::CircleQuestionMark, 13.0).color(look.palette.soft));
            let face = stack![center(faint), why].width(Length::Fill).height(Length::Fill);
            let button = surface(look, caption, face).switch(false).style(ButtonStyle::Bare);
            button.value(say!(look.language, "switch-silent"))
        }
    };
    // Like the menus, they have keys of their own, and Tab begins with the screen.
    button.width(44).height(BAR_HEIGHT - 6.0).radius(8.0).without_focus().on_press(command).into()
}
