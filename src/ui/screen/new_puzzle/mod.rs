//! A fresh puzzle of any variant, size and level, and the unfinished games that the library does not show.

mod boards;
mod suggestion;

use std::borrow::Cow;

use iced::widget::{Row, column, container, row};
use iced::{Alignment, Fill};
use lucide_icons::Icon;

use super::audible::Speech;
use super::event::{Event, Status};
use super::naming::game_name;
use super::variant_gallery;
use crate::engine::{Level, Size, Variant};
use crate::game::{Board, PuzzleKind};
use crate::record::{Origin, SavedGame};
use crate::ui::board::board;
use crate::ui::chrome::{Tab, home};
use crate::ui::input::{Caption, Command, Key, caption};
use crate::ui::kit::{ButtonStyle, Grouping, button, group, icon_button, label, scrolling, surface};
use crate::ui::state::{Action, Prompt, Session, View};
use crate::ui::style::Look;
use crate::ui::work::{Job, PuzzleSource};
use crate::words::{Language, Tell, file_name, say};

const RESUMABLE_AT_FIRST: usize = 12;
const CARD_HEIGHT: f32 = 80.0;
/// The heading of the unfinished games, and their first row.
const UNFINISHED_HEIGHT: f32 = CARD_HEIGHT + 44.0;

#[derive(Debug)]
pub(in crate::ui) struct State {
    kind: PuzzleKind,
    is_choosing_a_variant: bool,
    resumable: usize,
}

#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) enum Message {
    ShowVariants,
    Variant(Option<Variant>),
    Size(Size),
    Level(Level),
    Start,
    More,
}

impl State {
    pub(in crate::ui) fn new(session: &Session) -> Self {
        Self { kind: suggestion::at_first(session), is_choosing_a_variant: false, resumable: RESUMABLE_AT_FIRST }
    }

    pub(super) fn update(&mut self, message: Message, session: &Session) -> Action {
        match message {
            Message::ShowVariants => self.is_choosing_a_variant = true,
            Message::Variant(variant) => {
                (self.kind, self.is_choosing_a_variant) = (suggestion::varied(self.kind, variant, session), false);
            }
            Message::Size(size) => self.kind = suggestion::resized(self.kind, size, session),
            Message::Level(level) => self.kind = self.kind.with_level(level),
            Message::More => self.resumable += RESUMABLE_AT_FIRST,
            Message::Start => return Action::Run(Job::fresh(self.kind, session.seed)),
        }
        Action::None
    }

    /// What the level takes, or the variant's rule.
    fn about(&self, language: Language) -> String {
        let PuzzleKind { variant, size, level } = self.kind;
        match variant {
            None => say!(language, "new-about-level", level = level.name(), side = size.side()),
            Some(named) => format!("{} · {}", named.tell(language), variant_gallery::gist(variant, language)),
        }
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
        // A task shows its own games. To discard one would also give back the help that it took.
        let is_elsewhere = |save: &SavedGame| is_in_library(save) || session.task_with(&save.givens).is_some();
        let saves: Vec<_> = session.saves.iter().filter(|save| !is_elsewhere(save)).collect();
        let more = (saves.len() > self.resumable)
            .then(|| button(look, caption!(look.language, "show-more")).on_press(Message::More));
        let cards = Row::with_children(saves.iter().take(self.resumable).map(|save| card(look, save)))
            .spacing(look.gap())
            .wrap();
        let heading = label(say!(look.language, "new-unfinished"), look.text_size()).heading();
        (!saves.is_empty()).then(|| column![heading, cards, more].spacing(8).into())
    }
}

fn card<'a>(look: Look, save: &SavedGame) -> View<'a, Message> {
    let name = game_name(&save.origin, &save.givens, save.level, look.language);
    let name =
        if let Origin::File { path, .. } = &save.origin { format!("{name} · {}", file_name(path)) } else { name };
    let caption = Caption::new(format!("resume-{}", save.givens), name.as_str());
    let picture = board(look, Cow::Owned(Board::new(&save.givens)), CARD_HEIGHT - 12.0).thumbnail();
    let face = row![picture, label(&name, 14.0).wrapping().width(Fill)].spacing(10).align_y(Alignment::Center);
    let resume = Action::Run(Job::Start(PuzzleSource::Givens(save.givens.clone()), save.origin.clone()));
    let resume = surface(look, caption, face).width(Fill).height(CARD_HEIGHT).padding(6).radius(14.0).on_press(resume);
    let discard = caption!(look.language, "discard-yes").with_id(format!("discard-{}", save.givens));
    let discard = icon_button(look, discard, Icon::Trash2)
        .read_as(|deed| format!("{deed}, {name}"))
        .style(ButtonStyle::Bare)
        .width(44)
        .padding(0)
        .on_press(Action::Show(Prompt::Discard(save.givens.clone())));
    row![resume, discard].spacing(2).width(280).align_y(Alignment::Center).into()
}

impl State {
    pub(super) fn view<'a>(&'a self, session: &'a Session) -> View<'a, Message> {
        let look = session.look();
        let language = look.language;
        if self.is_choosing_a_variant {
            let room = look.body() - iced::Size::new(0.0, look.control_height() + look.gap());
            let gallery = variant_gallery::view(look, room, self.kind.variant, Message::Variant);
            return home(session, Tab::NewPuzzle, say!(language, "more-kinds"), gallery);
        }
        let height = look.pick(60.0, 46.0);
        let actions = row![
            button(look, caption!(language, "new-start"))
                .icon(Icon::Play)
                .style(ButtonStyle::Primary)
                .text_size(look.pick(22.0, 18.0))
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
        let unfinished = self.unfinished(session);
        let side = boards::side(look, if unfinished.is_some() { UNFINISHED_HEIGHT } else { 0.0 });
        let sizes = boards::sizes(look, side, self.kind, Message::Size);
        let levels = boards::levels(look, side, self.kind, Message::Level);
        let boards = column![
            group(look, Grouping::Section, &say!(language, "new-size"), sizes),
            group(look, Grouping::Section, &say!(language, "new-level"), levels),
        ];
        let boards = row![boards.spacing(look.gap()), boards::doorway(look, side, Message::ShowVariants)];
        let content = column![
            boards.spacing(look.gap()).height(iced::Shrink),
            container(label(self.about(language), look.text_size()).tracked().color(look.palette.soft)).center_x(Fill),
            actions.spacing(look.gap()),
            unfinished,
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
            Event::Key(Key::Enter) | Event::Escape if self.is_choosing_a_variant => {
                self.update(Message::Variant(self.kind.variant), session)
            }
            Event::Key(Key::Enter) => self.update(Message::Start, session),
            other => other.passed_over(),
        }
    }

    pub(super) fn status(&self, session: &Session) -> Status {
        let rule = self.kind.variant.filter(|_| !self.is_choosing_a_variant).map(|_| self.about(session.language()));
        let phase = usize::from(self.is_choosing_a_variant);
        Status {
            kind: Some(self.kind),
            has_tools: session.has_tools_at(self.kind.size),
            speech: rule.map(Speech::Aloud),
            phase,
            ..Status::default()
        }
    }
}
