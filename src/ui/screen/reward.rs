//! Stars and stickers.

use iced::Element;
use iced::widget::{Svg, row, svg};

use super::naming::stage_name;
use crate::game::{STAR, Stage};
use crate::record::STARS_A_STAGE;
use crate::ui::input::Caption;
use crate::ui::kit::{Urgency, told};
use crate::ui::style::{Look, mix};
use crate::words::{Language, say};

/// In its colours once it is won, and until then as a shadow.
fn prize<'a>(look: Look, drawing: &'static str, is_won: bool, side: f32) -> Svg<'a> {
    let shadow = mix(look.palette.card, look.palette.soft, 0.4);
    let style = move |_: &_, _| svg::Style { color: (!is_won).then_some(shadow) };
    svg(svg::Handle::from_memory(drawing.as_bytes())).width(side).height(side).style(style)
}

pub(super) fn star<'a>(look: Look, is_won: bool, side: f32) -> Svg<'a> {
    prize(look, STAR, is_won, side)
}

pub(super) fn stars<'a, M: 'a>(look: Look, won: usize, side: f32) -> Element<'a, M> {
    let stars =
        row((0..STARS_A_STAGE).map(|place| star(look, place < won, side).into())).spacing((side * 0.12).round());
    told(look, Urgency::News, stars, || say!(look.language, "stage-stars", count = won))
}

pub(super) fn sticker<'a>(look: Look, stage: Stage, is_won: bool, side: f32) -> Svg<'a> {
    prize(look, stage.sticker(), is_won, side)
}

/// Its id is `kind` and the stage's number.
pub(super) fn stage_caption(stage: Stage, kind: &str, language: Language) -> Caption {
    Caption::new(format!("{kind}-{}", stage.number()), stage_name(stage, language))
}
