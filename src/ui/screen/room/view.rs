//! The room's frame: its title, its tabs, and why nothing can be changed, where that is so.

use iced::widget::{column, container, row};
use iced::{Alignment, Fill, FillPortion};
use lucide_icons::Icon;

use super::message::{Message, Page};
use super::parts::{GAP, note};
use super::shown::{Access, Shown};
use super::{State, settings};
use crate::ui::chrome::page;
use crate::ui::input::{Command, caption};
use crate::ui::kit::{Role, badge, button};
use crate::ui::state::{Session, View};
use crate::ui::style::Look;
use crate::words::{Language, Tell, say};

impl State {
    pub(super) fn title(&self, language: Language) -> String {
        let class = self.shown.as_ref().map(|shown| shown.class.name.clone()).filter(|name| !name.is_empty());
        match &self.child {
            Some(page) => {
                let child = &page.row.child;
                child.group.as_ref().map_or(child.name.to_string(), |group| format!("{} · {group}", child.name))
            }
            None => class.unwrap_or_else(|| say!(language, "room-title")),
        }
    }

    pub(in crate::ui::screen) fn view<'a>(&'a self, session: &'a Session) -> View<'a, Message> {
        let look = session.look();
        let body = match (&self.shown, &self.child, &self.profile) {
            (Some(shown), Some(page), Some(profile)) => profile.view(&page.row.child, shown, look),
            (Some(shown), Some(page), None) => page.view(shown, look, self.sheets.paper, self.today),
            _ => column![self.tabs(look), self.tab(session)].spacing(look.gap()).into(),
        };
        page(session, Command::Back.tell(look.language), self.title(look.language), self.access(session), body)
    }

    fn tabs<'a>(&self, look: Look) -> View<'a, Message> {
        let language = look.language;
        let tab = |page: Page| {
            let (caption, sign) = match page {
                Page::Now => (caption!(language, "room-now"), Icon::Activity),
                Page::List => (caption!(language, "room-list"), Icon::Users),
                Page::Tasks => (caption!(language, "room-tasks"), Icon::ListChecks),
                Page::Sheets => (caption!(language, "room-sheets"), Icon::Printer),
                Page::Marks => (caption!(language, "room-marks"), Icon::LayoutGrid),
                Page::Settings => (caption!(language, "room-settings"), Icon::Settings),
            };
            let tab = button(look, caption).choice(page == self.page).role(Role::Tab).width(Fill).padding([0, 4]);
            if look.is_compact() { tab } else { tab.icon(sign) }.on_press(Message::Page(page)).into()
        };
        row(self.pages().into_iter().map(tab)).spacing(GAP).into()
    }

    fn tab<'a>(&self, session: &Session) -> View<'a, Message> {
        let look = session.look();
        match (self.page, &self.shown) {
            (Page::Now, Some(shown)) => self.now.view(shown, session),
            (Page::Sheets, Some(shown)) => self.sheets.view(shown, look),
            (Page::Tasks, Some(shown)) if shown.can_edit() => {
                let form = container(self.task_form.view(shown, look)).width(FillPortion(3));
                row![form, container(self.tasks.view(shown, look)).width(FillPortion(2))].spacing(look.margin()).into()
            }
            (Page::Tasks, Some(shown)) => {
                column![why_read_only(look, shown), self.tasks.view(shown, look)].spacing(GAP).into()
            }
            (Page::Marks, _) => self.marks.view(session),
            (Page::Settings, Some(shown)) if shown.access == Access::Archive => settings::of_archive(shown, session),
            (Page::Settings, shown) => {
                let settings = settings::view(shown.as_ref(), self.class_name.as_deref(), session);
                column![shown.as_ref().and_then(|shown| why_read_only(look, shown)), settings].spacing(GAP).into()
            }
            (_, shown) => {
                let why = shown.as_ref().and_then(|shown| why_read_only(look, shown));
                column![why, self.list.view(shown.as_ref(), session)].spacing(GAP).into()
            }
        }
    }

    fn access<'a>(&self, session: &Session) -> Option<View<'a, Message>> {
        let (look, language) = (session.look(), session.language());
        let (sign, words, close) = match self.shown.as_ref()?.access {
            Access::Teacher => return None,
            Access::Pupil => (Icon::Lock, say!(language, "room-read-only"), None),
            Access::Archive => {
                let close = button(look, caption!(language, "room-close-archive")).on_press(Message::CloseArchive);
                (Icon::Archive, say!(language, "room-archived"), Some(close))
            }
        };
        Some(
            row![badge(look.palette.hint, sign, words, 28.0).width(124), close]
                .spacing(GAP)
                .align_y(Alignment::Center)
                .into(),
        )
    }
}

fn why_read_only<'a>(look: Look, shown: &Shown) -> Option<View<'a, Message>> {
    (shown.access == Access::Pupil).then(|| note(look, say!(look.language, "classroom-not-teachers")))
}
