//! How a mark is shown.

use lucide_icons::Icon;

use crate::record::Mark;
use crate::ui::style::{Look, Tone};
use crate::words::say;

pub(super) struct MarkStyle {
    pub(super) tone: Tone,
    pub(super) icon: Icon,
    pub(super) name: String,
}

pub(super) fn mark_style(look: Look, mark: Mark) -> MarkStyle {
    let (tone, icon, name) = match mark {
        Mark::New => (look.palette.accent, Icon::Circle, say!(look.language, "mark-new")),
        Mark::Tried => (look.palette.hint, Icon::CircleDot, say!(look.language, "mark-tried")),
        Mark::Done => (look.palette.right, Icon::Check, say!(look.language, "mark-done")),
    };
    MarkStyle { tone, icon, name }
}
