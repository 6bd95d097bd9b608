//! What every view needs to know: colours, language, symbols and the room that there is.

use iced::Size;

use super::palette::Palette;
use crate::engine;
use crate::record::{Symbols, Zoom};
use crate::words::{Language, Wording};

#[derive(Debug, Clone, Copy)]
pub(in crate::ui) struct Look {
    pub(in crate::ui) palette: &'static Palette,
    pub(in crate::ui) language: Language,
    pub(in crate::ui) symbols: Symbols,
    /// The screen has words, and a voice to say them again.
    pub(in crate::ui) can_repeat: bool,
    /// A screen reader may be listening, so what only it needs is worth making.
    pub(in crate::ui) has_reader: bool,
    /// The window's size, before any zoom.
    pub(in crate::ui) window: Size,
    /// The height of the menu bar and any notice.
    pub(in crate::ui) above: f32,
    pub(in crate::ui) zoom: Zoom,
    pub(in crate::ui) large_board: bool,
}

pub(in crate::ui) const FIRST_SIZE: Size = Size::new(960.0, 700.0);
pub(in crate::ui) const SMALLEST_SIZE: Size = Size::new(640.0, 480.0);
pub(in crate::ui) const NOTICE_HEIGHT: f32 = 60.0;
/// The height of the menu bar.
pub(in crate::ui) const BAR_HEIGHT: f32 = 36.0;
/// The width of the line around a board.
pub(in crate::ui) const BOARD_EDGE: f32 = 3.0;

/// What stands around a screen's body.
#[derive(Debug, Clone, Copy)]
pub(in crate::ui) struct PageFrame {
    pub(in crate::ui) header: f32,
    /// Above the header, below it, and below the body.
    pub(in crate::ui) gap: f32,
    pub(in crate::ui) margin: f32,
}

impl Look {
    /// The light theme in a window of this size.
    #[cfg(test)]
    pub(in crate::ui) fn sample(width: u16, height: u16) -> Self {
        let (window, zoom) = (Size::new(width.into(), height.into()), Zoom::default());
        Self {
            palette: &super::palette::LIGHT,
            language: Language::English,
            symbols: Symbols::Numbers,
            window,
            above: BAR_HEIGHT,
            zoom,
            large_board: false,
            can_repeat: false,
            has_reader: false,
        }
    }

    /// The player's zoom, times whatever keeps words in proportion in a very large window.
    pub(in crate::ui) fn scale(self) -> f32 {
        let roominess = (self.window.width / 1440.0).min(self.window.height / 1000.0);
        self.zoom.factor() * ((roominess * 4.0).floor() / 4.0).max(1.0)
    }

    pub(in crate::ui) fn unzoomed(self) -> Self {
        Self { zoom: Zoom::default(), ..self }
    }

    pub(in crate::ui) fn is_enlarged(self) -> bool {
        self.zoom.factor() > 1.0
    }

    /// The window as the views measure it.
    pub(in crate::ui) fn viewport(self) -> Size {
        self.window * self.scale().recip()
    }

    /// The window below the menu bar and any notice.
    pub(in crate::ui) fn room(self) -> Size {
        Size::new(self.viewport().width, (self.viewport().height - self.above).max(1.0))
    }

    pub(in crate::ui) fn is_compact(self) -> bool {
        self.room().width < 800.0 || self.room().height < 580.0
    }

    /// The first value in a roomy window, the second in a small one.
    pub(in crate::ui) fn pick<T>(self, roomy: T, compact: T) -> T {
        if self.is_compact() { compact } else { roomy }
    }

    pub(in crate::ui) fn margin(self) -> f32 {
        self.pick(30.0, 12.0)
    }

    pub(in crate::ui) fn gap(self) -> f32 {
        self.pick(14.0, 8.0)
    }

    pub(in crate::ui) fn control_height(self) -> f32 {
        self.pick(44.0, 36.0)
    }

    pub(in crate::ui) fn text_size(self) -> f32 {
        self.pick(16.0, 14.0)
    }

    pub(in crate::ui) fn frame(self) -> PageFrame {
        PageFrame { header: self.control_height(), gap: self.gap(), margin: self.margin() }
    }

    /// The frame of a page, which may hold a board. Enlarged, it takes no more of the window than it did before.
    pub(in crate::ui) fn page_frame(self) -> PageFrame {
        if !self.is_enlarged() {
            return self.frame();
        }
        let (usual, factor) = (self.unzoomed().frame(), self.zoom.factor());
        let header = (usual.header / factor).max(30.0).floor();
        let fixed = self.above + 2.0 * BOARD_EDGE;
        // The third gap, below the header, holds the labels.
        let gaps = (fixed + usual.header + 2.0 * usual.gap) / factor - fixed - header;
        let margin = (usual.margin + BOARD_EDGE) / factor - BOARD_EDGE;
        PageFrame { header, gap: (gaps / 2.0).floor().max(2.0), margin: margin.floor().min(self.margin()) }
    }

    /// Above a board and to its left, for the numbers of its rows and columns. No zoom changes it on the screen.
    pub(in crate::ui) fn label_room(self) -> f32 {
        self.unzoomed().pick(20.0, 15.0) / self.zoom.factor()
    }

    /// What is left inside the margins, below the header.
    pub(in crate::ui) fn body(self) -> Size {
        self.inside(self.frame())
    }

    pub(in crate::ui) fn inside(self, frame: PageFrame) -> Size {
        let taken = Size::new(2.0 * frame.margin, frame.header + 3.0 * frame.gap);
        (self.room() - taken).max(Size::new(1.0, 1.0))
    }

    /// Pictures give way to numbers where the rules add or compare them.
    pub(in crate::ui) fn under(self, rules: &engine::Rules) -> Self {
        if rules.need_numbers() { Self { symbols: Symbols::Numbers, ..self } } else { self }
    }

    /// There are pictures for six digits only.
    pub(in crate::ui) fn symbols_at(self, size: engine::Size) -> Symbols {
        if size <= engine::Size::Six { self.symbols } else { Symbols::Numbers }
    }

    pub(in crate::ui) fn wording(self, size: engine::Size) -> Wording {
        Wording { language: self.language, pictures: self.symbols_at(size) == Symbols::Pictures }
    }
}
