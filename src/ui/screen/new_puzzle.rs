//! A fresh puzzle of any size and level, and the unfinished games that the library does not show.

use std::borrow::Cow;

use iced::widget::{Row, column, container, row};
use iced::{Alignment, Fill};
use lucide_icons::Icon;

use super::naming::game_name;
use super::{Face, Sort};
use crate::game::Board;
use crate::record::{Origin, SavedGame};
use crate::ui::board::board;
use crate::ui::chrome::{Question, Tab, home};
use crate::ui::input::{Command, Key};
use crate::ui::kit::{Kind, button, label, scrolling, surface};
use crate::ui::state::{Action, Session};
use crate::ui::style::Look;
use crate::ui::work::{Job, Source};
use crate::ui::{Element, file_name};
use crate::words::{Tell, say};

const RESUMABLE_AT_FIRST: usize = 12;

#[derive(Debug)]
pub(in crate::ui) struct State {
    sort: Sort,
    resumable: usize,
}

#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) enum Message {
    Sort(Sort),
    Start,
    More,
}

impl State {
    pub(in crate::ui) fn new(session: &Session) -> Self {
        Self { sort: Sort::usual(session), resumable: RESUMABLE_AT_FIRST }
    }

    pub(super) fn update(&mut self, message: Message, session: &Session) -> Action {
        match message {
            Message::Sort(sort) => self.sort = sort,
            Message::More => self.resumable += RESUMABLE_AT_FIRST,
            Message::Start => return Action::Run(self.sort.fresh(session)),
        }
        Action::None
    }

    fn unfinished<'a>(&self, session: &Session) -> Option<Element<'a>> {
        let look = session.look();
        let is_in_library = |save: &SavedGame| match (&save.origin, session.library()) {
            (Origin::File { path, number }, Some(library)) => {
                let entry = library.games.entries.get(number.wrapping_sub(1));
                (*path == library.path || path == library.source())
                    && entry.is_some_and(|entry| entry.grid.as_ref() == Ok(&save.givens))
            }
            _ => false,
        };
        let saves: Vec<_> = session.saves.iter().filter(|save| !is_in_library(save)).collect();
        let more = (saves.len() > self.resumable)
            .then(|| button(look, say!(look.language, "show-more")).on_press(Message::More));
        let cards = Row::with_children(saves.iter().take(self.resumable).map(|save| card(look, save)))
            .spacing(look.gap())
            .wrap();
        let heading = label(say!(look.language, "new-unfinished"), look.text_size()).bold();
        (!saves.is_empty()).then(|| column![heading, cards, more].spacing(8).into())
    }
}

fn card<'a>(look: Look, save: &SavedGame) -> Element<'a> {
    let name = game_name(&save.origin, save.givens.size(), save.level, look.language);
    let name =
        if let Origin::File { path, .. } = &save.origin { format!("{name} · {}", file_name(path)) } else { name };
    let name = container(label(name, 13.0).wrapping().centered()).center_y(36);
    let face = column![board(look, Cow::Owned(Board::new(&save.givens)), 112.0).thumbnail(), name]
        .spacing(2)
        .align_x(Alignment::Center);
    let resume = Action::Run(Job::Start(Source::Givens(save.givens.clone()), save.origin.clone()));
    let discard = button(look, say!(look.language, "discard-yes"))
        .icon(Icon::Trash2)
        .text_size(13.0)
        .kind(Kind::Bare)
        .padding([0, 4])
        .width(Fill)
        .on_press(Question::discard(look.language, save.givens.clone()));
    column![surface(look, face).width(Fill).padding(8).radius(14.0).on_press(resume), discard].width(134).into()
}

impl Face for State {
    fn view<'a>(&'a self, session: &'a Session) -> Element<'a> {
        let look = session.look();
        let language = look.language;
        let heading = |text: String| label(text, look.text_size()).bold();
        let height = look.pick(56.0, 44.0);
        let actions = row![
            button(look, say!(language, "new-start"))
                .icon(Icon::Play)
                .kind(Kind::Primary)
                .on_press(Message::Start)
                .width(Fill)
                .height(height),
            button(look, Command::Today.tell(language))
                .icon(Icon::Calendar)
                .on_press(Command::Today)
                .width(Fill)
                .height(height),
            button(look, Command::TypeIn.tell(language))
                .icon(Icon::Keyboard)
                .on_press(Command::TypeIn)
                .width(Fill)
                .height(height),
        ];
        let about = say!(language, "new-about-level", level = self.sort.level.name(), side = self.sort.size.side());
        let content = column![
            column![heading(say!(language, "new-size")), self.sort.sizes(look, Message::Sort)].spacing(6),
            column![heading(say!(language, "new-level")), self.sort.levels(look, Message::Sort)].spacing(6),
            label(about, look.text_size()).color(look.palette.soft),
            actions.spacing(6),
            self.unfinished(session),
        ];
        home(
            session,
            Tab::NewPuzzle,
            say!(language, "new-title"),
            scrolling(look, content.spacing(look.gap()).width(Fill)),
        )
    }

    fn key(&mut self, key: Key, session: &Session) -> Action {
        if key == Key::Enter { self.update(Message::Start, session) } else { Action::None }
    }

    fn sort(&self) -> Option<Sort> {
        Some(self.sort)
    }
}
