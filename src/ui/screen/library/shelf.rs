//! How many cards fit, and which are in view.

use std::ops::Range;

use crate::ui::kit::Scroll;
use crate::ui::style::Look;

#[derive(Debug, Clone, Copy)]
pub(super) struct Shelf {
    pub(super) columns: usize,
    pub(super) card: iced::Size,
    pub(super) scroll: Scroll,
    count: usize,
}

impl Shelf {
    /// The line between the tabs and the cards.
    pub(super) fn heading_height(look: Look) -> f32 {
        look.pick(44.0, 32.0)
    }

    pub(super) fn new(look: Look, count: usize, offset: f64) -> Self {
        let (body, gap) = (look.body(), look.gap());
        let view_height = (body.height - look.control_height() - Self::heading_height(look) - 2.0 * gap).max(1.0);
        // Five in a row keeps the ten built-in games in two tidy rows; longer files use the whole width.
        let columns = if count <= 10 { 5 } else { ((body.width / 170.0) as usize).max(5) };
        let rows = count.div_ceil(columns);
        let width = |bar: f32| ((body.width - bar + gap) / columns as f32 - gap).floor().max(1.0);
        let natural = width(Scroll::BAR) + look.pick(72.0, 44.0);
        let row_height = if rows <= 2 { (view_height / 2.0).clamp(120.0, natural.max(120.0)) } else { natural }.floor();
        let scroll = Scroll { rows, row_height, view_height, offset };
        let card = iced::Size::new(width(if scroll.has_bar() { Scroll::BAR } else { 0.0 }), row_height - gap);
        Self { columns, card, scroll, count }
    }

    pub(super) fn row(self, row: usize) -> Range<usize> {
        (row * self.columns).min(self.count)..((row + 1) * self.columns).min(self.count)
    }

    pub(super) fn in_view(self) -> Range<usize> {
        let rows = self.scroll.in_view();
        self.row(rows.start).start..self.row(rows.end).start.max(self.row(rows.start).start)
    }

    pub(super) fn showing(self, card: usize) -> f64 {
        self.scroll.showing(card / self.columns)
    }
}
