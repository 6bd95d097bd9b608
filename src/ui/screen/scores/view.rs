use iced::widget::column;

use super::{Message, Page, State, own, ranking};
use crate::ui::chrome::{Tab, home};
use crate::ui::input::caption;
use crate::ui::kit::chips;
use crate::ui::state::{Session, View};
use crate::words::say;

impl State {
    pub(in crate::ui::screen) fn view<'a>(&'a self, session: &'a Session) -> View<'a, Message> {
        let look = session.look();
        let language = look.language;
        let pages = [
            (Page::Own, caption!(language, "scores-own")),
            (Page::Ranking, caption!(language, "scores-ranking")),
            (Page::Class, caption!(language, "scores-class")),
        ];
        let body = match self.page {
            Page::Own => own::view(self, session),
            Page::Ranking => ranking::view(self, session),
            Page::Class => self.class.view(session),
        };
        let body = column![chips(look, pages, self.page, Message::Page), body].spacing(look.gap());
        home(session, Tab::Scores, say!(language, "scores-title"), body)
    }
}
