//! Shown in place of everything else when `config.toml` cannot be used.

use iced::widget::{center, column, row};
use lucide_icons::Icon;

use super::event::{Event, Status};
use crate::config::ConfigError;
use crate::ui::input::{Command, caption};
use crate::ui::kit::{ButtonStyle, button, card, icon, label, scrolling};
use crate::ui::state::{Action, Session, View};
use crate::words::{Tell, say};

#[derive(Debug)]
pub(in crate::ui) struct State(pub(in crate::ui) ConfigError);

/// Its controls only send actions.
#[derive(Debug, Clone)]
pub(in crate::ui) enum Message {}

impl State {
    pub(super) fn update(&mut self, message: Message, _: &Session) -> Action {
        match message {}
    }

    pub(super) fn view<'a>(&'a self, session: &'a Session) -> View<'a, Message> {
        let look = session.look();
        let language = look.language;
        let buttons = row![
            button(look, caption!(language, "try-again"))
                .style(ButtonStyle::Primary)
                .on_press(Action::Configure { with_defaults: false }),
            button(look, caption!(language, "config-play-anyway")).on_press(Action::Configure { with_defaults: true }),
            button(look, Command::Quit.caption(language)).on_press(Command::Quit),
        ];
        let content = column![
            icon(Icon::TriangleAlert, 36.0).color(look.palette.hint.ink),
            label(say!(language, "config-title"), 24.0).heading(),
            label(self.0.tell(language), look.text_size()).news().wrapping(),
            label(say!(language, "config-advice"), look.text_size()).wrapping().color(look.palette.soft),
            buttons.spacing(8).wrap(),
        ];
        center(card(look, scrolling(look, content.spacing(look.gap()))).padding(24).max_width(640))
            .padding(look.margin())
            .into()
    }

    pub(super) fn react(&mut self, event: Event, _: &Session) -> Action {
        event.passed_over()
    }

    pub(super) fn status(&self, _: &Session) -> Status {
        Status { starts_focused: true, ..Status::default() }
    }
}
