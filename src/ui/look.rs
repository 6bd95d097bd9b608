//! What every view needs to know: colours, language, symbols and the room that there is.

use iced::Size;

use super::palette::Palette;
use crate::engine;
use crate::record::Symbols;
use crate::words::{Language, Voice};

#[derive(Debug, Clone, Copy)]
pub(super) struct Look {
    pub(super) palette: &'static Palette,
    pub(super) language: Language,
    pub(super) symbols: Symbols,
    /// The window below the menu bar and any notice.
    pub(super) room: Size,
}

impl Look {
    pub(super) fn is_compact(self) -> bool {
        self.room.width < 800.0 || self.room.height < 580.0
    }

    /// The first value in a roomy window, the second in a small one.
    pub(super) fn pick<T>(self, roomy: T, compact: T) -> T {
        if self.is_compact() { compact } else { roomy }
    }

    pub(super) fn margin(self) -> f32 {
        self.pick(30.0, 12.0)
    }

    pub(super) fn gap(self) -> f32 {
        self.pick(14.0, 8.0)
    }

    pub(super) fn control_height(self) -> f32 {
        self.pick(44.0, 36.0)
    }

    pub(super) fn text_size(self) -> f32 {
        self.pick(16.0, 14.0)
    }

    /// What is left inside a page's margins, below its header.
    pub(super) fn body(self) -> Size {
        let height = self.room.height - self.control_height() - 3.0 * self.gap();
        Size::new(self.room.width - 2.0 * self.margin(), height).max(Size::new(1.0, 1.0))
    }

    /// There are pictures for six digits only.
    pub(super) fn symbols_at(self, size: engine::Size) -> Symbols {
        if size <= engine::Size::Six { self.symbols } else { Symbols::Numbers }
    }

    pub(super) fn voice(self, size: engine::Size) -> Voice {
        Voice { language: self.language, pictures: self.symbols_at(size) == Symbols::Pictures }
    }
}
