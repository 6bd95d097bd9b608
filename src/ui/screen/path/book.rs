//! One land's page of the sticker book. A sticker that is still to be won is a shadow.

use iced::widget::{center, column, row};
use iced::{Alignment, Size};

use super::Message;
use crate::game::{Land, Stage};
use crate::ui::kit::{ButtonStyle, card, surface};
use crate::ui::screen::reward::{stage_caption, stars, sticker};
use crate::ui::state::{Action, Session, View};
use crate::words::say;

pub(super) fn view<'a>(land: Land, session: &Session, room: Size) -> View<'a, Message> {
    let stages: Vec<Stage> = land.stages().collect();
    let (look, progress) = (session.look(), &session.progress);
    let columns = stages.len().div_ceil(2);
    let slot = ((room.width - 2.0 * look.gap()) / columns as f32).min(room.height / 2.0 - look.gap()).floor();
    let place = |&stage: &Stage| {
        let face = column![
            sticker(look, stage, progress.has_sticker(stage), (slot * 0.76).round()),
            stars(look, progress.stars(stage), (slot * 0.12).round()),
        ];
        surface(look, stage_caption(stage, "sticker", look.language), face.spacing(3).align_x(Alignment::Center))
            .value(say!(look.language, "stage-stars", count = progress.stars(stage)))
            .style(ButtonStyle::Bare)
            .width(slot)
            .height(slot)
            .radius(14.0)
            .on_press_if(progress.is_open(stage), Action::EnterStage(stage))
            .into()
    };
    let rows = stages.chunks(columns).map(|stages| row(stages.iter().map(place)).into());
    card(look, center(column(rows).spacing(look.gap() / 2.0).align_x(Alignment::Center))).into()
}
