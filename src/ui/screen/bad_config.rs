//! Shown in place of everything else when `config.toml` cannot be used.

use iced::widget::{center, column, row};
use lucide_icons::Icon;

use super::Face;
use crate::config::ConfigError;
use crate::ui::Element;
use crate::ui::input::Command;
use crate::ui::kit::{Kind, button, card, icon, label, scrolling};
use crate::ui::state::{Action, Session};
use crate::words::{Tell, say};

#[derive(Debug)]
pub(in crate::ui) struct State(pub(in crate::ui) ConfigError);

impl Face for State {
    fn view<'a>(&'a self, session: &'a Session) -> Element<'a> {
        let look = session.look();
        let language = look.language;
        let buttons = row![
            button(look, say!(language, "try-again"))
                .kind(Kind::Primary)
                .on_press(Action::Configure { with_defaults: false }),
            button(look, say!(language, "config-play-anyway")).on_press(Action::Configure { with_defaults: true }),
            button(look, Command::Quit.tell(language)).on_press(Command::Quit),
        ];
        let content = column![
            icon(Icon::TriangleAlert, 36.0).color(look.palette.hint.ink),
            label(say!(language, "config-title"), 24.0).bold(),
            label(self.0.tell(language), look.text_size()).wrapping(),
            label(say!(language, "config-advice"), look.text_size()).wrapping().color(look.palette.soft),
            buttons.spacing(8).wrap(),
        ];
        center(card(look, scrolling(look, content.spacing(look.gap()))).padding(24).max_width(640))
            .padding(look.margin())
            .into()
    }

    fn starts_focused(&self) -> bool {
        true
    }
}
