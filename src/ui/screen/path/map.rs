//! One land, with its stages as stones along a trail.

use iced::widget::{container, pin, row, stack};
use iced::{Alignment, Point, Size, Vector, border};
use lucide_icons::Icon;

use super::{Message, State, scenery};
use crate::game::Stage;
use crate::ui::board::say_again;
use crate::ui::chrome::avatar;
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
    let (look, current) = (session.look(), session.progress.current());
    let (stones, side) = (places(stages.len(), room), (room.height * 0.17).min(room.width * 0.1).round());
    let mut layers = stack![scenery::with_trail(state.land, room, &trail(&stones, room), side * 0.36)];
    for (&stage, &centre) in stages.iter().zip(&stones) {
        let corner = centre - Vector::new(side, side) * 0.5;
        layers = layers.push(pin(stone(stage, session, side)).position(corner));
        if session.progress.is_open(stage) {
            layers =
                layers.push(pin(star_plate(stage, session, side)).position(corner + Vector::new(0.0, side * 0.92)));
        }
        if let Some(player) = session.player().filter(|_| stage == current) {
            let traveller = container(avatar(player.avatar, (side * 0.56).round())).padding(3);
            let rim = move |_: &_| container::background(look.palette.card).border(border::rounded(side));
            layers = layers.push(pin(traveller.style(rim)).position(corner + Vector::new(0.18, -0.52) * side));
        }
    }
    let signpost = state.signpost(session).map(|words| {
        let plate = card(look, label(words, look.text_size()).bold()).padding(look.pick([8, 14], [4, 10]));
        container(row![plate, say_again(look)].spacing(6).align_y(Alignment::Center)).padding(look.gap())
    });
    layers.push(signpost).into()
}

fn stone<'a>(stage: Stage, session: &Session, side: f32) -> View<'a, Message> {
    let (look, progress) = (session.look(), &session.progress);
    let face: View<'a, Message> = if progress.has_sticker(stage) {
        sticker(look, stage, true, (side * 0.76).round()).into()
    } else if progress.short_cut() == Some(stage) {
        icon(Icon::Flag, (side * 0.46).round()).into()
    } else if progress.is_open(stage) {
        label(stage.number().to_string(), (side * 0.42).round()).bold().into()
    } else {
        sticker(look, stage, false, (side * 0.62).round()).into()
    };
    let is_current = stage == progress.current();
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
