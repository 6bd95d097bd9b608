//! This computer's players by their best time without help.

use iced::widget::{center, column, row};
use iced::{Alignment, Fill};

use super::{Message, State};
use crate::ui::Element;
use crate::ui::chrome::avatar;
use crate::ui::kit::{Kind, label, scrolling, surface};
use crate::ui::state::Session;
use crate::words::{duration, say};

pub(super) fn view<'a>(state: &State, session: &Session) -> Element<'a> {
    let look = session.look();
    let lines = state.ranking.iter().enumerate().map(|(index, (nickname, time))| {
        let line = row![
            label((index + 1).to_string(), 17.0).bold().centered().width(32),
            session.player_named(nickname).map(|player| avatar(player.avatar, 30.0)),
            label(nickname.as_str(), 16.0).width(Fill),
            label(duration(*time), 17.0),
        ];
        // Pressing a line does nothing, but taking the focus lets the keyboard scroll the list.
        let line = surface(look, line.spacing(10).align_y(Alignment::Center)).on_press(Message::Sort(state.sort));
        line.kind(Kind::chosen_if(Some(nickname) == session.current.as_ref()))
            .width(Fill)
            .height(42)
            .padding([0, 12])
            .into()
    });
    let list = match state.ranking.is_empty() {
        true => center(
            label(say!(look.language, "ranking-none"), look.text_size()).wrapping().centered().color(look.palette.soft),
        )
        .into(),
        false => scrolling(look, column(lines).spacing(4)),
    };
    column![state.sort.sizes(look, Message::Sort), state.sort.levels(look, Message::Sort), list].spacing(6).into()
}
