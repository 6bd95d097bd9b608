//! The layout of every screen with a board: the board, a panel beside or below it, and one strip for words.

use iced::widget::{column, container, row, space};
use iced::{Alignment, Border, Fill, Size};

use super::label;
use crate::engine;
use crate::ui::Element;
use crate::ui::look::Look;
use crate::ui::palette::Tone;

const SIDE_STRIP: f32 = 150.0;
const NARROWEST_PANEL: f32 = 290.0;

#[derive(Debug, Clone, Copy)]
pub(in crate::ui) struct Table {
    look: Look,
    pub(in crate::ui) board: f32,
    pub(in crate::ui) panel: Size,
    pub(in crate::ui) shape: Shape,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::ui) enum Shape {
    /// The panel beside the board, and the strip below both.
    Wide,
    /// In a narrow window, one below the other.
    Upright,
    /// The strip below the panel, which gives a large grid the whole height.
    Tall,
}

/// What the strip says. Without a tone it is quiet.
pub(in crate::ui) struct Strip<'a> {
    tone: Option<Tone>,
    text: String,
    buttons: Vec<Element<'a>>,
}

pub(in crate::ui) fn strip(tone: Option<Tone>, text: String, buttons: Vec<Element<'_>>) -> Strip<'_> {
    Strip { tone, text, buttons }
}

fn strip_height(look: Look) -> f32 {
    look.pick(68.0, 62.0)
}

impl Table {
    pub(in crate::ui) fn new(look: Look, grid: engine::Size) -> Self {
        let Size { width, height: whole } = look.body();
        let height = whole - strip_height(look) - look.gap();
        let beside = |board: f32| (width - board - look.margin()).min((board * 0.85).max(300.0));
        let tall_board = whole.min(width - look.margin() - NARROWEST_PANEL);
        let (shape, board, panel) = if height > width * 0.98 {
            let board = width.min(height - look.gap() - (height * 0.3).max(230.0));
            (Shape::Upright, board, Size::new(width, (height - board - look.gap()).min(width * 0.55)))
        } else if grid > engine::Size::Nine && tall_board > height.max(520.0) {
            (Shape::Tall, tall_board, Size::new(beside(tall_board), tall_board - SIDE_STRIP - look.gap()))
        } else {
            let board = height.min(width * 0.6);
            (Shape::Wide, board, Size::new(beside(board), board))
        };
        Self { look, board: board.floor().max(32.0), panel: panel.max(Size::new(1.0, 1.0)), shape }
    }

    pub(in crate::ui) fn arrange<'a>(
        self,
        board: impl Into<Element<'a>>,
        panel: impl Into<Element<'a>>,
        strip: Strip<'a>,
    ) -> Element<'a> {
        let (gap, margin, board, strip) = (self.look.gap(), self.look.margin(), board.into(), self.strip(strip));
        let panel = container(panel).width(self.panel.width).height(self.panel.height);
        let above = |top: Element<'a>, strip| column![container(top).center(Fill), strip].spacing(gap).into();
        match self.shape {
            Shape::Wide => above(row![board, panel].spacing(margin).into(), strip),
            Shape::Upright => above(column![board, panel].spacing(gap).align_x(Alignment::Center).into(), strip),
            Shape::Tall => {
                let side = column![panel, strip].spacing(gap).width(self.panel.width);
                container(row![board, side].spacing(margin)).center(Fill).into()
            }
        }
    }

    fn strip(self, Strip { tone, text, buttons }: Strip<'_>) -> Element<'_> {
        let (look, palette) = (self.look, self.look.palette);
        let (fill, ink, line) =
            tone.map_or((palette.card, palette.soft, palette.line), |tone| (tone.fill, palette.ink, tone.fill));
        let text = label(text, look.pick(17.0, 15.0)).wrapping().color(ink).width(Fill);
        let strip = if self.shape == Shape::Tall {
            let buttons = (!buttons.is_empty()).then(|| row![space().width(Fill)].extend(buttons).spacing(6));
            container(column![container(text).center_y(Fill), buttons]).height(SIDE_STRIP).padding([6, 12])
        } else {
            let content = row![text].extend(buttons).spacing(look.pick(10, 6)).align_y(Alignment::Center);
            container(content).center_y(strip_height(look)).padding([2.0, look.pick(16.0, 10.0)])
        };
        strip
            .style(move |_| container::background(fill).border(Border { color: line, width: 1.0, radius: 14.into() }))
            .into()
    }
}
