//! This computer's players by their best time without help.

use iced::widget::{center, column, row};
use iced::{Alignment, Fill};

use super::{Message, State};
use crate::ui::chrome::avatar;
use crate::ui::input::Caption;
use crate::ui::kit::{ButtonStyle, label, scrolling, surface};
use crate::ui::screen::kind_picker;
use crate::ui::state::{Session, View};
use crate::words::{duration, say};

pub(super) fn view<'a>(state: &State, session: &Session) -> View<'a, Message> {
    let look = session.look();
    let lines = state.ranking.iter().enumerate().map(|(index, (nickname, time))| {
        let line = row![
            label((index + 1).to_string(), 17.0).bold().centered().width(32),
            session.player_named(nickname).map(|player| avatar(player.avatar, 30.0)),
            label(nickname.as_str(), 16.0).width(Fill),
            label(duration(*time), 17.0),
        ];
        // Pressing a line does nothing, but taking the focus lets the keyboard scroll the list.
        let caption = Caption::new(format!("rank-{}", index + 1), nickname.as_str());
        let line = surface(look, caption, line.spacing(10).align_y(Alignment::Center))
            .value(duration(*time))
            .read_as(|name| format!("{}, {name}, {}", index + 1, duration(*time)))
            .on_press(Message::Kind(state.kind));
        line.style(ButtonStyle::chosen_if(Some(nickname) == session.current.as_ref()))
            .width(Fill)
            .height(42)
            .padding([0, 12])
            .into()
    });
    let list = match state.ranking.is_empty() {
        true => center(
            label(say!(look.language, "ranking-none"), look.text_size())
                .news()
                .wrapping()
                .centered()
                .color(look.palette.soft),
        )
        .into(),
        false => scrolling(look, column(lines).spacing(4)),
    };
    column![kind_picker::form(look, state.kind, Message::Kind), list].spacing(6).into()
}
