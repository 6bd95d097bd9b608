use std::borrow::Cow;
use std::time::Duration;

use iced::widget::{Row, center, column, container, row};
use iced::{Alignment, Fill};
use lucide_icons::Icon;

use super::shelf::Shelf;
use super::{Message, State};
use crate::game::Board;
use crate::record::Mark;
use crate::store::Library;
use crate::ui::board::board;
use crate::ui::chrome::{Tab, home};
use crate::ui::input::Command;
use crate::ui::kit::{Kind, badge, button, field, label, mark_style, meter, scroller, surface};
use crate::ui::state::{Action, Session};
use crate::ui::style::{Look, Tone};
use crate::ui::work::{Opening, Request};
use crate::ui::{Element, file_name};
use crate::words::{Tell, duration, say};

/// Up to this many games are found by eye, and a child's first screen stays plain.
const FEW: usize = 10;

pub(super) fn view<'a>(state: &'a State, session: &'a Session) -> Element<'a> {
    let look = session.look();
    let language = look.language;
    let body = match &session.library {
        None => center(label(say!(language, "library-loading"), look.text_size()).color(look.palette.soft)).into(),
        Some(Err(error)) => trouble(look, error.tell(language)),
        Some(Ok(library)) if library.games.entries.is_empty() => {
            trouble(look, say!(language, "library-empty", file = file_name(&library.path)))
        }
        Some(Ok(library)) => {
            Element::from(column![heading(state, look, library), cards(state, session, library)].spacing(look.gap()))
        }
    };
    home(session, Tab::Games, say!(language, "library-title"), body)
}

fn trouble<'a>(look: Look, text: String) -> Element<'a> {
    let built_in = Action::Ask(Request::Library { path: None, layout: None, why: Opening::Chosen });
    let buttons = row![
        button(look, say!(look.language, "library-built-in")).kind(Kind::Primary).on_press(built_in),
        button(look, Command::Open.tell(look.language)).icon(Icon::FolderOpen).on_press(Command::Open),
    ];
    let text = container(label(text, look.text_size()).wrapping().centered()).max_height(160);
    center(column![text, buttons.spacing(8)].spacing(20).max_width(600).align_x(Alignment::Center)).into()
}

fn heading<'a>(state: &State, look: Look, library: &Library) -> Element<'a> {
    let (language, count, height) = (look.language, library.games.entries.len(), Shelf::heading_height(look));
    let summary = say!(language, "library-progress", file = file_name(&library.path), done = state.done, count = count);
    let other_reading = library.games.other_layout().map(|layout| {
        let request =
            Request::Library { path: Some(library.source().to_owned()), layout: Some(layout), why: Opening::Chosen };
        button(look, layout.button(language)).height(height).on_press(Action::Ask(request))
    });
    let finder = if count <= FEW && state.filter.is_none() {
        meter(look, state.done, count)
    } else {
        let filters = [None, Some(Mark::New), Some(Mark::Tried), Some(Mark::Done)].map(|filter| {
            let name = filter.map_or_else(|| say!(language, "library-all"), |mark| mark_style(look, mark).2);
            button(look, name)
                .height(height)
                .kind(Kind::chosen_if(state.filter == filter))
                .on_press(Message::Filter(filter))
                .into()
        });
        let jump = field(look, &say!(language, "library-jump"), &state.jump)
            .on_input(|text| Message::Jump(text).into())
            .on_submit(Message::PlayCurrent.into())
            .padding([(height - look.text_size() * 1.3) / 2.0, 8.0])
            .width(look.pick(110, 90));
        row(filters).push(jump).spacing(6).into()
    };
    let summary = label(summary, look.pick(15.0, 13.0)).wrapping().color(look.palette.soft).width(Fill);
    row![summary, other_reading, finder].spacing(10).height(height).align_y(Alignment::Center).into()
}

fn cards<'a>(state: &State, session: &Session, library: &Library) -> Element<'a> {
    let (look, shelf) = (session.look(), state.shelf(session));
    if state.shown.is_empty() {
        return center(label(say!(look.language, "library-none-marked"), look.text_size()).color(look.palette.soft))
            .into();
    }
    let row = |row: usize| {
        Row::with_children(shelf.row(row).filter_map(|index| card(state, session, library, index, shelf)))
            .spacing(look.gap())
            .into()
    };
    scroller(look, shelf.scroll, row, |offset| Message::Scroll(offset).into())
}

fn status<'a>(look: Look, mark: Mark, is_unfinished: bool, best: Option<Duration>) -> Element<'a> {
    let (tone, sign, name) = mark_style(look, mark);
    let (tone, sign, text) = match (mark, is_unfinished, best) {
        // It has no mark until it is checked, but it is not new to the player.
        (Mark::New, true, _) => {
            (Tone { ink: look.palette.card, fill: tone.ink }, Icon::Play, say!(look.language, "library-started"))
        }
        (_, true, _) => (tone, sign, say!(look.language, "library-continue", mark = name)),
        (Mark::Done, false, Some(best)) => (tone, sign, format!("{name} {}", duration(best))),
        _ => (tone, sign, name),
    };
    badge(tone, sign, text, look.pick(28.0, 24.0)).into()
}

fn card<'a>(state: &State, session: &Session, library: &Library, index: usize, shelf: Shelf) -> Option<Element<'a>> {
    let (look, place) = (session.look(), state.shown[index]);
    let (language, entry) = (look.language, library.games.entries.get(place)?);
    let (padding, spacing) = look.pick((12.0, 8.0), (6.0, 3.0));
    let side = (shelf.card.width - 2.0 * padding - look.pick(18.0, 0.0))
        .min(shelf.card.height - look.pick(90.0, 62.0))
        .floor()
        .max(8.0);
    let (picture, status): (Element<'a>, Element<'a>) = match (state.flaw(place, session), &entry.grid) {
        (None, Ok(grid)) => {
            let mark = entry.marks.of(session.current.as_ref()?);
            let status = status(look, mark, session.save_of(grid).is_some(), state.best.get(grid).copied());
            (board(look, Cow::Owned(Board::new(grid)), side).thumbnail().into(), status)
        }
        (flaw, _) => {
            let status =
                badge(look.palette.wrong, Icon::TriangleAlert, say!(language, "library-broken"), look.pick(28.0, 24.0));
            (label(flaw.unwrap_or_default(), 13.0).wrapping().centered().color(look.palette.soft).into(), status.into())
        }
    };
    let title = label(say!(language, "game-number", number = place + 1), look.pick(16.0, 14.0)).bold().width(Fill);
    let card = surface(look, column![title, center(picture), status].spacing(spacing))
        .kind(if index == state.cursor { Kind::Current } else { Kind::Plain })
        .width(shelf.card.width)
        .height(shelf.card.height)
        .padding(padding)
        .radius(14.0)
        .without_focus()
        .on_press(Message::Play(place));
    Some(card.into())
}
