//! A task's puzzles as small boards, each with its mark.

use std::borrow::Cow;

use iced::widget::{Row, center, column, container};
use iced::{Fill, Size};
use lucide_icons::Icon;

use super::Message;
use crate::game::Board;
use crate::record::Mark;
use crate::ui::board::board;
use crate::ui::input::caption;
use crate::ui::kit::{ButtonStyle, Scroll, badge, scroller, surface};
use crate::ui::screen::mark::{MarkStyle, mark_style};
use crate::ui::state::{Assignment, Session, View};
use crate::ui::style::Look;
use crate::words::say;

/// The sizes of a card's parts.
#[derive(Clone, Copy)]
struct Card {
    width: f32,
    padding: f32,
    badge: f32,
}

impl Card {
    fn height(self) -> f32 {
        self.width + self.badge + self.padding
    }
}

/// The largest cards that show every puzzle at once, or else small ones that scroll. With how many stand in a row.
fn arrange(look: Look, count: usize, room: Size) -> (Card, usize) {
    let (gap, padding, badge) = (look.gap(), look.pick(10.0, 6.0), look.pick(28.0, 24.0));
    let (smallest, largest) = look.pick((124.0, 280.0), (100.0, 200.0));
    let width_in = |columns: usize| {
        let rows = count.div_ceil(columns) as f32;
        let by_height = room.height / rows - gap - badge - padding;
        ((room.width + gap) / columns as f32 - gap).min(by_height).min(largest).floor()
    };
    let most = (((room.width - Scroll::BAR + gap) / (smallest + gap)) as usize).max(1);
    let best = (1..=most.min(count)).max_by(|&one, &other| width_in(one).total_cmp(&width_in(other))).unwrap_or(1);
    match width_in(best) {
        width if width >= smallest => (Card { width, padding, badge }, count.div_ceil(count.div_ceil(best))),
        _ => (Card { width: smallest, padding, badge }, most),
    }
}

pub(super) fn view<'a>(
    assignment: Assignment<'_>,
    session: &Session,
    room: Size,
    offset: Option<f64>,
) -> View<'a, Message> {
    let (look, count, in_hand) = (session.look(), assignment.puzzles.len(), assignment.in_hand(session));
    let (card, columns) = arrange(look, count, room);
    let (rows, row_height) = (count.div_ceil(columns), card.height() + look.gap());
    let scroll = Scroll { rows, row_height, view_height: room.height, offset: 0.0 };
    let scroll = Scroll { offset: offset.unwrap_or_else(|| scroll.showing(in_hand.unwrap_or(0) / columns)), ..scroll };
    let row = |row: usize| {
        let places = row * columns..((row + 1) * columns).min(count);
        let cards = places.map(|place| puzzle(assignment, place, Some(place) == in_hand, card, session));
        View::from(container(Row::with_children(cards).spacing(look.gap())).center_x(Fill))
    };
    match scroll.has_bar() {
        true => scroller(look, scroll, row, |offset| Message::Scroll(offset).into()),
        false => center(column((0..rows).map(row)).spacing(look.gap())).into(),
    }
}

fn puzzle<'a>(
    assignment: Assignment<'_>,
    place: usize,
    is_in_hand: bool,
    card: Card,
    session: &Session,
) -> View<'a, Message> {
    let (look, givens) = (session.look(), &assignment.puzzles[place]);
    let MarkStyle { tone, icon, name } = match session.schoolwork.marks.get(givens) {
        _ if session.schoolwork.has_won(givens) => mark_style(look, Mark::Done),
        Some(&mark) => mark_style(look, mark),
        None if session.save_of(givens).is_some() => MarkStyle {
            icon: Icon::Play,
            name: say!(look.language, "library-started"),
            ..mark_style(look, Mark::Tried)
        },
        None => mark_style(look, Mark::New),
    };
    let picture = board(look, Cow::Owned(Board::new(givens)), card.width - 2.0 * card.padding).thumbnail();
    let caption = caption!(look.language, "game-number", number = place + 1).with_id(format!("task-{}", place + 1));
    surface(look, caption, column![center(picture), badge(tone, icon, name.clone(), card.badge)].spacing(card.padding))
        .value(name)
        .chosen(is_in_hand)
        .style(if is_in_hand { ButtonStyle::Current } else { ButtonStyle::Plain })
        .width(card.width)
        .height(card.height())
        .padding(card.padding)
        .radius(14.0)
        .on_press(assignment.start(place, session))
        .into()
}
