use iced::widget::{column, container, row};
use iced::{Fill, FillPortion};

use super::{Message, Page, State, own, ranking};
use crate::ui::chrome::{Tab, home};
use crate::ui::input::{Command, caption};
use crate::ui::kit::{button, chips};
use crate::ui::state::{Session, View};
use crate::words::say;

impl State {
    pub(in crate::ui::screen) fn view<'a>(&'a self, session: &'a Session) -> View<'a, Message> {
        let look = session.look();
        let language = look.language;
        let pages =
            [(Page::Own, caption!(language, "scores-own")), (Page::Ranking, caption!(language, "scores-ranking"))];
        let body = match self.page {
            Page::Own => own::view(self, session),
            Page::Ranking => ranking::view(self, session),
        };
        let room = button(look, caption!(language, "scores-class")).width(Fill).on_press(Command::Room);
        let pages = container(chips(look, pages, self.page, Message::Page)).width(FillPortion(2));
        let body = column![row![pages, room].spacing(6), body].spacing(look.gap());
        home(session, Tab::Scores, say!(language, "scores-title"), body)
    }
}
