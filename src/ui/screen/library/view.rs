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
use crate::ui::input::{Caption, Command, caption};
use crate::ui::kit::{ButtonStyle, badge, button, field, label, meter, scroller, surface};
use crate::ui::screen::mark::{MarkStyle, mark_style};
use crate::ui::state::{Action, Session, View};
use crate::ui::style::{Look, Tone};
use crate::ui::work::{Opening, Request};
use crate::words::{Tell, duration, file_name, say};

/// Up to this many games are found by eye, and a child's first screen stays plain.
const FEW: usize = 10;

impl State {
    pub(in crate::ui::screen) fn view<'a>(&'a self, session: &'a Session) -> View<'a, Message> {
        let look = session.look();
        let language = look.language;
        let body = match &session.library {
            None => center(label(say!(language, "library-loading"), look.text_size()).color(look.palette.soft)).into(),
            Some(Err(error)) => trouble(look, error.tell(language)),
            Some(Ok(library)) if library.games.entries.is_empty() => {
                trouble(look, say!(language, "library-empty", file = file_name(library.source())))
            }
            Some(Ok(library)) => {
                View::from(column![heading(self, look, library), cards(self, session, library)].spacing(look.gap()))
            }
        };
        home(session, Tab::Games, say!(language, "library-title"), body)
    }
}

fn trouble<'a>(look: Look, text: String) -> View<'a, Message> {
    let built_in = Action::Ask(Request::Library { path: None, layout: None, why: Opening::Chosen });
    let buttons = row![
        button(look, caption!(look.language, "library-built-in")).style(ButtonStyle::Primary).on_press(built_in),
        button(look, Command::Open.caption(look.language)).icon(Icon::FolderOpen).on_press(Command::Open),
    ];
    let text = container(label(text, look.text_size()).news().wrapping().centered()).max_height(160);
    center(column![text, buttons.spacing(8)].spacing(20).max_width(600).align_x(Alignment::Center)).into()
}

fn heading<'a>(state: &State, look: Look, library: &Library) -> View<'a, Message> {
    let (language, count, height) = (look.language, library.games.entries.len(), Shelf::heading_height(look));
    let summary =
        say!(language, "library-progress", file = file_name(library.source()), done = state.done, count = count);
    let other_reading = library.games.other_layout().map(|layout| {
        let request =
            Request::Library { path: Some(library.source().to_owned()), layout: Some(layout), why: Opening::Chosen };
        button(look, Caption::new("other-reading", layout.button(language)))
            .height(height)
            .on_press(Action::Ask(request))
    });
    let finder = if count <= FEW && state.filter.is_none() {
        meter(look, state.done, count)
    } else {
        let filters = [None, Some(Mark::New), Some(Mark::Tried), Some(Mark::Done)].map(|filter| {
            let of_mark = |mark: Mark| Caption::new(format!("filter-{}", mark.name()), mark_style(look, mark).name);
            button(look, filter.map_or_else(|| caption!(language, "library-all"), of_mark))
                .height(height)
                .choice(state.filter == filter)
                .on_press(Message::Filter(filter))
                .into()
        });
        let jump = field(look, caption!(language, "library-jump"), &state.jump, Message::Jump);
        let jump = jump.prompting().on_submit(Message::PlayCurrent).small(look.pick(110, 90), height);
        row(filters).push(jump).spacing(6).into()
    };
    let summary = label(summary, look.pick(15.0, 13.0)).tracked().wrapping().color(look.palette.soft).width(Fill);
    row![summary, other_reading, finder].spacing(10).height(height).align_y(Alignment::Center).into()
}

fn cards<'a>(state: &State, session: &Session, library: &Library) -> View<'a, Message> {
    let (look, shelf) = (session.look(), state.shelf(session));
    if state.shown.is_empty() {
        return center(
            label(say!(look.language, "library-none-marked"), look.text_size()).news().color(look.palette.soft),
        )
        .into();
    }
    let row = |row: usize| {
        Row::with_children(shelf.row(row).filter_map(|index| card(state, session, library, index, shelf)))
            .spacing(look.gap())
            .into()
    };
    scroller(look, shelf.scroll, row, |offset| Message::Scroll(offset).into())
}

/// What a card's badge shows.
fn standing(look: Look, mark: Mark, is_unfinished: bool, best: Option<Duration>) -> MarkStyle {
    let MarkStyle { tone, icon: sign, name } = mark_style(look, mark);
    let (tone, icon, name) = match (mark, is_unfinished, best) {
        // It has no mark until it is checked, but it is not new to the player.
        (Mark::New, true, _) => {
            (Tone { ink: look.palette.card, fill: tone.ink }, Icon::Play, say!(look.language, "library-started"))
        }
        (_, true, _) => (tone, sign, say!(look.language, "library-continue", mark = name)),
        (Mark::Done, false, Some(best)) => (tone, sign, format!("{name} {}", duration(best))),
        _ => (tone, sign, name),
    };
    MarkStyle { tone, icon, name }
}

fn card<'a>(
    state: &State,
    session: &Session,
    library: &Library,
    index: usize,
    shelf: Shelf,
) -> Option<View<'a, Message>> {
    let (look, place) = (session.look(), state.shown[index]);
    let (language, entry) = (look.language, library.games.entries.get(place)?);
    let (padding, spacing) = look.pick((12.0, 8.0), (6.0, 3.0));
    let side = (shelf.card.width - 2.0 * padding - look.pick(18.0, 0.0))
        .min(shelf.card.height - look.pick(90.0, 62.0))
        .floor()
        .max(8.0);
    let (picture, standing): (View<'a, Message>, _) = match (state.flaw(place, session), &entry.grid) {
        (None, Ok(grid)) => {
            let mark = session.mark_at(entry);
            let standing = standing(look, mark, session.save_of(grid).is_some(), state.best.get(grid).copied());
            (board(look, Cow::Owned(Board::new(grid)), side).thumbnail().into(), standing)
        }
        (flaw, _) => {
            let broken = MarkStyle {
                tone: look.palette.wrong,
                icon: Icon::TriangleAlert,
                name: say!(language, "library-broken"),
            };
            (label(flaw.unwrap_or_default(), 13.0).wrapping().centered().color(look.palette.soft).into(), broken)
        }
    };
    let caption = caption!(language, "game-number", number = place + 1).with_id(format!("game-{}", place + 1));
    let title = label(caption.text.as_str(), look.pick(16.0, 14.0)).bold().width(Fill);
    let badge = badge(standing.tone, standing.icon, standing.name.clone(), look.pick(28.0, 24.0));
    let card = surface(look, caption, column![title, center(picture), badge].spacing(spacing))
        .value(standing.name)
        .chosen(index == state.cursor)
        .current(index == state.cursor)
        .style(if index == state.cursor { ButtonStyle::Current } else { ButtonStyle::Plain })
        .width(shelf.card.width)
        .height(shelf.card.height)
        .padding(padding)
        .radius(14.0)
        .without_focus()
        .on_press(Message::Play(place));
    Some(card.into())
}
