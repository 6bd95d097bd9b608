//! The players who were removed, each to be brought back or erased.

use iced::widget::{Column, column, row};
use iced::{Alignment, Fill};
use lucide_icons::Icon;

use super::parts::{Parts, cancel, close, guarded, paragraph};
use crate::record::Player;
use crate::ui::chrome::avatar::avatar;
use crate::ui::input::caption;
use crate::ui::kit::{Grouping, button, group, label, unread};
use crate::ui::state::{Prompt, Session};
use crate::ui::work::Request;
use crate::words::say;

pub(super) fn parts<'a>(session: &Session) -> Parts<'a> {
    let look = session.look();
    let language = look.language;
    let line = |Player { nickname, avatar: picture, .. }: &Player| {
        let bring_back = caption!(language, "removed-bring-back").with_id(format!("bring-back-{nickname}"));
        let erase = caption!(language, "erase-for-good").with_id(format!("erase-{nickname}"));
        let line = row![
            avatar(*picture, 36.0),
            unread(look, label(nickname.as_str(), 15.0).bold().width(Fill)),
            button(look, bring_back).icon(Icon::Undo2).on_press(close(guarded(Request::BringBack(nickname.clone())))),
            button(look, erase).icon(Icon::Trash2).on_press(close(Prompt::Erase(nickname.clone()).into())),
        ];
        group(look, Grouping::Section, nickname.as_str(), line.spacing(8).align_y(Alignment::Center))
    };
    let lines = Column::with_children(session.removed_guests().map(line)).spacing(6);
    Parts { body: column![paragraph(look, say!(language, "removed-text")), lines], buttons: vec![cancel(look)] }
}
