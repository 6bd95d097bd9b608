//! One land, with its stages as stones along a trail.

use iced::widget::{container, pin, row, stack, svg};
use iced::{Alignment, Fill, Point, Size, Vector, border};
use lucide_icons::Icon;

use super::{Message, State, scenery};
use crate::game::{BOAT, Land, Route, Stage};
use crate::ui::board::say_again;
use crate::ui::chrome::avatar;
use crate::ui::input::{Caption, caption};
use crate::ui::kit::{ButtonStyle, card, icon, label, surface, unread};
use crate::ui::screen::reward::{stage_caption, stars, sticker};
use crate::ui::state::{Action, Session, View};
use crate::words::say;

/// How far down the picture the trail runs out, and back.
const ROWS: [f32; 2] = [0.43, 0.76];
/// How far across the first and last stones of a row stand.
const ENDS: [f32; 2] = [0.13, 0.85];

/// Where the stones stand: to the right along the upper row, and back along the lower.
fn places(count: usize, room: Size) -> Vec<Point> {
    let upper = count.div_ceil(2);
    let place = |index: usize| {
        let (row, step, steps) = if index < upper { (0, index, upper) } else { (1, count - 1 - index, count - upper) };
        let across = ENDS[0] + (ENDS[1] - ENDS[0]) * step as f32 / (steps - 1).max(1) as f32;
        let sway = if step % 2 == 0 { 0.025 } else { -0.025 };
        Point::new((room.width * across).round(), (room.height * (ROWS[row] + sway)).round())
    };
    (0..count).map(place).collect()
}

/// The stones' places, with a way in, a wide bend between the rows, and a way on to the next land.
fn trail(stones: &[Point], room: Size) -> Vec<Point> {
    let (upper, lower) = stones.split_at(stones.len().div_ceil(2));
    let edge = |row: usize| Point::new(-room.width * 0.05, room.height * (ROWS[row] + 0.06));
    let bend = Point::new(room.width * 0.93, room.height * (ROWS[0] + ROWS[1]) / 2.0);
    [&[edge(0)], upper, &[bend], lower, &[edge(1)]].concat()
}

pub(super) fn view<'a>(state: &State, session: &Session, room: Size) -> View<'a, Message> {
    let stages: Vec<Stage> = state.land.stages().collect();
    let (look, current) = (session.look(), session.progress.place_on(state.land.route()));
    let (stones, side) = (places(stages.len(), room), (room.height * 0.17).min(room.width * 0.1).round());
    let mut layers = stack![scenery::with_trail(state.land, room, &trail(&stones, room), side * 0.36)];
    for (&stage, &centre) in stages.iter().zip(&stones) {
        let corner = centre - Vector::new(side, side) * 0.5;
        layers = layers.push(pin(stone(stage, session, side)).position(corner));
        if session.progress.is_open(stage) {
            layers =
                layers.push(pin(star_plate(stage, session, side)).position(corner + Vector::new(0.0, side * 0.92)));
        }
        if let Some(player) = session.player().filter(|_| stage == current && session.progress.is_open(stage)) {
            let traveller = container(avatar(player.avatar, (side * 0.56).round())).padding(3);
            let rim = move |_: &_| container::background(look.palette.card).border(border::rounded(side));
            layers = layers.push(pin(traveller.style(rim)).position(corner + Vector::new(0.18, -0.52) * side));
        }
    }
    let signpost = state.signpost(session).map(|words| {
        let plate = card(look, label(words, look.text_size()).bold()).padding(look.pick([8, 14], [4, 10]));
        container(row![plate, groundwork(current, session), say_again(look)].spacing(6).align_y(Alignment::Center))
            .padding(look.gap())
    });
    let boat = boat(state.land, session, side).map(|boat| container(boat).align_right(Fill).padding(look.gap()));
    layers.push(signpost).push(boat).into()
}

/// A picture of the land that an island's stage waits for, which leads there.
fn groundwork<'a>(stage: Stage, session: &Session) -> Option<View<'a, Message>> {
    let (look, land) = (session.look(), session.progress.missing_groundwork(stage)?);
    let picture = scenery::thumbnail(land, Size::new(1.4, 1.0) * look.control_height());
    let way = surface(look, Caption::new("path-groundwork", land.title(look.language)), picture);
    Some(way.padding(3).on_press(Message::Land(land)).into())
}

/// Sails to the islands, and back. A beginner's first map has none.
fn boat<'a>(land: Land, session: &Session, side: f32) -> Option<View<'a, Message>> {
    let (look, progress) = (session.look(), &session.progress);
    let (caption, route) = match (land.is_island(), progress.route()) {
        (true, _) => (caption!(look.language, "path-mainland"), Route::Mainland),
        (false, Route::Mainland) => (caption!(look.language, "path-islands"), Land::Sweets.route()),
        (false, latest) => (caption!(look.language, "path-islands"), latest),
    };
    let picture = svg(svg::Handle::from_memory(BOAT.as_bytes())).width(side * 0.78).height(side * 0.78);
    let boat = surface(look, caption, picture).width(side).height(side).radius(14.0);
    let is_in_sight = land != Land::Meadow || progress.is_open(route.first());
    is_in_sight.then(|| boat.on_press(Message::Land(progress.place_on(route).land())).into())
}

fn stone<'a>(stage: Stage, session: &Session, side: f32) -> View<'a, Message> {
    let (look, progress) = (session.look(), &session.progress);
    let face: View<'a, Message> = if progress.has_sticker(stage) {
        sticker(look, stage, true, (side * 0.76).round()).into()
    } else if progress.short_cut(stage.route()) == Some(stage) {
        icon(Icon::Flag, (side * 0.46).round()).into()
    } else if progress.is_open(stage) {
        label(stage.number().to_string(), (side * 0.42).round()).bold().into()
    } else {
        sticker(look, stage, false, (side * 0.62).round()).into()
    };
    let is_current = stage == progress.place_on(stage.route()) && progress.is_open(stage);
    surface(look, stage_caption(stage, "stage", look.language), face)
        .value(say!(look.language, "stage-stars", count = progress.stars(stage)))
        .chosen(is_current)
        .current(is_current)
        .style(if is_current && !progress.has_sticker(stage) { ButtonStyle::Primary } else { ButtonStyle::Plain })
        .width(side)
        .height(side)
        .radius(side / 2.0)
        .on_press_if(progress.is_open(stage), Action::EnterStage(stage))
        .into()
}

fn star_plate<'a>(stage: Stage, session: &Session, side: f32) -> View<'a, Message> {
    let look = session.look();
    let earned = stars(look, session.progress.stars(stage), (side * 0.24).round());
    unread(look, card(look, earned).center_x(side).padding([2, 0]))
}
