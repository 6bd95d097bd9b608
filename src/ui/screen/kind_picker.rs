//! Choosing a size and a level.

use crate::engine::{Level, Size};
use crate::ui::input::Caption;
use crate::ui::kit::chips;
use crate::ui::state::{OwnMessage, View};
use crate::ui::style::Look;
use crate::ui::work::PuzzleKind;
use crate::words::{Language, Tell};

pub(super) fn size_caption(size: Size, language: Language) -> Caption {
    Caption::new(format!("size-{}", size.side()), size.tell(language))
}

pub(super) fn level_caption(level: Level, language: Language) -> Caption {
    Caption::new(format!("level-{}", level.name()), level.tell(language))
}

pub(super) fn sizes<'a, M: OwnMessage + Clone + 'a>(
    look: Look,
    kind: PuzzleKind,
    on_choose: fn(PuzzleKind) -> M,
) -> View<'a, M> {
    let sizes = Size::ALL.map(|size| (size, size_caption(size, look.language)));
    chips(look, sizes, kind.size, |size| on_choose(PuzzleKind::new(size, kind.level)))
}

pub(super) fn levels<'a, M: OwnMessage + Clone + 'a>(
    look: Look,
    kind: PuzzleKind,
    on_choose: fn(PuzzleKind) -> M,
) -> View<'a, M> {
    let captioned = |&level: &Level| (level, level_caption(level, look.language));
    chips(look, Level::offered(kind.size).iter().map(captioned), kind.level, |level| {
        on_choose(PuzzleKind { level, ..kind })
    })
}
