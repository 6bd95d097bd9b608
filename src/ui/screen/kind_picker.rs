//! Choosing a variant, a size and a level by their names.

use iced::widget::column;

use super::stepper::stepper;
use crate::engine::{Level, Size, Variant};
use crate::game::PuzzleKind;
use crate::ui::input::{Caption, caption};
use crate::ui::kit::chips;
use crate::ui::state::{OwnMessage, View};
use crate::ui::style::Look;
use crate::words::{Language, Tell, say};

/// Classic, and then the variants.
pub(super) fn all_variants() -> Vec<Option<Variant>> {
    [None].into_iter().chain(Variant::ALL.map(Some)).collect()
}

pub(super) fn variant_caption(variant: Option<Variant>, language: Language) -> Caption {
    let name = variant.map_or("classic", Variant::name);
    Caption::new(format!("variant-{name}"), say!(language, "variant", variant = name))
}

pub(super) fn size_caption(size: Size, language: Language) -> Caption {
    Caption::new(format!("size-{}", size.side()), size.tell(language))
}

pub(super) fn level_caption(level: Level, language: Language) -> Caption {
    Caption::new(format!("level-{}", level.name()), level.tell(language))
}

/// All three, a line each.
pub(super) fn form<'a, M: OwnMessage + Clone + 'a>(
    look: Look,
    kind: PuzzleKind,
    on_choose: fn(PuzzleKind) -> M,
) -> View<'a, M> {
    let variants = variants(look, kind.variant, |variant| on_choose(kind.with_variant(variant)));
    column![variants, sizes(look, kind, on_choose), levels(look, kind, on_choose)].spacing(6).into()
}

pub(super) fn variants<'a, M: OwnMessage + Clone + 'a>(
    look: Look,
    chosen: Option<Variant>,
    on_choose: impl Fn(Option<Variant>) -> M,
) -> View<'a, M> {
    let name = variant_caption(chosen, look.language).text;
    stepper(look, caption!(look.language, "kind-of-sudoku"), &all_variants(), (&chosen, name), on_choose)
}

pub(super) fn sizes<'a, M: OwnMessage + Clone + 'a>(
    look: Look,
    kind: PuzzleKind,
    on_choose: fn(PuzzleKind) -> M,
) -> View<'a, M> {
    let sizes = kind.sizes().map(|size| (size, size_caption(size, look.language)));
    chips(look, sizes, kind.size, |size| on_choose(kind.with_size(size)))
}

pub(super) fn levels<'a, M: OwnMessage + Clone + 'a>(
    look: Look,
    kind: PuzzleKind,
    on_choose: fn(PuzzleKind) -> M,
) -> View<'a, M> {
    let levels = kind.levels().iter().map(|&level| (level, level_caption(level, look.language)));
    chips(look, levels, kind.level, |level| on_choose(kind.with_level(level)))
}
