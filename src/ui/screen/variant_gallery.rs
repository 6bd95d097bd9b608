//! Choosing a variant by its picture.

use iced::widget::{Row, column, container};
use iced::{Alignment, Fill, Size};

use super::kind_picker::{all_variants, variant_caption};
use super::sketch;
use crate::engine::Variant;
use crate::ui::kit::{label, surface};
use crate::ui::state::{OwnMessage, View};
use crate::ui::style::Look;
use crate::words::{Language, say};

const COLUMNS: usize = 3;

/// Its rule, in a sentence for a child.
pub(super) fn gist(variant: Option<Variant>, language: Language) -> String {
    say!(language, "variant-gist", variant = variant.map_or("classic", Variant::name))
}

pub(super) fn view<'a, M: OwnMessage + Clone + 'a>(
    look: Look,
    room: Size,
    chosen: Option<Variant>,
    on_choose: fn(Option<Variant>) -> M,
) -> View<'a, M> {
    let (gap, words_height) = (look.gap(), look.pick(88.0, 72.0));
    let width = (room.width + gap) / COLUMNS as f32 - gap;
    let height = ((room.height - gap) / 2.0).min(width + words_height).floor();
    let side = (height - words_height).min(width - 2.0 * gap).max(1.0).floor();
    let tile = |&variant: &Option<Variant>| {
        let (caption, gist) = (variant_caption(variant, look.language), gist(variant, look.language));
        let face = column![
            sketch::of_variant(look, variant, side),
            label(caption.text.as_str(), look.text_size()).bold(),
            container(label(gist.as_str(), look.pick(14.0, 12.0)).wrapping().centered()).height(look.pick(40, 34)),
        ];
        surface(look, caption, face.spacing(2).align_x(Alignment::Center))
            .choice(variant == chosen)
            .value(gist)
            .width(Fill)
            .height(height)
            .padding([0, 4])
            .radius(14.0)
            .on_press(on_choose(variant))
            .into()
    };
    let variants = all_variants();
    let rows = variants.chunks(COLUMNS).map(|row| Row::with_children(row.iter().map(tile)).spacing(gap).into());
    column(rows).spacing(gap).into()
}
