//! A fresh puzzle of any size and level, and the unfinished games that the library does not show.

use std::borrow::Cow;

use iced::widget::{Row, column, container, row};
use iced::{Alignment, Fill};
use lucide_icons::Icon;

use super::event::{Event, Status};
use super::kind_picker;
use super::naming::game_name;
use crate::game::Board;
use crate::record::{Origin, SavedGame};
use crate::ui::board::board;
use crate::ui::chrome::{Tab, home};
use crate::ui::input::{Caption, Command, Key, caption};
use crate::ui::kit::{ButtonStyle, button, label, scrolling, surface};
use crate::ui::state::{Action, Prompt, Session, View};
use crate::ui::style::Look;
use crate::ui::work::{Job, PuzzleKind, PuzzleSource};
use crate::words::{file_name, say};

const RESUMABLE_AT_FIRST: usize = 12;

#[derive(Debug)]
pub(in crate::ui) struct State {
    kind: PuzzleKind,
    resumable: usize,
}

#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) enum Message {
    Kind(PuzzleKind),
    Start,
    More,
}

impl State {
    pub(in crate::ui) fn new(session: &Session) -> Self {
        Self { kind: session.usual_kind(), resumable: RESUMABLE_AT_FIRST }
    }

    pub(super) fn update(&mut self, message: Message, session: &Session) -> Action {
        match message {
            Message::Kind(kind) => self.kind = kind,
            Message::More => self.resumable += RESUMABLE_AT_FIRST,
            Message::Start => return Action::Run(Job::fresh(self.kind, session.seed)),
        }
        Action::None
    }

    fn unfinished<'a>(&self, session: &Session) -> Option<View<'a, Message>> {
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
            .then(|| button(look, caption!(look.language, "show-more")).on_press(Message::More));
        let cards = Row::with_children(saves.iter().take(self.resumable).map(|save| card(look, save)))
            .spacing(look.gap())
            .wrap();
        let heading = label(say!(look.language, "new-unfinished"), look.text_size()).bold();
        (!saves.is_empty()).then(|| column![heading, cards, more].spacing(8).into())
    }
}

fn card<'a>(look: Look, save: &SavedGame) -> View<'a, Message> {
    let name = game_name(&save.origin, save.givens.size(), save.level, look.language);
    let name =
        if let Origin::File { path, .. } = &save.origin { format!("{name} · {}", file_name(path)) } else { name };
    let caption = Caption::new(format!("resume-{}", save.givens), name.as_str());
    let name = container(label(name, 13.0).wrapping().centered()).center_y(36);
    let face = column![board(look, Cow::Owned(Board::new(&save.givens)), 112.0).thumbnail(), name]
        .spacing(2)
        .align_x(Alignment::Center);
    let resume = Action::Run(Job::Start(PuzzleSource::Givens(save.givens.clone()), save.origin.clone()));
    let discard = button(look, caption!(look.language, "discard-yes").with_id(format!("discard-{}", save.givens)))
        .icon(Icon::Trash2)
        .text_size(13.0)
        .style(ButtonStyle::Bare)
        .padding([0, 4])
        .width(Fill)
        .on_press(Action::Show(Prompt::Discard(save.givens.clone())));
    column![surface(look, caption, face).width(Fill).padding(8).radius(14.0).on_press(resume), discard]
        .width(134)
        .into()
}

impl State {
    pub(super) fn view<'a>(&'a self, session: &'a Session) -> View<'a, Message> {
        let look = session.look();
        let language = look.language;
        let heading = |text: String| label(text, look.text_size()).bold();
        let height = look.pick(56.0, 44.0);
        let actions = row![
            button(look, caption!(language, "new-start"))
                .icon(Icon::Play)
                .style(ButtonStyle::Primary)
                .on_press(Message::Start)
                .width(Fill)
                .height(height),
            button(look, Command::Today.caption(language))
                .icon(Icon::Calendar)
                .on_press(Command::Today)
                .width(Fill)
                .height(height),
            button(look, Command::TypeIn.caption(language))
                .icon(Icon::Keyboard)
                .on_press(Command::TypeIn)
                .width(Fill)
                .height(height),
        ];
        let about = say!(language, "new-about-level", level = self.kind.level.name(), side = self.kind.size.side());
        let content = column![
            column![heading(say!(language, "new-size")), kind_picker::sizes(look, self.kind, Message::Kind)].spacing(6),
            column![heading(say!(language, "new-level")), kind_picker::levels(look, self.kind, Message::Kind)]
                .spacing(6),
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

    pub(super) fn react(&mut self, event: Event, session: &Session) -> Action {
        match event {
            Event::Key(Key::Enter) => self.update(Message::Start, session),
            other => other.passed_over(),
        }
    }

    pub(super) fn status(&self, _: &Session) -> Status {
        Status { kind: Some(self.kind), ..Status::default() }
    }
}
